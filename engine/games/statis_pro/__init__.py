"""Statis-Pro Baseball Advanced, by Derrick Beckner, after the game by Jim Barnes."""
