"""The two kinds of `Book`: a Google Sheet (`google`) and an .xlsx file (`xlsx`).

Start at `opening.open_book`, which chooses between them. `cell_ranges` and `locking` hold what they
share.
"""
