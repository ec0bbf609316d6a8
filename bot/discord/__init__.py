"""The Discord bot: slash commands and buttons for the leagues that `commish serve` runs.

Each of these imports only from those below it. Start with `commands`, which shows how to add one.

- `commands`: every slash command, and the handlers of their buttons.
- `client`: the bot and its connection.
- `decision_page`, `controls`, `suggestions`: the page for a decision, clicks, and autocomplete.
- `context`: one command or click, and the ways to answer it.
- `leagues`, `permissions`: which league a server may reach, and who may answer for a team.

The league's news is not sent from here, but by `bot.posting`.
"""
