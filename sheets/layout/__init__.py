"""Finding tables and labeled boxes on a tab by their words, wherever they are."""
