"""`demeanor persona`: list, write and check personas."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from demeanor.affect.emotions import LABELS
from demeanor.cli.options import ConfigFile, Model, UpstreamUrl
from demeanor.errors import ApiError, SetupError, quoted
from demeanor.schema import suggestion

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from demeanor.config import Config
    from demeanor.personas.library import Library
    from demeanor.tools.authoring.drafting import Draft

app = typer.Typer(help="List, write and check personas.", no_args_is_help=True)

Out = Annotated[
    Path | None,
    typer.Option(help="A persona folder.", show_default="the config's last, or my-personas"),
]

_TEMPLATE = """\
extends: {base}
description: Say who {name} is, in one line.
intensity: {intensity}  # from subtle (1) to vivid (100)
# voice: Say how {name} speaks, in one sentence.
# weights: {{anger: 0.5, amusement: 1.5}}  # how readily each feeling shows; 0 forbids it
# resting: {{joy: 0.4}}  # its mood when nothing has happened
# sheet: {name}.md  # who it is, for the system prompt
"""


class Kind(StrEnum):
    persona = "persona"
    style = "style"


def _load_library(file: Path | None, out: Path | None = None) -> tuple["Config", "Library", Path]:
    """Return the config, the persona library, and the folder to write into."""
    from demeanor.config import load_config
    from demeanor.personas.library import Library

    config = load_config(file)
    folders = list(config.personas.paths)
    out = out or (folders[-1] if folders else Path("my-personas"))
    folders = [folder for folder in folders if folder != out]
    library = Library([*folders, out] if out.is_dir() else folders)
    for fault in dict.fromkeys(library.faults.values()):
        typer.echo(f"Left out: {fault}", err=True)
    return config, library, out


def _known(name: str, known: "Mapping[str, object]", kind: str) -> str:
    if name.lower() not in known:
        raise SetupError(f"there is no {kind} {quoted(name)}; {suggestion(name, known)}")
    return name.lower()


def _print_written(written: "Sequence[Path]", config: "Config", out: Path) -> None:
    for path in written:
        print(f"Wrote {path}")
    if out.resolve() not in map(Path.resolve, config.personas.paths):
        print(
            "To serve it, put this in the config:",
            f"personas: {json.dumps({'paths': [str(out.resolve())]}, ensure_ascii=False)}",
            sep="\n",
        )


@app.command("list")
def list_(config: ConfigFile = None) -> None:
    """List the personas."""
    table = Table("Persona", "Style", "Languages", "Description", box=None, pad_edge=False)
    for name, character in sorted(_load_library(config)[1].characters.items()):
        persona, languages = character.persona, " ".join(sorted(character.style))
        table.add_row(*map(Text, (name, persona.style, languages, persona.description)))
    Console().print(table)


@app.command()
def show(name: str, config: ConfigFile = None) -> None:
    """Print a persona with all that it inherits, and the defaults that it leaves."""
    from demeanor.tools.authoring.files import as_yaml

    characters = _load_library(config)[1].characters
    character = characters[_known(name, characters, "persona")]
    settings = character.persona.model_dump(mode="json", exclude={"extends"}, exclude_none=True)
    alpha = settings["alpha"]
    if not alpha or (len(alpha) == len(LABELS) and len(set(alpha.values())) == 1):
        settings["alpha"] = character.persona.controls["alpha"]
    print(f"# {character.name} ({character.digest}) speaks {', '.join(sorted(character.style))}")
    print(as_yaml({key: value for key, value in settings.items() if value not in ({}, "")}), end="")


@app.command()
def new(
    name: str,
    extends: Annotated[str, typer.Option(help="The persona to start from.")] = "support",
    out: Out = None,
    config: ConfigFile = None,
) -> None:
    """Start a persona file."""
    from demeanor.personas.library import checked_name
    from demeanor.tools.authoring.files import persona_file, write_new

    settings, library, out = _load_library(config, out)
    name, base = checked_name(name, quoted(name)), _known(extends, library.characters, "persona")
    text = _TEMPLATE.format(
        name=name, base=base, intensity=library.characters[base].persona.intensity
    )
    _print_written(write_new(out, {f"{name}.yaml": persona_file(text)}), settings, out)


@app.command()
def check(
    path: Annotated[Path, typer.Argument(help="A persona, a style table, or a folder of them.")],
    config: ConfigFile = None,
) -> None:
    """Warn of gaps, duplicates, unreachable fields, long lines and facts.

    It fails only for a file that cannot load.
    """
    from demeanor.config import load_config
    from demeanor.tools.authoring.check import check

    personas = load_config(config).personas
    findings = check(path, personas.paths, personas.token_budget)
    for finding in findings:
        typer.echo(finding, err=finding.kind == "error")
    if any(finding.kind == "error" for finding in findings):
        raise typer.Exit(2)
    print(f"{path} loads. Warnings: {len(findings)}.")


@app.command()
def schema(kind: Annotated[Kind, typer.Argument()] = Kind.persona) -> None:
    """Print the JSON Schema of a persona file or of a style table."""
    from demeanor.tools.authoring.schemas import json_schema

    print(json.dumps(json_schema(kind), indent=1))


@app.command("import")
def import_(
    card: Annotated[Path, typer.Argument(help="A Character Card: JSON, PNG or CHARX.")],
    out: Out = None,
    name: Annotated[str | None, typer.Option(show_default="from the card")] = None,
    style: Annotated[
        str | None, typer.Option(help="Take this style's leads.", show_default="plain ones")
    ] = None,
    sheet: Annotated[bool, typer.Option(help="SillyTavern sends the card itself.")] = True,
    config: ConfigFile = None,
) -> None:
    """Make a persona from a Character Card, with no LLM."""
    from demeanor.classifier import folder, model
    from demeanor.personas.library import OFF, Library, checked_name
    from demeanor.tools.authoring.cards import read_card
    from demeanor.tools.authoring.files import write_new
    from demeanor.tools.authoring.importing import import_card, slug

    parsed_card = read_card(card)
    settings, library, out = _load_library(config, out)
    base = style and _known(style, library.styles, "style")
    if name is None:
        name = slug(parsed_card.name) or slug(card.stem) or "character"
        # A card that happens to be called Rival must not hide the shipped one.
        shipped = Library([])
        name = f"{name[:59]}-card" if name in (OFF, *shipped.characters, *shipped.styles) else name
    classifier = model.Model(folder.find_model(settings.classifier.model))
    imported = import_card(parsed_card, checked_name(name, "--name"), base, classifier, sheet=sheet)
    written = write_new(out, imported.files)
    print(f"Its voice: {imported.voice}")
    for part in imported.left_out:
        print(f"Left out: {part}.")
    _print_written(written, settings, out)


async def _write_draft(
    draft: "Draft", config: "Config", url: str | None, model: str | None
) -> None:
    from rich.progress import MofNCompleteColumn, Progress

    from demeanor.tools.authoring.drafting import PARTS
    from demeanor.upstreams.routing import background_model

    async with background_model(config, url, model) as ask:
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as bar:
            task = bar.add_task("Writing", total=len(PARTS))
            try:
                await draft.finish(
                    ask, lambda part: bar.update(task, description=part, completed=len(draft.parts))
                )
            except (SetupError, ApiError) as error:
                raise SetupError(
                    f"{error}\n{len(draft.parts)} of {len(PARTS)} parts are kept. Run the same "
                    "command to go on from there, with a stronger --model if need be."
                ) from None
            bar.update(task, description="Written", completed=len(PARTS))


@app.command()
def draft(
    name: Annotated[str, typer.Argument(help="The style's name, and its persona's.")],
    description: Annotated[str, typer.Option(help="Who speaks, and how.")] = "",
    language: Annotated[str, typer.Option(help="A code, such as en or pt.")] = "en",
    translate: Annotated[
        str | None, typer.Option(help="Translate the style's table in this language.")
    ] = None,
    out: Out = None,
    upstream: UpstreamUrl = None,
    model: Model = None,
    config: ConfigFile = None,
) -> None:
    """Have an LLM write or translate a full style table. It resumes if interrupted."""
    import asyncio

    from demeanor.personas.library import checked_name
    from demeanor.tools.authoring import files
    from demeanor.tools.authoring.drafting import Draft

    settings, library, out = _load_library(config, out)
    name, language = checked_name(name, quoted(name)), language.lower()
    if not (language.isascii() and language.isalpha() and len(language) in (2, 3)):
        raise SetupError(f"--language: {quoted(language)} is not a code such as en, pt or zh")
    if not (description.strip() or translate):
        raise SetupError("give --description to write a table, or --translate to translate one")
    source = None
    if translate:
        tables = library.styles[_known(name, library.styles, "style")]
        source = tables[_known(translate, tables, f"table of '{name}' in")]
    files.refuse_existing(out, table := files.table_path(name, language))
    work = Draft(description, language, source, out / f".{name}.{language}.draft.json")
    work.resume()
    asyncio.run(_write_draft(work, settings, upstream, model))

    texts = {table: files.table_file(f"# Model-written.\n{files.as_yaml(work.table)}")}
    if name not in library.styles and not any(out.glob(f"{name}.y*ml")):
        persona = {"description": " ".join(description.split()), "style": name}
        texts[f"{name}.yaml"] = files.persona_file(files.as_yaml(persona))
    written = files.write_new(out, texts)
    work.progress_file.unlink()
    _print_written(written, settings, out)
    styles_in_use = {character.persona.style for character in library.characters.values()}
    if f"{name}.yaml" not in texts and name not in styles_in_use:
        print(f"No persona has this style yet. Put `style: {name}` into a persona's file.")
