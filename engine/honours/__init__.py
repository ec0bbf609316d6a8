"""What a league remembers and rewards. The handbook has none of this, and no dice are rolled."""
