"""What a league remembers and rewards. The handbook has none of this. Ties go by lot."""
