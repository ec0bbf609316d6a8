"""What general managers decide, and the roster moves that follow."""
