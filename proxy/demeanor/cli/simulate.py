"""`demeanor simulate`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

from demeanor.cli.options import ConfigFile, Model, UpstreamUrl
from demeanor.errors import SetupError

_COLUMNS = {
    "members": "{}",
    "bot": "{}",
    "share_of_messages": "{:.0%}",
    "evenness": "{:.2f}",
    "sub_topics_covered": "{}",
    "llm_calls_per_message": "{:.2f}",
}


def _print(results: dict[str, Any]) -> None:
    console = Console(markup=False, highlight=False)
    if results["groups"]:
        table = Table(*(name.replace("_", " ") for name in _COLUMNS))
        for row in results["groups"]:
            table.add_row(*(shape.format(row[name]) for name, shape in _COLUMNS.items()))
        console.print(table)
    for name, value in results.get("replay", {}).items():
        console.print(
            f"{name.replace('_', ' ')}: {round(value, 3) if isinstance(value, float) else value}"
        )


def simulate(
    members: Annotated[
        list[int] | None, typer.Option(min=2, max=8, help="Play a group of this size; repeatable.")
    ] = None,
    messages: Annotated[int, typer.Option(min=1, help="By the members of each group.")] = 60,
    runs: Annotated[int, typer.Option(min=1, help="Of each group, with other dice.")] = 1,
    replay: Annotated[int, typer.Option(min=0, help="Replay so many real discussions.")] = 0,
    data: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="The folder with DeliData.")
    ] = None,
    analyse: Annotated[bool, typer.Option(help="Let the model analyse the rooms.")] = True,
    persona: Annotated[str | None, typer.Option(show_default="the default persona")] = None,
    upstream: UpstreamUrl = None,
    model: Model = None,
    config: ConfigFile = None,
    out: Annotated[
        typer.FileTextWrite | None,
        typer.Option(lazy=False, help="Figures and transcripts, as JSON."),
    ] = None,
) -> None:
    """Compare a persona in a room with a bot that always answers, or replay real discussions."""
    from rich.progress import Progress

    from demeanor.config import load_config
    from demeanor.simulation import delidata, groups
    from demeanor.simulation.replay import replay as play_back
    from demeanor.simulation.stage import open_stage
    from demeanor.upstreams.routing import chosen_model

    if not (members or replay) or (replay and not data):
        raise SetupError("give --members N to play a group, or --replay N with --data")
    settings, real = load_config(config), delidata.discussions(data) if data else []
    lengths = delidata.fitted_lengths(real) if real else groups.LENGTHS
    plays = [
        (n, seed, room) for n in members or () for seed in range(runs) for room in (True, False)
    ]
    results: dict[str, Any] = {"lengths": lengths, "groups": []}
    chosen = chosen_model(settings, upstream, model)
    try:
        with open_stage(settings, *chosen, persona, analyse=analyse) as stage, Progress() as bar:
            total = messages * len(plays) + sum(len(group.messages) for group in real[:replay])
            task = bar.add_task("Chatting", total=total)

            def advance() -> None:
                bar.advance(task)

            for size, seed, in_room in plays:
                played = groups.play(stage, size, messages, lengths, seed, advance, in_room=in_room)
                results["groups"].append(played)
            if replay:
                results["replay"] = play_back(stage, real[:replay], advance)
    finally:  # an interruption keeps the groups that have finished
        _print(results)
        if out:
            json.dump(results, out, indent=1)
