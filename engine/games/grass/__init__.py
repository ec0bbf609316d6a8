"""When The Grass Was Real, by Brien Martin and Ted Turocy.

An at-bat is a series of three-dice rolls. The first is on the PITCH? chart, which gives a batted
ball or a *key pitch* (HBP?, BB?, K? or WP/PB?). A result that ends in "?" names the chart to roll
on next, and a *matrix* of two ratings picks that chart's column. The count holds at most one ball
and one strike. A roll of 111 or 666 is "!", an unusual play. *Presence* is the clutch rating.

Start with `rules`, then `at_bat`.

    rules       the rule set: loads the charts and makes the cards
    at_bat      resolves a plate appearance, by way of the next five modules
    pitches     key pitches and the count
    grounders   ground balls and bunts
    flies       balls in the air
    running     extra bases
    steals      stolen bases
    pitching    a pitcher's fatigue
    state       what those modules share during a game, and the roll on a chart
    park        the ballpark and the wind
    cards       a player's ratings
    checks      the check numbers of real players and real seasons
    seasons     fits the charts to a real season
    own_cards   cards that a league types in
    charts      the models of config/games/grass
    columns     the parser for a three-dice chart
"""
