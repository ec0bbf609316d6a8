"""Finding tables and labelled boxes on a tab by their words, wherever they are."""
