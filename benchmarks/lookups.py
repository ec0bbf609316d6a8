"""How long the bot takes over each look-up: python -m benchmarks.lookups [TEAMS]

It is CPU time from command to reply, and includes the stand-in for Discord in the same process.
"""

import sys
import time
from statistics import median

from engine.league.league import Step
from tests.bot.chat.live.club import Club
from tests.stand_ins.discord_server import DiscordStandIn

TIMES = 15


def main(teams: int) -> None:
    with DiscordStandIn(validate=False) as discord:
        club = Club(discord, Step.QUARTER, teams=teams, games=162, days_per_run=60)
        team = club.team(0)
        plain = ("standings", "prospects", "free-agents", "injuries", "schedule", "news", "status")
        commands = [
            *((name, {}) for name in plain),
            ("team", {"team": team.name}),
            ("player", {"name": team.roster["SS"].name}),
            ("why", {"story": "no such headline"}),
            ("player", {"name": "no such man", "focused": "name"}),
        ]
        for name, options in commands:
            times = []
            for _ in range(TIMES):
                began = time.process_time()
                discord.command(name, **options).wait()
                times.append(1000 * (time.process_time() - began))
            title = f"/{name}{' (autocomplete)' * ('focused' in options)}"
            print(f"{title:24} median {median(times):5.1f} ms, slowest {max(times):5.1f} ms")
        club.stop()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
