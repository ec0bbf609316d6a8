"""Everything that imports matplotlib. Other packages reach it through `bot.pictures.drawing`.

Start with `renderer`, which hands a picture to `graphs` or `brackets`. Both draw on a `canvas`.
"""
