"""Finding out why a league cannot run or post, and saying how to mend it."""
