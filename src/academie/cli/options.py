"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

CorpusOption = Annotated[
    Path | None,
    typer.Option("--corpus", metavar="DIR", help="An edition other than the bundled one."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Write only JSON to standard output.")]
SeedOption = Annotated[int, typer.Option(metavar="S", help="The same seed, the same result.")]
EffortOption = Annotated[
    int, typer.Option(metavar="N", min=1, max=1000, help="Search and play N times as much.")
]
DealsOption = Annotated[
    int, typer.Option(metavar="N", min=0, help="Deals to play to measure the effect; 0 for none.")
]
SaveOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Save each test deal there, for 'replay'.")
]
