"""People as GMs: giving one a team, and the trades that they propose."""

from functools import partial

from bot.lookup import find_player, find_team
from bot.messages.button_ids import without_mention
from bot.service import encryption
from bot.service.working_copy import WorkingCopy
from bot.text.grammar import one_line
from config.errors import CommishError
from engine.front_office import proposals
from engine.model.decisions import NO, Topic, Trade
from engine.model.league import League
from engine.model.teams import Team
from engine.phases import year

_LONGEST_NAME = 60


def require_secret(work: WorkingCopy) -> None:
    work.require_adoption()
    if not (work.secret or work.state.secret):
        raise CommishError(
            "A GM's bids are sealed with COMMISH_SECRET, so that nobody can read them in the "
            "spreadsheet, and this league has none. Run `commish init`, which makes one."
        )
    if not work.has_the_secret:
        raise encryption.WrongSecretError(work.secret)


def assign(work: WorkingCopy, team: str, person: str) -> None:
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
    """The partner is whichever team has the player who is wanted."""
    ours = find_player((*team.players, *team.prospects), gives)
    owners = {
        player.id: (club, player) for club, player in league.everyone() if club and club is not team
    }
    partner, theirs = owners[find_player((player for _, player in owners.values()), gets).id]
    return Trade.between(team.id, ours.id, partner.id, theirs.id)


def propose(work: WorkingCopy, trade: Trade) -> None:
    league = work.league
    work.events += year.act(league, work.rules, work.dice, partial(proposals.propose, trade=trade))
    if not any(each.id == trade.id for each in league.trades):
        work.remarks.append("They agree, and the trade is made.")
    elif league.teams[trade.partner].human:
        work.remarks.append("The offer has gone to the other GM.")
    else:
        work.remarks.append("They agree. The trade now waits for the commissioner.")
