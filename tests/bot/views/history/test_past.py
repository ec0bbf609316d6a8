"""Two seasons played through the service, and what each interface then shows of them."""

import re
import tracemalloc
from collections import Counter
from functools import cache

import pytest

from bot.messages import embeds
from bot.messages.paging import paginate
from bot.messages.posts import Post
from bot.service.actions import tabs_for_undo, undo
from bot.service.archive import Archive
from bot.views.history import players, teams
from bot.views.history.league_history import LeagueHistory
from bot.views.history.staff import staff_embeds
from config.errors import CommishError
from config.steps import Step
from sheets.bot_tabs.history_index import INDEXED_JOURNALS, HistoryIndex, read_history_index
from sheets.tabs import CAREERS, PLAYERS, SEASONS, TEAMS, is_live
from testing.checks.history import history_index_of, look_ups, play_seasons
from testing.services import SHEET_ID, founded_service, open_service, rows, run
from testing.stand_ins.memory_book import MemoryBook
from tests.bot.discord.online_league import OnlineLeague, visible_text

PNG = b"\x89PNG"


def type_in_row(service, title, key, heading, value):
    """Type in the row of one of our tabs that has this id."""
    table = rows(service, title)
    row = next(n for n, cells in enumerate(table, 1) if key in cells[:1])
    service.book.edit(title, (row, table[0].index(heading) + 1), value)


def retype(service, old, new):
    """Replace a value in every cell of the commissioner's own tabs."""
    for title, tab in service.book.tabs.items():
        for address, cell in list(tab.cells.items()) if is_live(title) else ():
            if cell.value == old and not title.startswith("Commish"):
                service.book.edit(title, address, new)


@cache
def two_seasons():
    """Play two seasons. A great leaves after the first, and a team and a player are renamed."""
    service = founded_service(4, games=8, days_per_run=30)
    follower, results, first = open_service(service.book), [], service.read().league
    (archive := Archive(follower)).follow(service.look())
    follower.book = None  # from here on it must learn from the transactions' results alone

    def play(until):
        for result in service.steps(until):
            archive.follow(result)
            results.append(result)

    team = min(first.teams.values(), key=lambda each: each.id)
    play(Step.THREE_QUARTER)
    great = service.read().league.teams[team.id].roster["SP1"]
    type_in_row(service, PLAYERS, great.id, "Career", "15 seasons, 2 awards, 300 points")
    play(Step.PLAYOFFS)
    tab = service.book.tabs[team.name]
    [row] = [row for (row, _), cell in tab.cells.items() if cell.value == great.name]
    age = next(c for (r, c), cell in tab.cells.items() if r == row and cell.value == great.age)
    service.book.edit(team.name, (row, age), 46)  # so he must retire
    play(Step.THREE_QUARTER)
    veteran = next(
        player
        for player in service.read().league.teams[team.id].players
        if player.career.seasons and not player.injury
    )
    retype(service, veteran.name, f"{veteran.name}e")
    retype(service, team.name, "Renamed Rovers")
    play(Step.WINTER)
    return service, archive, results, team, great, veteran


def copy_of_service():
    return open_service(
        MemoryBook(two_seasons()[0].book.read(lambda title: True), spreadsheet_id=SHEET_ID)
    )


def history_of(service):
    return LeagueHistory(read_history_index(service.book), service.read().league)


def text_of(embed_list):
    return "\n".join(f"{embed.title}\n{embed.text}" for embed in embed_list)


def events_of_kind(kind):
    return [event for result in two_seasons()[2] for event in result.events if event.kind == kind]


def everything_in(past):
    players = {
        key: (player, past.career(key), past.moves(key)) for key, player in past.players().items()
    }
    return past.seasons(), past.honors(), players


def test_what_is_followed_step_by_step_is_what_the_tabs_hold():
    service, archive, *_ = two_seasons()
    assert len(archive.past.seasons()) == 8
    assert everything_in(archive.past) == everything_in(read_history_index(service.book))


def test_a_longer_past_takes_no_more_memory():
    _, batch = play_seasons(4, 2, games=4)
    past = history_index_of(batch)
    tracemalloc.start()
    try:
        for _ in range(50):
            past.add_appended(batch.appended)
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(past.seasons()) == 4 * 2 * 51
    assert kept < 100_000  # bytes; the rows alone would take megabytes


def test_no_step_reads_the_past_or_rewrites_it():
    titles = {journal.title for journal in INDEXED_JOURNALS}
    assert not any(map(is_live, titles))
    _, *later = two_seasons()[0].book.commits
    rewritten = (batch.cells.keys() - batch.new_tabs.keys() for _, batch in later)
    assert all(map(titles.isdisjoint, rewritten))  # a new tab's headings are not the past


def test_champions_are_those_who_won():
    history = history_of(two_seasons()[0])
    lines = teams.champions_embeds(history)[0].text.splitlines()
    for line, year, event in zip(
        lines[::-1], (2027, 2028), events_of_kind("champion"), strict=True
    ):
        names = {row.id: row.team for each, row in history.seasons if each == year}
        assert line.startswith(f"{year} · {names[event.team]} ")
        assert line.endswith(f"beat {names[event.runner_up]}")


def test_a_renamed_team_keeps_the_record_of_its_games():
    service, _, _, team, *_ = two_seasons()
    games = [game for each in events_of_kind("games") for game in each.games if not game.round]
    beaten, history = Counter((game.winner, game.loser) for game in games), history_of(service)
    wins = sum(game.winner == team.id for game in games)
    shown = text_of(teams.franchise_embeds(history, "rovers"))
    assert f"Since 2027: {wins}-{16 - wins} " in shown
    assert f"Formerly: {team.name}" in shown
    for other in history.teams.keys() - {team.id}:
        record = f"{beaten[team.id, other]}-{beaten[other, team.id]} "
        assert f"{history.teams[other]} · {record}" in text_of(
            teams.head_to_head_embeds(history, team.id, None)
        )
        assert f"In all: {record}" in text_of(teams.head_to_head_embeds(history, team.id, other))


@pytest.mark.parametrize("job", ["manager", "GM"])
def test_every_win_is_credited_to_one_person(job):
    records = re.findall(
        r"(\d+)-(\d+) \(", text_of(staff_embeds(history_of(two_seasons()[0]), job, None, None))
    )
    assert [sum(map(int, column)) for column in zip(*records, strict=True)] == [32, 32]


def test_a_respelled_player_has_one_career():
    service, *_, veteran = two_seasons()
    history = history_of(service)
    heading, seasons, *_ = players.career_embeds(history, history.find_player(f"{veteran.name}e"))
    assert heading.title == f"{veteran.name}e"
    assert [line[:4] for line in seasons.text.splitlines()] == ["2027", "2028"]


def test_a_retired_great_is_inducted_a_year_later_with_a_story():
    service, _, results, _, great, _ = two_seasons()
    [induction] = [each for each in results[-1].edition.stories if each.kind == "induction"]
    assert great.name in induction.headline
    assert "16 seasons on record" in induction.detail
    assert "Renamed Rovers" in induction.detail
    history = history_of(service)
    assert f"2028 · {great.name}" in text_of(players.hall_of_fame_embeds(history))
    shown = text_of(players.career_embeds(history, history.find_player(great.name)))
    assert all(part in shown for part in ("Left the league in 2027", "Retired", "Hall of Fame"))


def test_whoever_left_or_was_hurt_can_be_looked_up():
    history = history_of(two_seasons()[0])
    kinds = {"release": "Released", "prospect_dropped": "Dropped", "injury": "Injured"}
    for kind, word in kinds.items():
        assert events_of_kind(kind)
        for event in events_of_kind(kind):
            assert word in text_of(players.career_embeds(history, event.player.id))


def test_undo_takes_back_a_season_and_a_replay_counts_it_once():
    service = copy_of_service()
    before, team_rows = read_history_index(service.book), rows(service, TEAMS)
    service.transact(undo, tabs_for_undo)
    past = read_history_index(service.book)
    assert {year for year, _ in (*past.seasons(), *past.honors())} == {2027}
    assert {year for key in past.players() for year, _ in past.career(key)} == {2027}
    run(service, Step.WINTER)
    after = read_history_index(service.book)
    assert (after.seasons(), after.honors()) == (before.seasons(), before.honors())
    assert rows(service, TEAMS) == team_rows


def test_typed_years_count_and_notes_and_mistakes_do_no_harm():
    service = copy_of_service()
    below = len(rows(service, SEASONS)) + 1
    typed = {
        (below, 2): 1999, (below, 3): "renamed rovers", (below, 8): "champion",
        (below + 1, 3): "A note", (2, 6): "many", (3, 12): "?", (below - 1, 14): "?",
        (3, 7): 10**30, (4, 1): 10**30, (4, 9): "Half an emoji \ud83d",
    }  # fmt: skip
    for address, value in typed.items():
        service.book.edit(SEASONS, address, value)
    service.book.edit(CAREERS, (2, 3), "Undone")  # as a player's name, it takes nothing back
    history = history_of(service)
    assert text_of(teams.champions_embeds(history)).endswith("1999 · renamed rovers")
    assert "Champions: 1999" in text_of(teams.franchise_embeds(history, "rovers"))
    assert "Since 1999: " in text_of(teams.franchise_embeds(history, "rovers"))
    assert len(history.seasons) == 9
    assert all(look_up(history) for look_up in look_ups(history.league, history.past).values())


def test_the_terminal_shows_every_view(commish, monkeypatch, tmp_path):
    service, _, _, team, great, veteran = two_seasons()
    monkeypatch.setattr("bot.cli.commands.history._open", lambda name: service.retitled_book)
    cases = {
        ("champions",): "2027 · ",
        ("season", "--year", 2027): team.name,
        ("franchises",): "Renamed Rovers",
        ("head-to-head", "rovers"): "Renamed Rovers: head to head",
        ("managers", "--name", team.manager): "2027",
        ("gms", "--team", "rovers"): f"2027-2028 · {team.gm.name}",
        ("awards",): "Judged on grades and team results.",
        ("hall-of-fame",): great.name,
    }
    for words, expected in cases.items():
        assert expected in commish("history", *words)
    assert "Try 2027 to 2028" in commish("history", "awards", "--year", 1900, code=1)
    assert "is not a player" in commish("history", "career", "Nobody At All", code=1)
    (kept := tmp_path / "kept.xlsx").write_text("mine")
    assert "will not do" in commish("history", "career", veteran.name, "--picture", kept, code=1)
    assert kept.read_text() == "mine"
    commish("history", "career", veteran.name, "--picture", "arc.png")
    assert (tmp_path / "arc.png").read_bytes().startswith(PNG)


def test_discord_shows_every_view_from_memory(discord_server, monkeypatch):
    *_, team, great, veteran = two_seasons()
    monkeypatch.setattr(
        "tests.bot.discord.online_league.founded_service", lambda *_, **__: copy_of_service()
    )
    league = OnlineLeague(discord_server, secret="")
    try:
        discord_server.wait_for(lambda: league.ask("history champions").embeds)
        monkeypatch.setattr(league.service.book, "read", None)
        cases = [
            ("history champions", {}, "2027 · "),
            ("history season", {"year": 2027}, team.name),
            ("history franchises", {"team": team.id}, "Formerly"),
            ("history head-to-head", {"team": team.id}, "Renamed Rovers: head to head"),
            ("history managers", {"team": team.id}, team.manager),
            ("history gms", {}, team.gm.name),
            ("history awards", {}, "Most Valuable Player"),
            ("history hall-of-fame", {}, great.name),
            ("history career", {"name": great.id}, "Left the league"),
        ]
        for command, options, expected in cases:
            assert expected in visible_text(league.ask(command, **options))
        offered = league.suggest("history career", "name", name=great.name)
        assert offered == [{"name": f"{great.name} (2027)", "value": great.id}]
        words, picture = discord_server.command("history career", name=veteran.id).wait(2).messages
        assert "2028 · Renamed Rovers" in visible_text(words)
        assert picture.files
        assert "not on record" in league.refusal(league.ask("history season", year=1900))
    finally:
        league.stop()


def test_a_longer_past_fits_discord_and_stays_within_its_share_of_cells():
    league, batch = play_seasons(4, 12, games=4)
    past = history_index_of(batch)
    for look_up in look_ups(league, past).values():
        post = Post(embeds=tuple(look_up(LeagueHistory(past, league))))
        assert all(map(embeds.fits, paginate(post)))
    cells = sum(len(batch.appended[each.title]) * len(each.headings) for each in INDEXED_JOURNALS)
    assert cells / (4 * 12) < 1_500_000 / (30 * 100)


def test_a_play_by_play_season_is_judged_on_its_statistics():
    league, batch = play_seasons(2, 1, games=6, rules="deadball")
    history = LeagueHistory(history_index_of(batch), league)
    mvp, pitcher, *_ = players.awards_embeds(history, None)[0].items
    assert re.search(r" HR, \d+ RBI, .* OPS\nJudged on statistics", mvp.detail)
    assert re.search(r" ERA, .* SO\nJudged on statistics", pitcher.detail)


def test_a_full_disk_is_named_as_the_cause():
    past = HistoryIndex()
    past._db.execute("PRAGMA max_page_count = 1")  # SQLite then fails as it does on a full disk
    with pytest.raises(CommishError, match=r"disk is full.*Free some disk space"):
        past.add_appended({CAREERS: [[1, 2030, "Sam Ames"]] * 1000})
