"""The parts of the manual that are made from the product. `python -m tools.manual` writes them.

`reference` makes the tables of commands and settings, which a test keeps up to date. `samples`
plays the demo league for the README's news, and for the pictures that `sheet_picture` and
`news_picture` draw. `markdown` puts generated text into a page.
"""
