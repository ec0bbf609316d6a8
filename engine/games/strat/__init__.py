"""Strat-style position charts, behind a three-dice card roll of our own.

The first die picks a column: 1 to 3 on the batter's card, or 4 to 6 on the pitcher's. The other
two pick a row, and a d20 settles a *split* cell. What a cell says is a *reading*, such as
"gbA(SS)". An *X chance* is a reading that tests a fielder, by a d20 on the *X chart* for his
range. A runner on third plays *safe*, or is *loose* and breaks for home on a ground ball.

Start with `rules`, then `at_bat`.

    rules       the rule set: loads the charts and makes the cards
    at_bat      resolves a plate appearance, a steal or a bunt, and tires the pitcher
    infield     positioning, holding runners, and ground balls
    outfield    tagging up, and extra bases on hits
    readings    what a card or an X chart can say
    cards       a player's card, derived from his grades
    own_cards   cards that a league types in
    charts      the models of config/games/strat
"""
