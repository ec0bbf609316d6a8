"""Play-by-play games as people see them: text, box scores, cards and a manager's choices."""
