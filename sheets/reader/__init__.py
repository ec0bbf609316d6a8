"""Turn what `sheets.layout` found into a league, and record where each fact came from.

Start at `reading.LeagueReader.read`, which calls the other modules in order.

- `mapping` lays the tabs out by the layout map, keeps it up to date, and asks about its doubts.
- `tab_roles`, `team_titles`, `team_sections` and `team_assignment` decide whose each row is.
- `rows`, `players` and `teams` build the league, and `ledgers` adds facts that are kept apart from
  the rosters. `losses` asks about what has gone since the last step.
- `depth_charts` decides whose each row is where a chart of names says so.
- In a new league, `whole_names` and `loose_facts` take what stands near the teams' names in no box,
  and `unread_facts` asks about signs of whatever is still missing.
- `schedule` reads the games: a list with `own_schedule` and `list_scores`, and other forms with
  `schedule_forms`.
- `outputs` and `agreement` check the reading against the sheet's own payrolls and qualities.
- `misreadings` compares what a league from format 1 has kept with a fresh reading.
- `progress` and `shown` take where a league stands and how it is run, before it is adopted.
- `sources` holds the record that the writer uses to put changes back in the same cells.
"""
