"""The field that every play-by-play game shares. Baseball is written once, here."""
