"""A whole year run through Discord, with two GMs."""

from collections import Counter

from config.steps import Step
from engine.model.decisions import Topic
from engine.rules.player_value import vacancies
from tests.bot.discord.online_league import labels

MAX_TURNS = 200


def answer_everything(league, page, gm):
    """Sign the best player on offer, call up one prospect at a time, and agree to all else."""
    for _ in range(MAX_TURNS):
        if "That is everything" in page.text:
            return
        if "Sign nobody" in labels(page):
            league.pick(page, "Add a player", 0, by=gm)
        first, *others = labels(page)
        if first == "Not yet" and "Saved" not in page.text:
            first = others[0]
        league.press(page, first, by=gm)
    raise AssertionError(page.text)


def test_a_year_with_a_keen_gm_a_silent_one_and_a_restart_in_each_kind_of_decision(
    start_league, no_drawing
):
    league = start_league(
        teams=3, run_at="0 18 * * *", approve_winter=True, days_per_run=30, decision_hours=36
    )
    league.discord.validate = False  # the other tests check these messages against the schema
    ann, bob = league.add_gm(0), league.add_gm(1)
    keen, silent, year = league.team(0).id, league.team(1).id, league.league.year
    topics, deadlines = set(), set()

    for _ in range(MAX_TURNS):
        now = league.league
        if (now.year, now.phase) == (year + 1, Step.SPRING):
            break
        waits = [each for each in now.decisions if each.answer is None]
        deadlines |= {each.deadline for each in waits if each.team == silent}
        if not {each.topic for each in waits} <= topics:
            topics |= {each.topic for each in waits}
            league.restart()
        if any(each.team == keen for each in waits):
            answer_everything(league, league.inbox(ann)[-1], ann)
        elif any(each.topic is Topic.WINTER for each in waits):
            league.press(league.inbox()[-1], "Start winter")
        else:
            league.pass_time(hours=25)

    assert (now.year, now.phase) == (year + 1, Step.SPRING)
    assert topics >= {Topic.KEEP, Topic.CALL_UP, Topic.SIGN, Topic.OFFER, Topic.WINTER}
    titles = [message.embeds[0]["title"].split(": ")[-1] for message in league.inbox(bob)]
    assert titles == ["your move", "time is running out", "your receipt"] * len(deadlines)
    assert len(league.inbox(ann)) >= len(deadlines) - 1
    assert not any("running out" in message.text for message in league.inbox(ann))

    events = [event for result in league.ticks for event in result.events]
    keen_kinds = Counter(event.kind for event in events if event.team == keen)
    assert keen_kinds["signing"] >= 1 <= keen_kinds["call_up"]
    silent_events = [event for event in events if event.team == silent]
    assert not {"prospect_dropped", "release"} & {event.kind for event in silent_events}
    assert not [e for e in events if e.kind == "trade" and silent in (e.team, e.partner)]
    assert not [e for e in silent_events if e.kind == "contract_ended" and e.reason == "no offer"]
    for result in league.ticks:
        if result.finished and result.step in (Step.MARKET, Step.HALF):
            assert not vacancies(result.status.league.teams[silent], designated_hitter=True)
    assert league.discord.gateway.identifies >= 5
