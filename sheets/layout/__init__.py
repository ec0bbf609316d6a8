"""Find the tables and labeled boxes on a book's tabs by its layout map, wherever they are.

Start at `map.LayoutMap`, and then `finder.LayoutFinder.find`, which gives each tab a `tab_layout`.

- `map_rows` puts the map into lines, `map_tab` stores those, and `guess` proposes what it lacks.
- `cell_rules` are what the commissioner has said of some cells, and `taught_tab` applies them.
- `tab_index`, `vocabulary`, `searches`, `header_search` and `mapped_headers` find `headers`.
  `turned` finds players who run across the page, `wall_chart` teams that share their positions, and
  `game_logs` a team's games beside its roster. `depth_chart` finds a chart of names alone.
- `headless` shows headings over players who have none.
- `following` applies the map to what was found, and `formulas` asks about columns of formulas.
- `view` shows a tab with a row for each player and a cell for each field, whatever its real form.
- `table_ends` ends a table of teams where games begin under it.
- `table_building` makes `tables` of players, with `titles` and `names`. `boxes`, `inline_labels`
  and `box_finder` find labeled boxes.
- `list_tab` reads the bot's own lists, and `diagnostics` collects what is wrong or unclear.
"""
