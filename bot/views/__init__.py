"""What people are shown of a league, built once for the terminal, the Desk and Discord.

A view is a function of the league. It reads no book, and returns text, an `Embed`, a `Post` or a
JSON document, which a front end only has to render.

- `status`: where the league stands, and what it waits for. Start here.
- `questions`, `choices`, `prompts`: an open decision, its options, and the post that asks it.
- `priorities`: which decisions and options to show first.
- `desk`, `front_page`: what those two tabs show.
- `front_office`, `roster_moves`, `receipts`: a GM's page, what a move would do, and what it did.
- `explanations`: why a front office did or did not do something.
- `trade_replies`: how an offer came out, and what a computer GM says of it.
- `standings`, `profiles`, `trades`, `pictures`: look-ups in the present season.
- `odds`, `what_if`: forecasts. They load numpy, so the other views import them lazily.
- `games`, `history`: play-by-play games, and the league's past.
- `adoption`, `layout`: what adopting a league would take from its sheet, and how that is read.
- `export`: the whole league as JSON.
- `labels`: the short texts that several of these share.
"""
