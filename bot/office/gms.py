"""People as GMs: giving one a team, and the trades that they propose."""

from functools import partial

from bot.news.grammar import one_line
from bot.office import seals
from bot.office.questions import find_man, find_team
from bot.office.tokens import without_mention
from bot.office.work import Work
from config.errors import CommishError
from engine.front_office import proposals
from engine.league.decisions import NO, Topic, Trade
from engine.league.league import League
from engine.league.teams import Team
from engine.phases import year

_LONGEST_NAME = 60


def require_secret(work: Work) -> None:
    work.require_adoption()
    if not (work.secret or work.state.secret):
        raise CommishError(
            "A GM's bids are sealed with COMMISH_SECRET, so that nobody can read them in the "
            "spreadsheet, and this league has none. Run `commish init`, which makes one."
        )
    if not work.has_the_secret:
        raise seals.WrongSecretError(work.secret)


def assign(work: Work, team: str, person: str) -> None:
    """`person` is a Discord id or a name. With neither, the computer takes the team back."""
    league, person = work.league, one_line(without_mention(person), _LONGEST_NAME)
    club = find_team(league, team)
    if not person:
        _release(league, club)
        work.remarks.append(f"The computer now runs {club.name}.")
        return
    require_secret(work)
    for other in league.teams.values():
        if other.human == person and other is not club:
            raise CommishError(f"That GM runs {other.name} already. Hand that team back first.")
    club.human = person
    work.remarks.append(f"{club.name}: the league will now wait for this GM's choices.")


def _release(league: League, team: Team) -> None:
    """A trade that its GM has not agreed to is off. The computer makes every other choice anew."""
    team.human = ""
    league.decisions = [
        each for each in league.decisions if each.team != team.id or each.topic is Topic.CONSENT
    ]
    for each in league.decisions:
        if each.team == team.id:
            each.answer = each.answer or NO


def trade_between(league: League, team: Team, gives: str, gets: str) -> Trade:
    """The partner is whichever team has the man who is wanted."""
    ours = find_man((*team.players, *team.prospects), gives)
    owners = {man.id: (club, man) for club, man in league.everyone() if club and club is not team}
    partner, theirs = owners[find_man((man for _, man in owners.values()), gets).id]
    return Trade.between(team.id, ours.id, partner.id, theirs.id)


def propose(work: Work, trade: Trade) -> None:
    league = work.league
    work.events += year.act(league, work.rules, work.dice, partial(proposals.propose, trade=trade))
    if not any(each.id == trade.id for each in league.trades):
        work.remarks.append("They agree, and the trade is made.")
    elif league.teams[trade.partner].human:
        work.remarks.append("The offer has gone to the other GM.")
    else:
        work.remarks.append("They agree. The trade now waits for the commissioner.")
