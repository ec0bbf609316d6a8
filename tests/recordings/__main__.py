"""Record the cassettes again: from the stand-ins or, given a Sheet, from Google and Discord."""

import argparse
import sys

from bot.posting.credentials import parse_webhook_address
from config.environment import Environment, load_environment, variable_name
from config.errors import CommishError
from sheets.backends.opening import spreadsheet_id
from testing.paths import WORKBOOKS
from testing.stand_ins.discord_server import DiscordStandIn
from testing.stand_ins.sheets import SheetsStandIn
from tests.recordings.recorder import LIVE, STAND_INS, CassetteLabel, record
from tests.recordings.runs import ADOPT, NEW


def record_from(env, adopt, new, channel):
    """Record the runs of whichever of the two Sheets are given."""
    if not env.discord_webhook or (new and not (env.discord_token and channel)):
        raise CommishError(
            "Recording needs COMMISH_DISCORD_WEBHOOK. With --new, it needs COMMISH_DISCORD_TOKEN "
            "and --channel too."
        )
    source = STAND_INS if env.sheets_origin or env.discord_origin else LIVE
    webhook = parse_webhook_address(env.discord_webhook, variable_name("discord_webhook")).id
    for address, runs in ((adopt, ADOPT), (new, NEW)):
        for run in runs if address else ():
            if not (sheet := spreadsheet_id(address)):
                raise CommishError(f"{address} is not a Google Sheet's address or id.")
            record(run, CassetteLabel(source, sheet, webhook, channel), env)


def record_from_stand_ins():
    with SheetsStandIn() as google, DiscordStandIn() as discord:
        env = Environment(
            google_key=google.env.google_key,
            sheets_origin=google.origin,
            discord_webhook=discord.webhook.url,
            discord_token=discord.token,
            discord_origin=discord.origin,
            _env_file=None,
        )
        adopt = google.upload(WORKBOOKS / "clean.xlsx", "a-sheet-made-from-the-clean-workbook")
        new = google.blank("a-sheet-that-started-out-empty")
        record_from(env, adopt.id, new.id, discord.news.id)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--adopt", metavar="SHEET", help="made from tests/workbooks/clean.xlsx")
    parser.add_argument("--new", metavar="SHEET", help="an empty one")
    parser.add_argument("--channel", default="", help="the id of a channel that the bot may use")
    options = parser.parse_args()
    try:
        if options.adopt or options.new:
            record_from(load_environment(), options.adopt, options.new, options.channel)
        else:
            record_from_stand_ins()
    except CommishError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
