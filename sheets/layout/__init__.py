"""Find the tables and labeled boxes on a tab by their words, wherever they are.

Start at `tab_layout.find_layout`. It indexes the tab (`tab_index`), then finds header rows
(`headers`), tables of players (`tables`, `names`, `columns`) and `boxes`. `list_tab` reads the
bot's own lists, and `diagnostics` collects what is wrong or unclear.
"""
