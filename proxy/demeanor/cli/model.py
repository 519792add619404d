"""`demeanor model`: train, evaluate and export classifiers."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from demeanor.cli.options import Split, needs_extra
from demeanor.errors import SetupError

app = typer.Typer(help="Train, evaluate and export classifiers.", no_args_is_help=True)

Data = Annotated[
    Path,
    typer.Option(exists=True, file_okay=False, help="The public data sets; see the model card."),
]
Authored = Annotated[
    Path, typer.Option(exists=True, file_okay=False, help="The project's model-labelled data.")
]


@contextmanager
def _reading_data() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise SetupError(
            f"{error.filename} is missing; the model card says what --data holds"
        ) from None


@app.command()
def train(
    data: Data,
    authored: Authored = Path("models/data"),
    out: Annotated[Path, typer.Option(help="Where the model goes.")] = Path("build/model"),
    work: Annotated[
        Path,
        typer.Option(help="Checkpoints. A rerun goes on from them; delete them to start anew."),
    ] = Path("build/training"),
    start: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            file_okay=False,
            help="A model of this recipe that has no flags yet. Training goes on from it.",
        ),
    ] = None,
) -> None:
    """Train the classifier and write it as int8 ONNX."""
    with needs_extra("train"):
        from demeanor.tools.training import recipe
    with _reading_data():
        recipe.train(data, authored, work, out, start)
    print(f"Wrote {out}.")


@app.command()
def evaluate(
    data: Data,
    authored: Authored = Path("models/data"),
    model: Annotated[str, typer.Option(help="`bundled`, a folder or a Hub id.")] = "bundled",
    split: Annotated[Split, typer.Option(help="Use dev for anything but a report.")] = Split.test,
    compare: Annotated[bool, typer.Option(help="Time it against XLM-R base, in torch.")] = True,
) -> None:
    """Print the figures of the model card."""
    from demeanor.classifier.folder import find_model

    with needs_extra("evaluate"):
        from demeanor.tools.training.evaluate import report
    with _reading_data():
        for row in report(find_model(model), data, authored, split, compare):
            print(row, flush=True)


@app.command()
def export(
    source: Annotated[str, typer.Argument(metavar="HF_ID_OR_FOLDER")],
    out: Annotated[Path | None, typer.Option(show_default="NAME-onnx")] = None,
) -> None:
    """Export a 28-label checkpoint to int8 ONNX, and check it against the original."""
    with needs_extra("export"):
        from demeanor.tools.training.export import export
    out = out or Path(f"{Path(source).resolve().name}-onnx")
    exact, small = export(source, out)
    print(f"Scores differ from the original's by at most {exact:.4f} (float), {small:.4f} (int8).")
    print(f"To use it, put this in the config:\nclassifier:\n  model: {out.resolve()}")
