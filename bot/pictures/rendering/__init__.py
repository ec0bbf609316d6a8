"""Everything that imports matplotlib. Other packages draw through `bot.pictures.drawing`.

Start with `renderer`, which hands a picture to `graphs`, `brackets`, `table_cards` or `moments`.
They draw on a `canvas`, with the shared `colors` and `emblems`.
"""
