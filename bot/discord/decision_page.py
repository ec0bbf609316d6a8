"""A GM's or the commissioner's private page for one decision, with a menu of their others.

A ranked list grows in its controls' ids and is saved only when it is sent. So a half-made list
outlives a restart, and never closes the market as the last answer.
"""

from collections import Counter
from collections.abc import Sequence

from bot.discord.context import CommandContext
from bot.lookup import APPROVE_ALL
from bot.messages.button_ids import decision_token, short_token
from bot.messages.embeds import MAX_FIELDS
from bot.messages.posts import Button, Embed, EmbedField, Post
from bot.posting.outgoing import MAX_OPTIONS, ControlRow, Menu
from bot.service import encryption
from bot.views.choices import Choices, position_group
from bot.views.labels import cap_room_note
from bot.views.prompts import default_note, option_buttons
from bot.views.questions import question_text
from bot.views.trades import trade_embed
from engine.model.decisions import Decision

_MAX_LISTED = 8  # as many players as a control's id holds
_BUTTONS_PER_ROW, _MAX_BUTTONS = 5, 10


class DecisionPage:
    """One decision with its options, menus and buttons.

    `listed` holds the tokens of the players ranked so far. `group` narrows those on offer.
    """

    def __init__(
        self, ctx: CommandContext, decision: Decision, listed: Sequence[str] = (), group: str = ""
    ) -> None:
        self._ctx = ctx
        self._league = ctx.league
        self._decision = decision
        self._choices = choices = Choices(self._league, ctx.rules, decision)
        self._token = decision_token(self._league, decision)
        self._listed = choices.options_for_tokens(listed)
        self._players = [
            player
            for player in choices.players
            if group in ("", position_group(player)) and player.id not in self._listed
        ][:MAX_OPTIONS]
        self._team_decisions = [
            each for each in self._league.decisions if each.team == decision.team
        ]

    async def open(self, note: str = "") -> None:
        """Show the page, under an optional note."""
        embeds = [self._embed()]
        if trade := self._choices.trade:
            league, rules = self._league, self._ctx.rules
            embeds.append(await self._ctx.defer_and_run(lambda: trade_embed(league, rules, trade)))
        deadline = None if self._ctx.latest.status.paused else self._decision.deadline
        await self._ctx.show_page(Post(embeds=tuple(embeds), deadline=deadline), self._rows(), note)

    def _embed(self) -> Embed:
        choices, team = self._choices, self._choices.team
        effects = choices.main_effects(self._players)[: MAX_FIELDS - 1]
        items = [EmbedField(headline=label, detail=effect) for label, effect in effects]
        if self._listed:
            lines = (f"{place}. {choices.label(key)}" for place, key in enumerate(self._listed, 1))
            items.insert(0, EmbedField(headline="Your list, not sent yet", detail="\n".join(lines)))
        answer = self._visible_answer(self._decision)
        lines_above = (
            cap_room_note(self._league, team),
            f"Answered: {answer}. It can be changed until the league moves on."
            if answer
            else default_note(choices),
            choices.advice,
        )
        return Embed(
            title=question_text(self._league, self._decision),
            text="\n".join(filter(None, lines_above)),
            items=tuple(items),
            color=team.color if team else None,
            footer=team.name if team else "",
        )

    def _visible_answer(self, decision: Decision) -> str:
        """Return the answer so far in words. A GM's is hidden even from the commissioner."""
        if decision.answer is None:
            return ""
        if encryption.is_sealed(decision) or (decision.team and decision.gm != self._ctx.user):
            return "sealed"
        return Choices(self._league, self._ctx.rules, decision).describe_answer(decision.answer)

    def _control_id(self, verb: str) -> str:
        """Return an id that carries the decision and the list so far."""
        return self._ctx.control_id(verb, self._token, *map(short_token, self._listed))

    def _rows(self) -> list[ControlRow]:
        buttons = self._buttons()
        rows: list[ControlRow] = [
            *self._menus(),
            *(
                buttons[at : at + _BUTTONS_PER_ROW]
                for at in range(0, len(buttons), _BUTTONS_PER_ROW)
            ),
        ]
        if len(self._team_decisions) > 1:
            rows.append(self._questions_menu())
        return rows

    def _menus(self) -> list[Menu]:
        choices, menus = self._choices, []
        if not self._players or len(self._listed) == _MAX_LISTED:
            return []
        if len(choices.players) > MAX_OPTIONS:
            groups = Counter(map(position_group, choices.players))
            options = [(key, key, f"{groups[key]} to choose from") for key in sorted(groups)]
            menus.append(Menu(self._control_id("group"), "Show one position", options))
        options = [
            (short_token(player.id), choices.label(player.id), choices.effect(player.id))
            for player in self._players
        ]
        if choices.is_ranked:
            return [*menus, Menu(self._control_id("wish"), "Add a player to your list", options)]
        return [*menus, Menu(self._control_id("choose"), "Choose", options)]

    def _buttons(self) -> list[Button]:
        if self._listed:
            return [
                Button(label="Send this list", id=self._control_id("choose"), style="success"),
                Button(label="Start again", id=self._ctx.control_id("wish", self._token)),
            ]
        buttons = option_buttons(self._ctx.served.token, self._choices)[: _MAX_BUTTONS - 1]
        unanswered = [each for each in self._team_decisions if each.answer is None and each.default]
        if self._choices.team and len(unanswered) > 1:
            buttons.append(Button(label="Stand pat on the rest", id=self._control_id("pat")))
        if self._choices.can_approve_all:
            buttons.append(Button(label=APPROVE_ALL, id=self._control_id("all")))
        return buttons

    def _questions_menu(self) -> Menu:
        ordered = sorted(self._team_decisions, key=lambda each: each.answer is not None)
        options = [
            (
                decision_token(self._league, each),
                question_text(self._league, each),
                f"Answered: {answer}" if (answer := self._visible_answer(each)) else "Not answered",
            )
            for each in ordered[:MAX_OPTIONS]
        ]
        done = sum(each.answer is not None for each in ordered)
        prompt = f"All questions ({done} of {len(ordered)} answered)"
        return Menu(self._ctx.control_id("question"), prompt, options)
