"""Everything that imports matplotlib. Other packages draw through `bot.pictures.drawing`.

Start with `renderer`, which hands a picture to `graphs` or `brackets`. Both draw on a `canvas`.
"""
