"""How teams choose their players in a new league's draft (2.1.4, Appendix D).

Start with `drafter`, which makes one pick for a computer GM. It follows the team's profile
(`profiles`), which asks for types of player (`player_types`) among those still available
(`board`). The board uses `supply` to keep enough hitters for everyone. `engine.phases.draft` runs
the rounds, and reports them as `events`.

Three words are kept apart here. A slot is a place on a roster, such as SP3 or LF. A position is a
slot without its number, such as SP or LF. A group is a position with the outfield as one, OF.
"""
