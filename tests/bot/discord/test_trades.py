"""Trades through each interface: the terminal, the Desk and Discord."""

from dataclasses import replace
from functools import partial

import pytest

from bot.service import actions
from bot.views.prompts import PHONE_SCREEN
from config.steps import Step
from engine.model.decisions import YES, Decision, Topic, Trade
from sheets.bot_tabs.desk import Control
from sheets.tabs import HISTORY, LOG, NEWS
from testing.services import (
    SHEET_ID,
    adopted_service,
    change_league,
    commissioner_cells,
    desk_text,
    read_grid,
    rows,
    tick,
    type_on_desk,
)
from testing.stand_ins.memory_book import MemoryBook
from testing.workbooks import sample_grid, with_two_teams
from tests.bot.discord.online_league import labels, visible_text


class ThreeForTwo:
    """Ann's offer of two for two, and Bob's counter, which asks for her catcher as well."""

    def __init__(self, service):
        self.service = service
        self.anns, self.bobs = (team for _, team in sorted(self.league.teams.items())[:2])
        self.hers = [self.anns.roster["SP1"], self.anns.prospects[0], self.anns.roster["C"]]
        self.his = [self.bobs.roster["SP1"], self.bobs.roster["C"]]
        self.her_two, self.her_three, self.his_two = (
            ", ".join(each.name for each in side) for side in (self.hers[:2], self.hers, self.his)
        )

    @property
    def league(self):
        return self.service.read().league

    @property
    def question(self):
        [decision] = (each for each in self.league.decisions if each.answer is None)
        return decision.id

    def owners(self):
        teams = {player.id: team and team.id for team, player in self.league.all_players()}
        return [teams[each.id] for each in (*self.hers, *self.his)]

    def assert_not_made(self):
        assert self.owners() == [self.anns.id] * 3 + [self.bobs.id] * 2

    def assert_made(self):
        assert self.owners() == [self.bobs.id] * 3 + [self.anns.id] * 2
        news = str(rows(self.service, NEWS))
        assert all(each.name in news for each in (*self.hers, *self.his))
        assert sum("Traded" in row for row in rows(self.service, HISTORY)) == 5


def journals(service):
    grid = read_grid(service, lambda title: title in (NEWS, LOG, HISTORY))
    return [tab.rows() for tab in grid.tabs.values()]


@pytest.fixture
def deal():
    """The trade, in a commissioner's own workbook, between two GMs who are known by name."""
    book = MemoryBook(with_two_teams(sample_grid("lived-in")), spreadsheet_id=SHEET_ID)
    service = adopted_service(book, env={"secret": "hush"}, caps="none")
    deal = ThreeForTwo(service)
    for team, person in ((deal.anns, "Ann"), (deal.bobs, "Bob")):
        service.transact(partial(actions.assign, team=team.id, person=person))
    return deal


def test_a_countered_three_for_two_is_approved_and_undone_in_the_terminal(
    deal, commish, monkeypatch
):
    monkeypatch.setenv("COMMISH_SECRET", "hush")
    monkeypatch.setenv("COMMISH_BOOK", "league.xlsx")
    monkeypatch.setattr("bot.cli.books.open_book", lambda *_: deal.service.book)
    before, told = commissioner_cells(deal.service), journals(deal.service)
    commish("propose", deal.anns.name, deal.her_two, deal.his_two)
    assert "countered your offer" in commish(
        "counter", deal.bobs.name, deal.his_two, deal.her_three
    )
    assert f"It waits for {deal.anns.name}" in " ".join(commish("trades").replace("│", "").split())
    assert "Approve this trade?" in commish("answer", deal.question, "yes")
    deal.assert_not_made()
    assert journals(deal.service) == told
    commish("answer", deal.question, "yes")
    deal.assert_made()
    commish("undo")
    deal.assert_not_made()
    assert commissioner_cells(deal.service) == before
    assert "withdrew it" in commish("withdraw", deal.bobs.name, deal.anns.name)
    assert not deal.league.trades


def test_a_countered_three_for_two_is_approved_and_undone_on_the_desk(deal):
    service, before = deal.service, commissioner_cells(deal.service)

    def fill_in(cells):
        for label, value in cells.items():
            type_on_desk(service, label, value)
        tick(service)
        return desk_text(service)

    def make_move(team, move, players):
        typed = {"For the team": team.name, "Move": move, "Players": players}
        return fill_in(typed | {"Make the move": True})

    assert "Al Smith, Bo Diaz for Cy Ott), and" in make_move(
        deal.anns, "Offer a trade", deal.her_two
    )
    make_move(deal.anns, "Offer a trade", f"{deal.her_two} for {deal.his_two}")
    make_move(deal.bobs, "Counter an offer", f"{deal.his_two} for {deal.her_three}")
    assert "Approve this trade?" in fill_in({deal.question: "Agree"})
    deal.assert_not_made()
    fill_in({deal.question: "Approve"})
    deal.assert_made()
    fill_in({Control.UNDO: True})
    deal.assert_not_made()
    assert commissioner_cells(service) == before


@pytest.fixture
def online(start_league):
    league = start_league(Step.MARKET, caps="none", approve_trades=True)
    league.ann, league.bob = league.add_gm(0), league.add_gm(1)
    return league


def test_a_countered_three_for_two_is_approved_and_undone_in_discord(online):
    deal, ann, bob = ThreeForTwo(online.service), online.ann, online.bob
    page = online.ask("gm propose", give=deal.her_two, get=deal.his_two, by=ann)
    online.press(page, "Make the offer", by=ann)
    assert "Only the GM" in online.refusal(online.press(online.inbox(bob)[-1], "Counter", by=ann))
    page = online.press(online.inbox(bob)[-1], "Counter", by=bob)
    assert "Make the offer" not in labels(page)  # until he has changed something
    page = online.pick(page, deal.anns.name, deal.hers[2].name, by=bob)
    online.press(page, "Make the offer", by=bob)
    [question] = (each for each in online.inbox(ann) if "Agree" in labels(each))
    online.press(question, "Agree", by=ann)
    deal.assert_not_made()
    online.press(online.inbox()[-1], "Approve")
    deal.assert_made()
    assert "The trade is made" in visible_text(online.inbox(bob)[-1])
    online.press(online.ask("commish undo"), "Take it back")
    deal.assert_not_made()


def test_an_offer_of_four_for_four_fits_a_phone_and_names_everyone(start_league):
    online = start_league(Step.MARKET, teams=2, caps="flat")
    ann, bob = online.add_gm(0), online.add_gm(1)
    hers, his = (
        [online.team(place).roster[slot].name for slot in ("C", "SS", "CF", "CL")]
        for place in (0, 1)
    )
    page = online.ask("gm propose", give=", ".join(hers), get=", ".join(his), by=ann)
    online.press(page, "Make the offer", by=ann)
    prompt = online.inbox(bob)[-1]
    assert len(text := visible_text(prompt)) <= PHONE_SCREEN
    assert all(words in text for words in (*hers, *his, "Cap room", "Team Grade"))
    assert "Only the GM" in online.refusal(online.press(prompt, "Details", by=ann))
    assert "Trade value" in visible_text(online.press(prompt, "Details", by=bob))


def open_computers_trades(work):
    """Open five trades between the last two teams, and one with the first, which Ann has taken."""
    anns, *_, one, other = (team for _, team in sorted(work.league.teams.items()))
    anns.human_gm = "Ann"
    pairs = [(anns, "CL"), *((one, slot) for slot in ("C", "SS", "CF", "SP1", "RP1"))]
    for team, slot in pairs:
        trade = Trade.between(team.id, [team.roster[slot].id], other.id, [other.roster[slot].id])
        work.league.trades.append(trade)
        work.league.decisions.append(Decision(topic=Topic.APPROVE, subject=trade.id))
    consent = Decision(topic=Topic.CONSENT, team=anns.id, subject=work.league.trades[0].id)
    work.league.decisions.append(replace(consent, answer=YES))


@pytest.mark.parametrize("interface", ["Discord", "Desk"])
def test_the_computers_trades_are_approved_all_at_once(start_league, interface):
    online = start_league(Step.MARKET, caps="none", approve_trades=True)
    change_league(online.service, open_computers_trades)
    anns, *others = online.league.trades
    [prompt] = (each for each in online.inbox() if "Make your choices" in labels(each))
    assert len(visible_text(prompt)) <= PHONE_SCREEN
    if interface == "Desk":
        type_on_desk(online.service, f"approve-{others[0].id}", "Approve all")
        tick(online.service)
    else:
        page = online.press(prompt, "Make your choices")
        assert "Approve all" not in labels(page)  # since Ann's comes first
        online.press(online.pick(page, "All questions", 1), "Approve all")
    assert online.league.trades == [anns]


def test_a_refusal_is_told_to_the_two_gms_and_to_nobody_else(online):
    deal, ann, bob = ThreeForTwo(online.service), online.ann, online.bob
    told = journals(online.service)
    page = online.ask("gm propose", give=deal.her_two, get=deal.his_two, by=ann)
    online.press(page, "Make the offer", by=ann)
    assert deal.hers[0].name not in online.ask("gm trades", by=online.discord.add_member()).text
    online.press(online.inbox(bob)[-1], "Refuse", by=bob)
    assert f"{deal.bobs.name} refused it" in visible_text(online.inbox(ann)[-1])

    computer = online.team(2)
    star = max(computer.roster.values(), key=lambda player: player.salary)
    page = online.ask("gm propose", give=deal.anns.roster["RP4"].name, get=star.name, by=ann)
    reply = online.press(page, "Make the offer", by=ann).text
    assert f"No deal. {computer.gm.name} of {computer.name} says" in reply
    assert star.name in reply
    assert journals(online.service) == told


def test_a_gm_shops_a_player_and_asks_a_price(online, monkeypatch):
    ann, closer = online.ann, online.team(0).roster["CL"]
    online.ask("gm block", players=closer.name, by=ann)
    assert closer.name in online.ask("gm trades", by=online.bob).text
    online.ask("gm block", players="nobody", by=ann)
    assert closer.name not in online.ask("gm trades", by=online.bob).text

    monkeypatch.setattr("engine.front_office.proposals.open_talks", lambda *_: "Trade talks 6+6")
    wanted = online.team(2).roster["RP1"]
    page = online.ask("gm ask", players=wanted.name, by=ann)
    assert "They agree" in online.press(page, "Make the offer", by=ann).text
    assert "withdrew it" in online.ask("gm withdraw", by=ann).text
    assert not online.league.trades
