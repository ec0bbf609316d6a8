"""The draft, round by round, and teams that join the league or change their names."""

from collections.abc import Iterator

from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.text.grammar import listed
from bot.text.names import division_name, name, player_facts, profile, with_article
from engine.draft.events import DraftClosed, Drafted, DraftRound
from engine.events import who
from engine.franchises import TeamJoined, TeamRenamed
from engine.rules.qualities import qualities

_MOST_PICKS = 16  # in one story; the Log has them all
_ROUND = 90  # every round scores the same, so that they are told in order


@cover.register
def drafted(event: Drafted, desk: Desk) -> Iterator[Angle]:
    facts = {"round": event.round, "number": event.number, "slot": event.slot}
    key = "draft_pick" if event.wanted else "draft_pick.chosen"
    yield Angle(key, 0, facts | {"wanted": event.wanted}, routine=True)


@cover.register
def draft_round(event: DraftRound, desk: Desk) -> Iterator[Angle]:
    picks = [pick for pick in desk.events(Drafted) if pick.round == event.round]
    if not picks:
        return
    opening = picks[0].number == 1
    lead = picks[0] if opening else max(picks, key=lambda pick: pick.player.worth)
    told = [
        f"No. {pick.number}, {desk.teams[pick.team or ''].name}: {name(pick.player.name)}, "
        f"{profile(pick.player)}"
        for pick in picks[:_MOST_PICKS]
    ]
    if more := len(picks) - len(told):
        told.append(f"And {more} more in the Log.")
    facts = player_facts(lead.player) | {"round": event.round, "picks": "\n".join(told)}
    yield Angle("draft.opening" if opening else "draft", _ROUND, facts, team=lead.team)


@cover.register
def draft_closed(event: DraftClosed, desk: Desk) -> Iterator[Angle]:
    dh = desk.league.settings.designated_hitter
    rated = {key: qualities(team, desk.rules, dh) for key, team in desk.league.teams.items()}
    ranked = sorted(rated, key=lambda key: (-rated[key].team_rating, key))
    grades = [f"{desk.teams[key].name} {rated[key].team_grade}" for key in ranked[:_MOST_PICKS]]
    yield Angle("draft.closed", _ROUND + 10, {"grades": listed(grades)}, team=ranked[0])


@cover.register
def joined(event: TeamJoined, desk: Desk) -> Iterator[Angle]:
    team = desk.league.teams[event.team or ""]
    star = max((who(player, desk.rules) for player in team.players), key=lambda man: man.worth)
    facts = {
        "division": division_name(team.division),
        "teams": len(desk.league.teams),
        "manager": name(team.manager),
        "grade": qualities(team, desk.rules, desk.league.settings.designated_hitter).team_grade,
    }
    yield Angle("expansion", 90, facts | player_facts(star))


@cover.register
def renamed(event: TeamRenamed, desk: Desk) -> Iterator[Angle]:
    yield Angle("renaming", 70, {"before": with_article(event.before)})
