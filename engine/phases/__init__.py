"""The year in order, a file per phase."""
