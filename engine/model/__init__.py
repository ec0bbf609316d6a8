"""What a league is made of, and what can be worked out from it."""
