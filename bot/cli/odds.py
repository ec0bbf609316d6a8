"""The odds, and the season's pictures."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.common import AsJson, BookName, open_office, print_json
from config.errors import CommishError

if TYPE_CHECKING:
    from bot.pictures.figures import Picture
    from engine.model.league import League
    from engine.rules import Rules

Two = tuple[str, str] | None


def odds(
    book: BookName = None,
    trade: Annotated[
        Two, typer.Option(metavar="PLAYER PLAYER", help="What trading these two would do.")
    ] = None,
    sign: Annotated[
        Two, typer.Option(metavar="TEAM PLAYER", help="What signing a free agent would do.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show playoff and title odds, and magic numbers. Nothing is written."""
    from bot.cli.display import say
    from bot.views.what_if import if_signed, if_traded

    snapshot = open_office(book).read()
    league, rules = snapshot.league, snapshot.rules
    lines = if_traded(league, rules, *trade) if trade else []
    lines += if_signed(league, rules, *sign) if sign else []
    if not lines:
        _show_odds(league, rules, as_json)
    elif as_json:
        print_json({"what_if": lines})
    else:
        say("\n".join(lines))


def _show_odds(league: "League", rules: "Rules", as_json: bool) -> None:
    from bot.cli.display import say, show_table
    from bot.text.grammar import format_chance
    from bot.text.scores import format_record
    from bot.views.odds import ODDS_METHOD_NOTE
    from engine.forecast.odds import forecast_odds
    from engine.model.standings import standings

    found = forecast_odds(league, rules)
    rows = [(row, found[row.team.id]) for each in standings(league).values() for row in each]
    if as_json:
        print_json({"teams": [{"team": row.team.name, **its._asdict()} for row, its in rows]})
        return
    show_table(
        ["Division", "Team", "W-L", "Wins", "First", "Playoffs", "Title", "Magic"],
        (
            [
                *(row.team.division, row.team.name, format_record(row.record), round(its.wins)),
                *map(format_chance, (its.division, its.playoffs, its.title)),
                None if row.behind else its.magic_number,
            ]
            for row, its in rows
        ),
    )
    say(ODDS_METHOD_NOTE)


def picture(
    book: BookName = None,
    of: Annotated[Literal["race", "odds", "bracket"], typer.Option(help="What to draw.")] = "race",
    to: Annotated[Path | None, typer.Option(help="The default is race.png, and so on.")] = None,
) -> None:
    """Draw the pennant race, the odds over the season or the playoff bracket, as a PNG."""
    from bot.views.pictures import picture_embed

    snapshot = open_office(book).read()
    card = picture_embed(of, snapshot.league, snapshot.rules)
    assert card.picture
    save_picture(card.picture, to or Path(f"{of}.png"))


def save_picture(picture: "Picture", path: Path) -> None:
    from bot.cli.display import say
    from bot.pictures.drawing import render_png

    if path.suffix.lower() != ".png":  # which also keeps a slip from writing over a league
        raise CommishError(f"{path} will not do: a picture's name ends with .png.")
    try:
        path.write_bytes(render_png(picture))
    except OSError as error:
        raise CommishError(f"{path} cannot be written: {error.strerror}.") from None
    say(f"Saved {path}.")
