"""Two seasons through the office, and then what each interface tells of them."""

import re
import tracemalloc
from collections import Counter
from functools import cache

import pytest

from benchmarks.history import look_ups, past_of, played
from bot.messages import embeds
from bot.messages.posts import Post
from bot.service.archive import Archive
from bot.service.undo import tabs_for_undo, undo
from bot.views.history import players, teams
from bot.views.history.almanac import Almanac
from bot.views.history.staff import staff
from config.errors import CommishError
from config.steps import Step
from sheets.bot_tabs.past import OF_EVERYONE, Past, read_past
from sheets.bot_tabs.tabs import CAREERS, SEASONS, is_live
from sheets.tabs import CLUBS, PLAYERS
from testing.stand_ins.memory_book import MemoryBook
from tests.bot.discord.club import Club, plain
from tests.bot.leagues import SHEET_ID, founded, office_of, rows, run

PNG = b"\x89PNG"


def put(office, title, key, heading, value):
    """Type in the row of one of our tabs that has this id."""
    table = rows(office, title)
    row = next(n for n, cells in enumerate(table, 1) if key in cells[:1])
    office.book.edit(title, (row, table[0].index(heading) + 1), value)


def retype(office, old, new):
    for title, tab in office.book.tabs.items():
        for spot, cell in list(tab.cells.items()) if is_live(title) else ():
            if cell.value == old and not title.startswith("Commish"):
                office.book.edit(title, spot, new)


@cache
def story():
    """A great leaves after the first season, when a team and a player are also respelled."""
    service = founded(4, games=8, days_per_run=30)
    onlooker, results, first = office_of(service.book), [], service.read().league
    (archive := Archive(onlooker)).follow(service.look())
    onlooker.book = None  # from here on it must learn from the receipts alone

    def play(until):
        for result in service.steps(until):
            archive.follow(result)
            results.append(result)

    team = min(first.teams.values(), key=lambda each: each.id)
    play(Step.THREE_QUARTER)
    great = service.read().league.teams[team.id].roster["SP1"]
    put(service, PLAYERS, great.id, "Career", "15 seasons, 2 awards, 300 points")
    play(Step.PLAYOFFS)
    tab = service.book.tabs[team.name]
    [row] = [row for (row, _), cell in tab.cells.items() if cell.value == great.name]
    age = next(c for (r, c), cell in tab.cells.items() if r == row and cell.value == great.age)
    service.book.edit(team.name, (row, age), 46)  # so he must retire
    play(Step.THREE_QUARTER)
    stayer = next(
        player
        for player in service.read().league.teams[team.id].players
        if player.career.seasons and not player.injury
    )
    retype(service, stayer.name, f"{stayer.name}e")
    retype(service, team.name, "Renamed Rovers")
    play(Step.WINTER)
    return service, archive, results, team, great, stayer


def copied():
    return office_of(MemoryBook(story()[0].book.read(lambda title: True), spreadsheet_id=SHEET_ID))


def almanac_of(office):
    return Almanac(read_past(office.book), office.read().league)


def text(cards):
    return "\n".join(f"{card.title}\n{card.text}" for card in cards)


def happened(kind):
    return [event for result in story()[2] for event in result.events if event.kind == kind]


def everything_in(past):
    players = {
        key: (player, past.career(key), past.moves(key)) for key, player in past.men().items()
    }
    return past.seasons(), past.honours(), players


def test_what_is_followed_step_by_step_is_what_the_tabs_hold():
    service, archive, *_ = story()
    assert len(archive.past.seasons()) == 8
    assert everything_in(archive.past) == everything_in(read_past(service.book))


def test_a_longer_past_takes_no_more_memory():
    _, batch = played(4, 2, games=4)
    past = past_of(batch)
    tracemalloc.start()
    try:
        for _ in range(50):
            past.follow(batch.appended)
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(past.seasons()) == 4 * 2 * 51
    assert kept < 100_000  # bytes; the rows alone would take megabytes


def test_no_step_reads_the_past_or_rewrites_it():
    titles = {journal.title for journal in OF_EVERYONE}
    assert not any(map(is_live, titles))
    _, *later = story()[0].book.commits
    assert not [title for _, batch in later for title in batch.cells if title in titles]


def test_champions_are_those_who_won():
    almanac = almanac_of(story()[0])
    lines = teams.champions(almanac)[0].text.splitlines()
    for line, year, event in zip(lines[::-1], (2027, 2028), happened("champion"), strict=True):
        names = {row.id: row.team for each, row in almanac.seasons if each == year}
        assert line.startswith(f"{year} · {names[event.team]} ")
        assert line.endswith(f"beat {names[event.runner_up]}")


def test_a_renamed_team_keeps_the_record_of_its_games():
    service, _, _, team, *_ = story()
    games = [game for each in happened("games") for game in each.games if not game.round]
    beaten, almanac = Counter((game.winner, game.loser) for game in games), almanac_of(service)
    wins = sum(game.winner == team.id for game in games)
    told = text(teams.franchises(almanac, "rovers"))
    assert f"Since 2027: {wins}-{16 - wins} " in told
    assert f"Formerly: {team.name}" in told
    for other in almanac.teams.keys() - {team.id}:
        record = f"{beaten[team.id, other]}-{beaten[other, team.id]} "
        assert f"{almanac.teams[other]} · {record}" in text(
            teams.head_to_head(almanac, team.id, None)
        )
        assert f"In all: {record}" in text(teams.head_to_head(almanac, team.id, other))


@pytest.mark.parametrize("job", ["manager", "GM"])
def test_every_win_is_credited_to_one_player(job):
    records = re.findall(r"(\d+)-(\d+) \(", text(staff(almanac_of(story()[0]), job, None, None)))
    assert [sum(map(int, column)) for column in zip(*records, strict=True)] == [32, 32]


def test_a_respelled_player_has_one_career():
    service, *_, stayer = story()
    almanac = almanac_of(service)
    heading, seasons, *_ = players.career(almanac, almanac.find_man(f"{stayer.name}e"))
    assert heading.title == f"{stayer.name}e"
    assert [line[:4] for line in seasons.text.splitlines()] == ["2027", "2028"]


def test_a_retired_great_is_inducted_a_year_later_with_a_story():
    service, _, results, _, great, _ = story()
    [induction] = [s for s in results[-1].edition.stories if s.kind == "induction"]
    assert great.name in induction.headline
    assert "16 seasons on record" in induction.detail
    assert "Renamed Rovers" in induction.detail
    almanac = almanac_of(service)
    assert f"2028 · {great.name}" in text(players.hall_of_fame(almanac))
    told = text(players.career(almanac, almanac.find_man(great.name)))
    assert all(part in told for part in ("Left the league in 2027", "Retired", "Hall of Fame"))


def test_whoever_left_or_was_hurt_can_be_looked_up():
    almanac = almanac_of(story()[0])
    kinds = {"release": "Released", "prospect_dropped": "Dropped", "injury": "Injured"}
    for kind, word in kinds.items():
        assert happened(kind)
        for event in happened(kind):
            assert word in text(players.career(almanac, event.player.id))


def test_undo_takes_back_a_season_and_a_replay_counts_it_once():
    service = copied()
    before, teams = read_past(service.book), rows(service, CLUBS)
    for _ in range(2):  # winter, and the final
        service.transact(undo, tabs_for_undo)
    past = read_past(service.book)
    assert {year for year, _ in (*past.seasons(), *past.honours())} == {2027}
    assert {year for key in past.men() for year, _ in past.career(key)} == {2027}
    run(service, Step.WINTER)
    after = read_past(service.book)
    assert (after.seasons(), after.honours()) == (before.seasons(), before.honours())
    assert rows(service, CLUBS) == teams


def test_typed_years_count_and_notes_and_mistakes_do_no_harm():
    service = copied()
    below = len(rows(service, SEASONS)) + 1
    typed = {
        (below, 2): 1999, (below, 3): "renamed rovers", (below, 8): "champion",
        (below + 1, 3): "A note", (2, 6): "many", (3, 12): "?", (below - 1, 14): "?",
        (3, 7): 10**30, (4, 1): 10**30, (4, 9): "Half an emoji \ud83d",
    }  # fmt: skip
    for spot, value in typed.items():
        service.book.edit(SEASONS, spot, value)
    service.book.edit(CAREERS, (2, 3), "Undone")  # as a player's name, it takes nothing back
    almanac = almanac_of(service)
    assert text(teams.champions(almanac)).endswith("1999 · renamed rovers")
    assert "Champions: 1999" in text(teams.franchises(almanac, "rovers"))
    assert len(almanac.seasons) == 9
    assert all(look_up(almanac) for look_up in look_ups(almanac.league, almanac.past).values())


def test_the_terminal_tells_it_all(commish, monkeypatch, tmp_path):
    service, _, _, team, great, stayer = story()
    monkeypatch.setattr("bot.cli.history.open_office", lambda book: service)
    told = {
        ("champions",): "2027 · ",
        ("season", "--year", 2027): team.name,
        ("franchises",): "Renamed Rovers",
        ("head-to-head", "rovers"): "Renamed Rovers: head to head",
        ("managers", "--name", team.manager): "2027",
        ("gms", "--team", "rovers"): f"2027-2028 · {team.gm.name}",
        ("awards",): "Judged on grades and team results.",
        ("hall-of-fame",): great.name,
    }
    for words, expected in told.items():
        assert expected in commish("history", *words)
    assert "Try 2027 to 2028" in commish("history", "awards", "--year", 1900, code=1)
    assert "is not a player" in commish("history", "career", "Nobody At All", code=1)
    (kept := tmp_path / "kept.xlsx").write_text("mine")
    assert "will not do" in commish("history", "career", stayer.name, "--picture", kept, code=1)
    assert kept.read_text() == "mine"
    commish("history", "career", stayer.name, "--picture", "arc.png")
    assert (tmp_path / "arc.png").read_bytes().startswith(PNG)


def test_discord_tells_it_all_from_memory(discord_server, monkeypatch):
    *_, team, great, stayer = story()
    monkeypatch.setattr("tests.bot.discord.club.founded", lambda *_, **__: copied())
    club = Club(discord_server, secret="")
    try:
        discord_server.wait_for(lambda: club.ask("champions").embeds)
        monkeypatch.setattr(club.office.book, "read", None)
        told = [
            ("champions", {}, "2027 · "),
            ("season", {"year": 2027}, team.name),
            ("franchises", {"team": team.id}, "Formerly"),
            ("head-to-head", {"team": team.id}, "Renamed Rovers: head to head"),
            ("managers", {"team": team.id}, team.manager),
            ("gms", {}, team.gm.name),
            ("awards", {}, "Most Valuable Player"),
            ("hall-of-fame", {}, great.name),
            ("career", {"name": great.id}, "Left the league"),
        ]
        for command, options, expected in told:
            assert expected in plain(club.ask(command, **options))
        offered = club.suggest("career", "name", name=great.name)
        assert offered == [{"name": f"{great.name} (2027)", "value": great.id}]
        words, picture = discord_server.command("career", name=stayer.id).wait(2).messages
        assert "2028 · Renamed Rovers" in plain(words)
        assert picture.files
        assert "not on record" in club.refusal(club.ask("season", year=1900))
    finally:
        club.stop()


def test_a_longer_past_fits_discord_and_stays_within_its_share_of_cells():
    league, batch = played(4, 12, games=4)
    past = past_of(batch)
    for look_up in look_ups(league, past).values():
        assert embeds.fits(Post(cards=tuple(look_up(Almanac(past, league)))))
    cells = sum(len(batch.appended[each.title]) * len(each.headings) for each in OF_EVERYONE)
    assert cells / (4 * 12) < 1_500_000 / (30 * 100)


def test_a_play_by_play_season_is_judged_on_its_statistics():
    league, batch = played(2, 1, games=6, rules="deadball")
    almanac = Almanac(past_of(batch), league)
    mvp, pitcher, *_ = players.awards(almanac, None)[0].items
    assert re.search(r" HR, \d+ RBI, .* OPS\nJudged on statistics", mvp.detail)
    assert re.search(r" ERA, .* SO\nJudged on statistics", pitcher.detail)


def test_a_full_disk_is_named_as_the_cause():
    past = Past()
    past._db.execute("PRAGMA max_page_count = 1")  # SQLite then fails as it does on a full disk
    with pytest.raises(CommishError, match=r"disk is full.*Free some disk space"):
        past.follow({CAREERS: [[1, 2030, "Sam Ames"]] * 1000})
