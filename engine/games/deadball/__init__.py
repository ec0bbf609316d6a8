"""Deadball, by W. M. Akers.

Start with `rules`, which ties the parts together. `at_bat` plays an at-bat, with `fielding` for
balls in play and `pitching` for the pitch die. `cards` turns grades into ratings, `own_cards` reads
those that an owner types, `imported_cards` plays those from a league's own sheet, and `charts`
gives the shape of config/games/deadball.
"""
