"""What people touch: the office, the terminal, the newsroom, Discord and the clock."""
