"""Play the demo league as a user would, for the README's news and the manual's pictures."""

import os
from contextlib import chdir
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import fill, indent

from PIL import Image
from typer.testing import CliRunner

from bot.cli.app import app
from sheets.tabs import BOT_PREFIX, DESK, FRONT_PAGE
from testing.paths import ROOT
from testing.stand_ins.discord_server import DiscordStandIn
from tools.manual.markdown import filled
from tools.manual.news_picture import draw_message
from tools.manual.sheet_picture import draw_tabs, tab_titles

_README, _PICTURES = ROOT / "README.md", ROOT / "docs" / "pictures"
_BOOK = "demo-league.xlsx"
_STORIES = 4  # that the README quotes


def files(seed: str) -> dict[Path, bytes]:
    """Return the README with its sample of the news, and each picture."""
    with TemporaryDirectory() as folder, chdir(folder), DiscordStandIn() as discord:
        printed = _commish("demo", "--seed", seed)
        _commish("advance", _BOOK, "--until", "half", **discord.environ)
        posts = [message.embeds for message in discord.news.messages]
        column, *_, standings = [post for post in posts if post[-1]["title"] == "Standings"][-1]
        team = next(title for title in tab_titles(_BOOK) if not title.startswith(BOT_PREFIX))
        _commish("matchup", _BOOK, team, "--card", "card.png")
        ranges = {FRONT_PAGE: "A1:D25", team: "A1:J34", DESK: "A1:C15"}
        front_page, roster, desk = draw_tabs(_BOOK, ranges)
        pictures = {
            "news": draw_message([column]),
            "standings": draw_message([standings]),
            "front-page": front_page,
            "team": roster,
            "desk": desk,
            "card": Image.open("card.png").reduce(2),
        }
    readme = filled(_README, sample=_quoted(printed, seed)).encode()
    return {_README: readme} | {
        _PICTURES / f"{name}.png": _small_png(each) for name, each in pictures.items()
    }


def _commish(*words: str, **variables: str) -> str:
    """Run a command with none of the developer's own variables, and return what it printed."""
    env: dict[str, str | None] = {name: None for name in os.environ if name.startswith("COMMISH_")}
    env |= {"COMMISH_SECRETS_FILE": str(Path("secrets").absolute()), **variables}
    result = CliRunner().invoke(app, words, env=env, catch_exceptions=False)
    if result.exit_code:
        raise SystemExit(result.output)
    return result.stdout


def _quoted(printed: str, seed: str) -> str:
    """Return the demo's first stories as a quotation. The year is part of what the dice go by."""
    stories = []
    for story in printed.split("\n\n")[:_STORIES]:
        headline, text, *ratings = story.splitlines()
        lines = [f"**{headline}**", fill(text, 100), *(f"*{line}*" for line in ratings)]
        stories.append("\\\n".join(lines))
    quotation = indent("\n\n".join(stories), "> ").replace("\n\n", "\n>\n")
    year = datetime.now(UTC).year
    return f"In {year}, `commish demo --seed {seed}` begins with these stories:\n\n{quotation}"


def _small_png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.convert("RGB").quantize(256).save(file, "png", optimize=True)
    return file.getvalue()
