"""The snake draft (2.1.4). Its pool is the league's free agents.

The rosters alone say whose turn it is, so a pick typed into the sheet counts like any other.
"""

from collections.abc import Iterator

from engine.dice import Dice
from engine.draft.board import Board
from engine.draft.drafter import Choice, Drafter
from engine.draft.events import DraftClosed, Drafted, DraftRound
from engine.front_office.moves import contract_years
from engine.front_office.payroll import make_legal
from engine.model.decisions import YES, Decision, Topic
from engine.model.positions import natural_position, position_of
from engine.model.teams import Team
from engine.phases.pipeline import refill_pool
from engine.step_context import Stage, StepContext


class _Room:
    """The draft as it stands."""

    def __init__(self, ctx: StepContext) -> None:
        self._turn = ctx
        pool, dh = ctx.league.free_agents, ctx.settings.designated_hitter
        self._board = Board(pool, ctx.rules, dh, ctx.teams)
        self._order = sorted(ctx.teams, key=lambda team: ctx.dice.named("order").lot(team.id))

    def rounds(self) -> Iterator[tuple[int, list[Team]]]:
        """Each round that is left, with the teams that have yet to pick in it, in their order."""
        while able := [team for team in self._order if self._board.openings(team)]:
            made = min(len(team.roster) for team in able)
            due = [team for team in able if len(team.roster) == made]
            yield made + 1, due[::-1] if made % 2 else due

    def options(self, team: Team) -> dict[str, Choice]:
        """Everyone whom the team may take, by id and best first."""
        board = self._board
        found = {player.id: Choice(player, slot, "") for player, slot in board.options(team)}
        ranked = sorted(found, key=lambda key: (-board.measures(found[key].man)["worth"], key))
        return {key: found[key] for key in ranked}

    def advice(self, team: Team) -> tuple[Choice, Dice]:
        dice = self._turn.dice.named("pick", team.id, len(team.roster))
        return Drafter(team, self._board).choose(dice), dice

    def pick(self, team: Team, round_: int) -> bool:
        """False if its GM must be asked first."""
        if not self._board.openings(team):  # the last player whom it could use has just gone
            return True
        answer = YES
        if team.human and len(self.options(team)) > 1:
            answer = self._turn.choose(Topic.PICK, team, str(round_), lambda: YES)
        if answer == YES:
            self._seat(team, round_, *self.advice(team))
        elif choice := self.options(team).get(answer):
            self._seat(team, round_, choice, None)
        return len(team.roster) == round_

    def _seat(self, team: Team, round_: int, choice: Choice, dice: Dice | None) -> None:
        ctx, (player, slot, wanted) = self._turn, choice
        self._board.strike(player)
        ctx.league.free_agents = [each for each in ctx.league.free_agents if each is not player]
        team.roster[slot] = player
        if player.position == position_of(slot):  # after a free move he keeps his own
            player.position = natural_position(slot)
        terms = ctx.dice.named("contract", player.id)
        player.years = contract_years(player, ctx.rules, terms)
        terms.rolls[:0] = dice.rolls if dice else ()
        number = sum(len(each.roster) for each in ctx.teams)
        event = Drafted(
            team=team.id,
            player=ctx.who(player),
            round=round_,
            number=number,
            slot=slot,
            wanted=wanted,
        )
        ctx.report(event, terms)


def _ask_pick(ctx: StepContext) -> Iterator[Decision]:
    """Yes, which is also what silence means, takes the player whom the team's profile would."""
    room = _Room(ctx)
    round_, teams = next(room.rounds(), (0, []))
    for team in teams[:1]:
        if team.human and len(options := room.options(team)) > 1:
            offered = dict.fromkeys((YES, room.advice(team)[0].man.id, *options))
            yield Decision(
                topic=Topic.PICK,
                team=team.id,
                subject=str(round_),
                options=tuple(offered),
                default=YES,
            )


def _make_picks(ctx: StepContext) -> None:
    room = _Room(ctx)
    for round_, teams in room.rounds():
        ctx.unfinished = not all(room.pick(team, round_) for team in teams)
        ctx.report(DraftRound(round=round_))
        if ctx.unfinished:
            return


def _close(ctx: StepContext) -> None:
    first_news = len(ctx.events)
    refill_pool(ctx)
    del ctx.events[first_news:]  # as in any new league, the first pool is simply there
    for team in ctx.teams:
        ctx.rerate(team)
        make_legal(ctx, team)
    ctx.report(DraftClosed())


STAGES = (Stage(_make_picks, _ask_pick), Stage(_close, bookkeeping=True))
