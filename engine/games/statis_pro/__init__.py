"""Statis-Pro Baseball Advanced, by Derrick Beckner, after the game by Jim Barnes.

The game has no dice. Each reading comes from the next Fast Action Card (FAC) of a deck. A plate
appearance draws a PB number, which says whose card to read, and then an RN to read on it.

The game's own terms:

    PB        2 to 12. Inside the pitcher's PB range, his card is read; outside it, the batter's
    ladder    the PB ranges from best to worst. Stuff and fatigue move a pitcher along it
    stuff     a pitcher's form on the day, from great to terrible
    RN        a random number in base 8, from 11 to 88
    BD, CD, Z in place of a PB number: clutch batting, clutch defense, or an unusual play
    Cht       a batter's type, such as RP (right-handed, power), which picks his outs from a FAC
    OBR, SP   running on a batted ball, and stealing
    SAC, H&R  bunting, and the hit and run
    CD, E, T  a fielder's clutch defense, errors and throwing arm
    SR, RR    a pitcher's stamina points as a starter, and as a reliever
    red mark  a note on one card that changes a result from the other player's card
    2ST       a red mark: a strikeout on the pitcher's card is only two strikes
    XBH       a single on a pitcher's card that may become an extra-base hit
    (32)      a bracketed number, which stands only if the next RN is even

Start with `rules`, then `at_bat` and `pitches`.

    rules       the rule set: loads the charts and makes the cards
    at_bat      resolves a plate appearance: asks the managers, then calls on the next five
    pitches     the PB draw, the two cards, and BD, CD and Z plays
    fielding    outs and errors
    running     extra bases
    steals      stolen bases
    bunts       bunts
    pitching    a pitcher's stuff, stamina and rest
    state       what those modules share during a game
    deck        the Fast Action Cards
    cards       a player's card, with its numbers from `columns` and its text from `card_text`
    own_cards   cards that a league types in
    charts      the models of config/games/statis_pro
    codes       the RNs, and the results on cards and charts
"""
