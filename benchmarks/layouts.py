"""Play the sample league in every layout, and in layouts drawn at random.

python -m benchmarks.layouts samples [--only 04] [--seasons 2]
"""

from tempfile import TemporaryDirectory

import typer

from testing.checks import layouts
from testing.stand_ins.sheets import SheetsStandIn

app = typer.Typer(pretty_exceptions_enable=False)


@app.command()
def samples(only: str = "", games: int = 20, seasons: int = 1) -> None:
    """Play each sample layout into the next spring, as a file and through the Sheets stand-in."""
    for layout in (each for each in layouts.LAYOUTS if each.startswith(only)):
        with TemporaryDirectory() as folder, SheetsStandIn(validate=False) as google:
            books = [layouts.as_sheet(layout, google)]
            if layout != layouts.WITH_PICTURES:
                books.append(layouts.as_file(layout, folder))
            for book in books:
                layouts.assert_reads_as_the_truth(layout, book)
                layouts.play(layout, book, games, seasons)
        typer.echo(f"{layout}: reads back equal after every step")


if __name__ == "__main__":
    app()
