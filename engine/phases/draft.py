"""The snake draft (2.1.4). Its pool is the league's free agents.

The rosters alone say whose turn it is, so a pick typed into the sheet counts like any other.
"""

from collections.abc import Iterator

from engine.dice import Dice
from engine.draft.board import DraftBoard
from engine.draft.drafter import DraftChoice, Drafter
from engine.draft.events import DraftClosed, Drafted, DraftRound
from engine.front_office.moves import roll_contract_years
from engine.front_office.payroll import make_roster_legal
from engine.model.decisions import YES, Decision, Topic
from engine.model.positions import natural_position, table_position
from engine.model.teams import Team
from engine.phases.pipeline import refill_pool
from engine.step_context import Stage, StepContext


class _DraftState:
    """The draft as it stands: who is left, and whose turn it is."""

    def __init__(self, ctx: StepContext) -> None:
        self._ctx = ctx
        pool, dh = ctx.league.free_agents, ctx.settings.designated_hitter
        self._board = DraftBoard(pool, ctx.rules, dh, ctx.teams)
        self._order = sorted(
            ctx.teams, key=lambda team: ctx.dice.named("order").shuffle_key(team.id)
        )

    def rounds(self) -> Iterator[tuple[int, list[Team]]]:
        """Yield each round that is left, with the teams yet to pick in it, in their order."""
        while with_openings := [team for team in self._order if self._board.openings(team)]:
            picks_made = min(len(team.roster) for team in with_openings)
            due = [team for team in with_openings if len(team.roster) == picks_made]
            yield picks_made + 1, due[::-1] if picks_made % 2 else due

    def options(self, team: Team) -> dict[str, DraftChoice]:
        """Return everyone whom the team may take, by id and best first."""
        board = self._board
        found = {player.id: DraftChoice(player, slot, "") for player, slot in board.options(team)}
        ranked = sorted(found, key=lambda key: (-board.measures(found[key].player)["worth"], key))
        return {key: found[key] for key in ranked}

    def computer_pick(self, team: Team) -> tuple[DraftChoice, Dice]:
        """Return the pick that the team's draft profile makes, and the dice that it rolled."""
        dice = self._ctx.dice.named("pick", team.id, len(team.roster))
        return Drafter(team, self._board).choose(dice), dice

    def pick(self, team: Team, round_: int) -> bool:
        """Make the team's pick in this round. Return False if its GM must be asked first."""
        if not self._board.openings(team):  # the last player whom it could use has just gone
            return True
        answer = YES
        if team.human_gm and len(self.options(team)) > 1:
            answer = self._ctx.choose(Topic.PICK, team, str(round_), lambda: YES)
        if answer == YES:
            self._add_to_roster(team, round_, *self.computer_pick(team))
        elif choice := self.options(team).get(answer):
            self._add_to_roster(team, round_, choice, None)
        return len(team.roster) == round_

    def _add_to_roster(
        self, team: Team, round_: int, choice: DraftChoice, dice: Dice | None
    ) -> None:
        ctx = self._ctx
        player, slot, wanted = choice
        self._board.remove(player)
        ctx.league.free_agents = [each for each in ctx.league.free_agents if each is not player]
        team.roster[slot] = player
        if player.position == table_position(slot):  # after a free move he keeps his own
            player.position = natural_position(slot)
        contract_dice = ctx.dice.named("contract", player.id)
        player.years = roll_contract_years(player, ctx.rules, contract_dice)
        if dice:  # the event shows the pick's rolls, and then the contract's
            contract_dice.rolls[:0] = dice.rolls
        number = sum(len(each.roster) for each in ctx.teams)
        event = Drafted(
            team=team.id,
            player=ctx.snapshot_of(player),
            round=round_,
            number=number,
            slot=slot,
            wanted=wanted,
        )
        ctx.report(event, contract_dice)


def _ask_pick(ctx: StepContext) -> Iterator[Decision]:
    """Ask for the next pick, if it is a human GM's.

    Yes, which is also the default, takes the player whom the team's profile would.
    """
    draft = _DraftState(ctx)
    round_, teams = next(draft.rounds(), (0, []))
    for team in teams[:1]:
        if team.human_gm and len(options := draft.options(team)) > 1:
            offered = dict.fromkeys((YES, draft.computer_pick(team)[0].player.id, *options))
            yield Decision(
                topic=Topic.PICK,
                team=team.id,
                subject=str(round_),
                options=tuple(offered),
                default=YES,
            )


def _make_picks(ctx: StepContext) -> None:
    draft = _DraftState(ctx)
    for round_, teams in draft.rounds():
        ctx.unfinished = not all(draft.pick(team, round_) for team in teams)
        ctx.report(DraftRound(round=round_))
        if ctx.unfinished:
            return


def _close_draft(ctx: StepContext) -> None:
    first_event = len(ctx.events)
    refill_pool(ctx)
    del ctx.events[first_event:]  # as in any new league, the first free agents are not news
    for team in ctx.teams:
        ctx.refresh_qualities(team)
        make_roster_legal(ctx, team)
    ctx.report(DraftClosed())


STAGES = (Stage(_make_picks, _ask_pick), Stage(_close_draft, bookkeeping=True))
