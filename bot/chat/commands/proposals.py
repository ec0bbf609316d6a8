"""A GM's offer of a trade, shown in full before it is sent."""

from discord import app_commands

from bot.chat.live.controls import handles
from bot.chat.live.seats import require_seat
from bot.chat.live.suggestions import Offers, offer_men, suggesting
from bot.chat.live.visit import Interaction, Visit
from bot.news.deals import trade_card
from bot.news.posts import Button, Card, Post
from bot.office import gms
from bot.office.questions import find_man
from bot.office.tokens import token
from bot.office.work import Work
from config.errors import CommishError
from engine.dice import Dice
from engine.front_office.proposals import check_proposal
from engine.league.teams import Team
from engine.turn import Turn


def _teams_of(visit: Visit) -> list[Team]:
    """Those for which this user may make an offer."""
    people = [team for team in visit.league.teams.values() if team.human]
    return [team for team in people if visit.is_commissioner or team.human == visit.user]


@suggesting
def _ours(visit: Visit) -> Offers:
    return offer_men((t, man) for t in _teams_of(visit) for man in (*t.players, *t.prospects))


@suggesting
def _theirs(visit: Visit) -> Offers:
    return offer_men((t, man) for t, man in visit.league.everyone() if t and t.human != visit.user)


@app_commands.command(description="Offer a trade: one of your men for one of another team's")
@app_commands.describe(give="Your player or prospect", get="The man you want")
@app_commands.autocomplete(give=_ours, get=_theirs)
async def propose(interaction: Interaction, give: str, get: str) -> None:
    visit = Visit.of(interaction)
    league, rules = visit.league, visit.rules
    if not (teams := _teams_of(visit)):
        raise CommishError("Only a GM can propose a trade. The commissioner can /assign a team.")
    ours = find_man((man for team in teams for man in (*team.players, *team.prospects)), give)
    team = next(club for club, man in league.everyone() if club and man is ours)
    trade = gms.trade_between(league, team, ours.id, get)

    def weigh() -> Card:
        check_proposal(Turn(league, rules, Dice.seeded("never rolled"), league.phase), trade)
        return trade_card(league, rules, trade)

    card = await visit.slowly(weigh)
    words = map(token, (trade.team, trade.gives, trade.partner, trade.gets))
    send = Button(label="Make the offer", id=visit.control("offer", *words), style="success")
    await visit.present(Post(cards=(card,)), [(send, visit.cancel_button)])


@handles("offer")
async def _offer(visit: Visit, team: str, gives: str, partner: str, gets: str) -> None:
    def offer(work: Work) -> None:
        league = work.league
        held = {(token(t.id), token(man.id)): (t, man.id) for t, man in league.everyone() if t}
        if not {(team, gives), (partner, gets)} <= held.keys():
            raise CommishError("One of those men has moved since. Use /propose again.")
        club, ours = held[team, gives]
        require_seat(visit.user, club, work.settings)
        gms.propose(work, gms.trade_between(league, club, ours, held[partner, gets][1]))

    receipt = await visit.transact(offer)
    await visit.conclude(*receipt.remarks)
