"""Deadball, by W. M. Akers."""
