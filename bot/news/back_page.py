"""What follows the stories: the standings after games, and the pictures at the marks."""

from bot.news.desk import Desk
from bot.news.gallery import picture_card
from bot.news.posts import Card
from bot.news.tables import standings_text
from bot.news.wording import phrase
from bot.pictures.playoffs import has_bracket
from engine.events import FieldSet, GamesPlayed, SeriesWon
from engine.league.league import Step

_MARKS = (Step.QUARTER, Step.HALF, Step.THREE_QUARTER)


def back_page(desk: Desk) -> tuple[Card, ...]:
    league, rules = desk.league, desk.rules
    if games := [one for each in desk.events(GamesPlayed) for one in each.games if not one.round]:
        return (Card(title=phrase("page.standings"), table=standings_text(league, games)),)
    passed_a_mark = desk.step in _MARKS and league.phase is not desk.step
    if passed_a_mark and any(game.score for game in league.schedule):
        return picture_card("race", league, rules), picture_card("odds", league, rules)
    if [*desk.events(FieldSet), *desk.events(SeriesWon)] and has_bracket(league):
        return (picture_card("bracket", league, rules),)
    return ()
