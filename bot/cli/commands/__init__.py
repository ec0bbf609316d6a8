"""The commands: plain functions, which the table in `bot.cli.app` names. Start with `running`.

Running a command imports its whole module. So one that needs a slow library, as `odds` needs
numpy, shares a module only with others that need it too.
"""
