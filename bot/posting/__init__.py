"""Send posts to Discord, as the bot or by webhook, without a gateway connection.

Start with `poster`, which routes each post to one of the `destinations`. It loads `transport` on
demand, and with it the modules that import discord.py: `by_bot` and `by_webhook` send, `outgoing`
builds the message, `calls` times out and retries, `clients` logs in, and `origin` and
`certificates` configure the libraries. `credentials`, `errors`, `tallies` and `timeouts` are cheap
to import.
"""
