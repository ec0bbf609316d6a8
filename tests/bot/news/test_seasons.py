"""The news of whole seasons."""

import re
import subprocess
import sys
from functools import cache

import pytest

from bot.news.edition import write_edition
from bot.news.topics import outline_event
from engine import events
from testing.checks.news import (
    limit_violations,
    most_common_pattern,
    new_league,
    play_editions,
    play_steps,
    posted_text,
    short_season_as_text,
)
from testing.checks.odd_leagues import OddLeague
from testing.leagues import RULES
from testing.paths import ROOT


@cache
def season(teams):
    """Return a league after its second year, and each step's outcome, edition and seeds."""
    league = new_league(teams)
    list(play_steps(league))
    return league, [(step, edition, league.seeds) for step, edition in play_editions(league)]


def stories_of(teams):
    return [story for _, edition, _ in season(teams)[1] for story in edition.stories]


@pytest.mark.parametrize("teams", [8, 30])
def test_no_pattern_fills_a_twentieth_of_a_seasons_headlines(teams):
    embeds = [
        embed
        for _, edition, _ in season(teams)[1]
        for post in edition.posts
        for embed in post.embeds
    ]
    titles = {item.headline for embed in embeds for item in embed.items}
    titles |= {embed.title for embed in embeds}
    written = [story.headline for story in stories_of(teams)]
    for headlines in (written, [each for each in written if each in titles]):
        share, pattern = most_common_pattern(headlines)
        assert share <= 0.05, pattern


@pytest.mark.parametrize("teams", [8, 30])
def test_the_best_story_leads_and_the_rest_are_posted_or_counted(teams):
    for _, edition, _ in season(teams)[1]:
        scores = [story.score for story in edition.stories]
        assert scores == sorted(scores, reverse=True)
        if edition.stories:  # a phase may be quiet
            assert edition.posts[0].embeds[0].title == edition.stories[0].headline
        embeds = [embed for post in edition.posts for embed in post.embeds]
        titles = [each.title for each in embeds]
        titles += [item.headline for embed in embeds for item in embed.items]
        headlines = {story.headline for story in edition.stories}
        titles += [line[2:] for each in embeds for line in each.text.split("\n") if line[:1] == "•"]
        posted = sum(title in headlines for title in titles)
        left = sum(int(n) for embed in embeds for n in re.findall(r"(\d+) more stor", embed.footer))
        assert posted + left == len(scores)


@pytest.mark.parametrize("teams", [8, 30])
def test_each_batch_of_games_has_one_summary_and_standings_that_fit_a_phone(teams):
    for edition in (edition for step, edition, _ in season(teams)[1] if step.step == "games"):
        [summary] = [story for story in edition.stories if story.kind == "games"]
        embeds = [embed for post in edition.posts for embed in post.embeds]
        [table] = [embed.table for embed in embeds if embed.table]
        assert summary.headline in [embed.title for embed in embeds]
        assert max(map(len, table.splitlines())) <= 30


@pytest.mark.parametrize("teams", [8, 30])
def test_clinches_and_eliminations_are_reported_once_and_come_true(teams):
    seeds = max((seeds for _, _, seeds in season(teams)[1]), key=len)
    out = [story.team for story in stories_of(teams) if story.kind == "elimination"]
    through = {story.team for story in stories_of(teams) if story.kind == "clinch"}
    assert out
    assert len(out) == len(set(out))
    assert not set(out) & set(seeds)
    assert through
    assert through <= set(seeds)


@pytest.mark.parametrize("teams", [8, 30])
def test_every_story_of_an_arc_or_the_calendar_is_posted_at_least_as_a_headline(teams):
    kinds = {"storyline", "hot_seat", "firing", "trade", "series_preview", "winter_report"}
    assert kinds <= {story.kind for story in stories_of(teams)}
    for _, edition, _ in season(teams)[1]:
        text = posted_text(edition)
        due = [story.headline for story in edition.stories if story.kind in kinds]
        assert [headline for headline in due if headline not in text] == []


def test_each_semifinal_gets_a_poll():
    editions = (edition for _, edition, _ in season(30)[1])
    [semifinals] = (
        each
        for each in editions
        if [story.kind for story in each.stories].count("series_preview") == 2
    )
    assert len({post.poll.key for post in semifinals.posts if post.poll}) == 2


@pytest.mark.parametrize("seed", range(5))
def test_an_odd_league_gets_news_with_nothing_missing(seed):
    league = OddLeague(seed)
    league.play_year()
    league.play_year()
    assert league.faults == []


def test_no_story_has_a_placeholder_left_in_it():
    for story in stories_of(30):
        text = f"{story.headline} {story.text}"
        assert not re.search(r"[][{}|]|None|  |\.\.|\b[Tt]he the\b|\ba (?!one\b)[aeio]", text), text


def test_a_player_who_retires_gets_no_hall_of_fame_path_story():
    league = new_league(2)
    team = next(iter(league.teams.values()))
    player = {
        "team": team.id,
        "player": events.snapshot_player(team.roster["C"], RULES)._replace(worth=7),
    }
    rise, end = (
        events.HofPathChanged(**player, on_path=True),
        events.Retired(**player, hof_path=True),
    )
    for step_events in ([rise], [rise, end]):
        [story] = write_edition(None, league.year, step_events, league, RULES).stories
        assert story.kind == step_events[-1].kind


def test_every_event_about_a_player_is_logged_once():
    for step, edition, _ in season(30)[1]:
        expected = [
            event.gets.id if isinstance(event, events.Traded) else event.player.id
            for event in step.events
            if isinstance(event, events.PlayerEvent | events.Traded)
            and not (isinstance(event, events.Storyline) and not (event.changes or event.hurt))
        ]
        assert [entry.player_id for entry in edition.log if entry.player_id] == expected


def test_every_kind_of_public_event_has_a_registered_function():
    kinds = [each for each in vars(events).values() if isinstance(each, type)]
    kinds = [each for each in kinds if issubclass(each, events.Event) and hasattr(each, "kind")]
    kinds = [each for each in kinds if not issubclass(each, events.PrivateEvent)]
    assert kinds
    assert [each.kind for each in kinds if each not in outline_event.registry] == []


@pytest.mark.parametrize(("teams", "games"), [(2, 20), (30, 12)])
def test_every_message_fits_discord_with_long_and_non_latin_names(teams, games):
    league = new_league(teams, games=games)
    editions = [edition for _, edition in play_editions(league, awkward=True)]
    assert sum(len(edition.posts) for edition in editions) > 10
    assert [breach for edition in editions for breach in limit_violations(edition)] == []


def test_another_process_writes_the_same_words_and_imports_nothing_heavy():
    script = (
        "import sys; from testing.checks.news import short_season_as_text\n"
        "print(short_season_as_text())\n"
        "assert not {'pandas', 'discord'} & set(sys.modules)"
    )
    other = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert other.strip() == short_season_as_text()
