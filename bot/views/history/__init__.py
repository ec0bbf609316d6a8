"""Looking up a league's past, for the terminal and for Discord."""
