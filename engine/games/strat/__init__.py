"""Strat-style position charts, behind a three-dice card roll of our own."""
