"""The bot's own paperwork: the tabs that hold everything except the league itself."""
