"""A GM's or the commissioner's private page for one decision, with a menu of their others.

A ranked list grows in its controls' ids and is saved only when it is sent. So a half-made list
outlives a restart, and never closes the market as the last answer.
"""

from collections import Counter
from collections.abc import Sequence

from bot.discord.context import CommandContext
from bot.messages.button_ids import decision_token, short_token
from bot.messages.embeds import MAX_FIELDS
from bot.messages.posts import Button, Embed, EmbedField, Post
from bot.posting.outgoing import MAX_OPTIONS, ControlRow, Menu
from bot.service import encryption
from bot.views.choices import Choices, group_of
from bot.views.prompts import option_buttons, purse, silence
from bot.views.questions import asked
from bot.views.trades import trade_embed
from engine.model.decisions import Decision

MOST_WISHES = 8  # as many as an id holds

_BUTTONS_A_ROW, _MOST_BUTTONS = 5, 10
_MEN_DESCRIBED = 5


class Window:
    def __init__(
        self, ctx: CommandContext, decision: Decision, wishes: Sequence[str] = (), group: str = ""
    ) -> None:
        """`wishes` are the tokens of the players listed so far. `group` narrows those on offer."""
        self._visit = ctx
        self._league = ctx.league
        self._decision = decision
        self._choices = choices = Choices(self._league, ctx.rules, decision)
        self._key = decision_token(self._league, decision)
        self._wishes = choices.named(wishes)
        self._men = [
            player
            for player in choices.men
            if group in ("", group_of(player)) and player.id not in self._wishes
        ][:MAX_OPTIONS]
        self._others = [each for each in self._league.decisions if each.team == decision.team]

    async def open(self, note: str = "") -> None:
        cards = [self._card()]
        if trade := self._choices.trade:
            league, rules = self._league, self._visit.rules
            cards.append(await self._visit.slowly(lambda: trade_embed(league, rules, trade)))
        deadline = None if self._visit.receipt.status.paused else self._decision.deadline
        await self._visit.present(Post(cards=tuple(cards), deadline=deadline), self._rows(), note)

    def _card(self) -> Embed:
        choices, team = self._choices, self._choices.team
        described = [*(player.id for player in self._men[:_MEN_DESCRIBED]), *choices.plain]
        items = [
            EmbedField(headline=choices.label(option), detail=effect)
            for option in described[: MAX_FIELDS - 1]
            if (effect := choices.effect(option))
        ]
        if self._wishes:
            lines = (f"{place}. {choices.label(key)}" for place, key in enumerate(self._wishes, 1))
            items.insert(0, EmbedField(headline="Your list, not sent yet", detail="\n".join(lines)))
        given = self._answer(self._decision)
        lines_above = (
            purse(self._league, team),
            f"Answered: {given}. It can be changed until the league moves on." if given else "",
            "" if given else silence(choices),
            choices.advice,
        )
        return Embed(
            title=asked(self._league, self._decision),
            text="\n".join(filter(None, lines_above)),
            items=tuple(items),
            colour=team.color if team else None,
            footer=team.name if team else "",
        )

    def _answer(self, decision: Decision) -> str:
        """A GM's answer is shown to that GM alone, and not even to the commissioner."""
        if decision.answer is None:
            return ""
        secret, team = self._visit.served.office.env.secret, self._choices.team
        opened = encryption.unseal(decision, secret.get_secret_value() if secret else "")
        if encryption.is_sealed(opened) or (team and team.human_gm != self._visit.user):
            return "sealed"
        return Choices(self._league, self._visit.rules, decision).said(str(opened.answer))

    def _control(self, verb: str) -> str:
        return self._visit.control(verb, self._key, *map(short_token, self._wishes))

    def _rows(self) -> list[ControlRow]:
        buttons = self._buttons()
        rows: list[ControlRow] = [
            *self._menus(),
            *(buttons[at : at + _BUTTONS_A_ROW] for at in range(0, len(buttons), _BUTTONS_A_ROW)),
        ]
        if len(self._others) > 1:
            rows.append(self._other_questions())
        return rows

    def _menus(self) -> list[Menu]:
        choices, menus = self._choices, []
        if not self._men or len(self._wishes) == MOST_WISHES:
            return []
        if len(choices.men) > MAX_OPTIONS:
            groups = Counter(map(group_of, choices.men))
            offers = [(key, key, f"{groups[key]} to choose from") for key in sorted(groups)]
            menus.append(Menu(self._control("group"), "Show one position", offers))
        offers = [(short_token(m.id), choices.label(m.id), choices.effect(m.id)) for m in self._men]
        verb, prompt = (
            ("wish", "Add a man to your list") if choices.ranked else ("choose", "Choose")
        )
        return [*menus, Menu(self._control(verb), prompt, offers)]

    def _buttons(self) -> list[Button]:
        if self._wishes:
            return [
                Button(label="Send this list", id=self._control("choose"), style="success"),
                Button(label="Start again", id=self._visit.control("wish", self._key)),
            ]
        buttons = option_buttons(self._visit.served.token, self._choices)[: _MOST_BUTTONS - 1]
        unanswered = [each for each in self._others if each.answer is None and each.default]
        if self._choices.team and len(unanswered) > 1:
            buttons.append(Button(label="Stand pat on the rest", id=self._control("pat")))
        return buttons

    def _other_questions(self) -> Menu:
        ordered = sorted(self._others, key=lambda each: each.answer is not None)
        offers = [
            (
                decision_token(self._league, each),
                asked(self._league, each),
                f"Answered: {given}" if (given := self._answer(each)) else "Not answered",
            )
            for each in ordered[:MAX_OPTIONS]
        ]
        done = sum(each.answer is not None for each in ordered)
        prompt = f"All questions ({done} of {len(ordered)} answered)"
        return Menu(self._visit.control("question"), prompt, offers)
