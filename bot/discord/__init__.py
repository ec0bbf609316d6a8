"""The Discord bot: slash commands and buttons for the leagues that `commish serve` runs.

Each of these imports only from those below it. Start with `commands`, which shows how to add one.

- `commands`: every slash command, and the handlers of their buttons.
- `client`: the bot and its connection.
- `setup`, `folded_group`: the /setup of a bot that hosts leagues, and a group shown as one command.
- `acting`: whose team a GM's command is for.
- `decision_page`, `controls`, `suggestions`: the page for a decision, clicks, and autocomplete.
- `context`: one command or click, and the ways to answer it.
- `leagues`, `permissions`: which league a server may reach, and who may answer for a team.
- `paged_answers`: the long answers whose pages can still be turned.

The league's news is not sent from here, but by `bot.posting`.
"""
