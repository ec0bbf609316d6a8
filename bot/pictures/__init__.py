"""Graphs, brackets and pictures of moments for a phone, and a card to print for a table game.

A picture is plain data (`figures`, the place to start) until it is about to be sent. `season`,
`playoffs`, `careers` and `moments` build that data, and `drawing` turns it into a PNG. Only the
`rendering` package, which `drawing` loads on demand, imports matplotlib.
"""
