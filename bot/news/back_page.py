"""What follows the stories: the standings after games, and the pictures at the marks."""

from bot.messages.posts import Embed
from bot.news.desk import Desk
from bot.pictures.playoffs import has_bracket
from bot.text.wording import phrase
from bot.views.pictures import picture_card
from bot.views.standings import standings_text
from config.steps import Step
from engine.events import FieldSet, GamesPlayed, SeriesWon

_MARKS = (Step.QUARTER, Step.HALF, Step.THREE_QUARTER)


def back_page(desk: Desk) -> tuple[Embed, ...]:
    league, rules = desk.league, desk.rules
    if games := [one for each in desk.events(GamesPlayed) for one in each.games if not one.round]:
        return (Embed(title=phrase("page.standings"), table=standings_text(league, games)),)
    passed_a_mark = desk.step in _MARKS and league.phase is not desk.step
    if passed_a_mark and any(game.score for game in league.schedule):
        return picture_card("race", league, rules), picture_card("odds", league, rules)
    if [*desk.events(FieldSet), *desk.events(SeriesWon)] and has_bracket(league):
        return (picture_card("bracket", league, rules),)
    return ()
