"""`demeanor simulate`."""

import json
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from demeanor.cli.options import (
    BodyOptions,
    ConfigFile,
    JudgeModel,
    JudgeUpstream,
    Model,
    OutFolder,
    UpstreamUrl,
    body_options,
    chosen_names,
    reported,
)
from demeanor.errors import SetupError


def simulate(
    customers: Annotated[
        int | None,
        typer.Option(min=0, help="Play so many of each temper.", show_default="3, if nothing else"),
    ] = None,
    judge_model: JudgeModel = None,
    judge_upstream: JudgeUpstream = None,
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
    option: BodyOptions = None,
    config: ConfigFile = None,
    out: OutFolder = Path("demeanor-simulation"),
) -> None:
    """Have a model play customers or a group, or replay real discussions, against a persona."""
    from rich.progress import Progress

    from demeanor.config import load_config
    from demeanor.personas.library import Library
    from demeanor.tools.evaluation.ledger import Ledger
    from demeanor.tools.evaluation.stage import open_stage
    from demeanor.tools.simulation import customers as shoppers
    from demeanor.tools.simulation import delidata, groups
    from demeanor.tools.simulation.chat import Bot
    from demeanor.tools.simulation.judge import Judge
    from demeanor.tools.simulation.replay import replay as play_back
    from demeanor.tools.simulation.report import report
    from demeanor.upstreams.routing import chosen_model

    if replay and not data:
        raise SetupError("--replay needs --data, the folder with DeliData")
    if customers is None:
        customers = 0 if members or replay else 3
    settings, options = load_config(config), body_options(option)
    characters = Library(settings.personas.paths).raise_any_faults().characters
    name, *_ = chosen_names("--persona", [persona or settings.personas.default], characters)
    chosen = chosen_model(settings, upstream, model)
    judging = chosen_model(settings, judge_upstream or upstream, judge_model or model)
    recorded, ledger = delidata.discussions(data) if data else [], Ledger(out)
    lengths = delidata.fitted_lengths(recorded) if recorded else groups.LENGTHS
    plays = [
        (n, seed, room) for n in members or () for seed in range(runs) for room in (True, False)
    ]
    results: dict[str, Any] = {"model": chosen[1], "persona": name, "lengths": lengths, "notes": []}
    results |= {"customers": None, "groups": [], "replay": None}
    uncooled = {shoppers.UNCOOLED: json.dumps({"extends": name, "cool_down": False})}

    with ExitStack() as stack:
        stage_context = open_stage(settings, *chosen, options, analyse=analyse, personas=uncooled)
        stage = stack.enter_context(stage_context)
        stack.enter_context(reported(out, results["notes"], partial(report, results, out)))
        bar = stack.enter_context(Progress())
        if customers:
            judge_stage = stage
            if judging != chosen:
                judge_stage = stack.enter_context(open_stage(settings, *judging, options))
            judge = Judge(judge_stage, ledger)
            advance = partial(bar.advance, bar.add_task("Customers", total=3 * customers))
            results["customers"] = {"judge": judge.examined(), "chats": (chats := [])}
            for chat in shoppers.play(stage, judge, ledger, name, customers, advance):
                chats.append(chat)

        # A room has state, so a group chat cannot be resumed: the ledger keeps only whole ones.
        bot = Bot(stage, name, analyse)
        setting = [chosen[1], options, analyse, characters[name].digest, repr(settings.rooms)]
        for size, seed, in_room in plays:
            advance = partial(bar.advance, task := bar.add_task(f"Group of {size}", total=messages))
            play = partial(
                groups.play, bot, size, messages, lengths, seed, advance, in_room=in_room
            )
            key = [*setting, size, messages, lengths, seed, in_room]
            results["groups"].append(ledger.answer(key, play))
            bar.update(task, completed=messages)
        if replay:
            advance = partial(
                bar.advance, bar.add_task("Discussions", total=len(recorded[:replay]))
            )
            results["replay"] = play_back(bot, recorded[:replay], ledger, setting, advance)
