"""The running bot: its connection, its leagues, and what every command shares."""
