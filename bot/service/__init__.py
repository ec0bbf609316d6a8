"""The service: every way to read or change a league, whoever asks.

The terminal, the Desk tab, the scheduler and Discord all hand an action to a `LeagueService`.

- `transaction`: read, act, plan, recheck, commit, post. Start here.
- `planning`: what a transaction or a preview works out before anything is written.
- `league_service`: what callers use, such as `transact`, `preview` and `tick`.
- `actions`: one function for each thing that can be asked.
- `snapshot`, `working_copy`, `results`: what a transaction reads, changes and returns.
- `saving`, `history`, `game_records`: the cells that a change writes.
- `editions`, `polls`, `table_notices`: a step's news, its polls, and the games that it waits for.
- `desk_boxes`, `pages`: the boxes that a tick obeys, and the front page and latest news.
- `desk`, `clock`, `status`, `prompts`: the Desk tab, the timetable, and who is being waited for.
- `desk_moves`: the Desk's form for a GM's moves.
- `receipts`: what each GM is told in private of how his decisions came out.
- `replies`, `gm_changes`: GMs' answers by direct message, and a team that changes hands.
- `interviews`, `why`: the questions that start a league, and the reasons for its moves.
- `late_edits`, `local_note`, `previews`: an edit that met a save, and what a run remembers locally.
- `looks`, `room`: what `serve` watches between ticks, and how a book is kept small.
- `notices`, `outbox`: the posts that are not news, and those that are still unsent.
- `encryption`, `archive`: sealed answers, and the cache for look-ups.
"""
