"""Ways to play a game."""
