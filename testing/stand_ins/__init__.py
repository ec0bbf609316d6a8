"""What takes the place of Google, Discord and a workbook, so that no test leaves this machine.

- `sheets`: a loopback server that the real gspread and google-auth talk to.
- `discord_server`: a loopback server that the real discord.py talks to.
- `memory_book`: a `Book` with no file and no server behind it, which is the quickest.
- `triggers`: how both servers schedule a fault or an action for a coming request.

The docstring of each server's package shows how to use it.
"""
