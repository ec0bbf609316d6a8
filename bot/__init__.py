"""The application: everything between the people in a league and its spreadsheet.

Each of these imports only from those below it. Start with `service`.

- `cli`: the `commish` command.
- `serve`: what `commish serve` runs.
- `discord`, `scheduler`, `doctor`: slash commands, timed runs, and checks of the setup.
- `service`: the transaction, and one function for each action.
- `posting`: sending posts to Discord.
- `news`: a step's events as stories.
- `views`: what people look up, built once for every front end.
- `lookup`: the team, player or game that typed words mean.
- `messages`, `pictures`, `text`: posts, graphs and wording.
- `memory`: what keeps `serve` from growing.
"""
