"""`demeanor eval`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from demeanor.cli.options import (
    BodyOptions,
    ConfigFile,
    JudgeModel,
    JudgeUpstream,
    Model,
    OutFolder,
    Split,
    UpstreamUrl,
    body_options,
    chosen_names,
    reported,
)

# The personas that are evaluated by default: one for each shipped style.
SHIPPED = ("support", "companion", "rival", "kiosk")


def evaluate(
    upstream: UpstreamUrl = None,
    model: Model = None,
    persona: Annotated[
        list[str] | None,
        typer.Option(help="Repeatable; they share the cases.", show_default=", ".join(SHIPPED)),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            file_okay=False,
            help="A folder of real dialogues, as JSONL.",
            show_default="a few built-in ones",
        ),
    ] = None,
    split: Annotated[Split, typer.Option(help="Tune on dev; report on test.")] = Split.test,
    cases: Annotated[
        int, typer.Option(min=1, max=10_000, help="For each target; other figures get a third.")
    ] = 120,
    conversations: Annotated[int, typer.Option(min=0, help="Of 20 turns, for each arm.")] = 5,
    arm: Annotated[list[str] | None, typer.Option(help="Only this; repeatable.")] = None,
    suite: Annotated[list[str] | None, typer.Option(help="Only this; repeatable.")] = None,
    parallel: Annotated[int, typer.Option(min=1, max=32, help="Requests at once.")] = 1,
    judge_model: JudgeModel = None,
    judge_upstream: JudgeUpstream = None,
    option: BodyOptions = None,
    config: ConfigFile = None,
    out: OutFolder = Path("demeanor-eval"),
) -> None:
    """Measure what a persona does to a model's replies, beside plainer ways to the same end."""
    from rich.progress import Progress

    from demeanor.config import load_config
    from demeanor.personas.library import Library
    from demeanor.tools.evaluation.arms import ARMS
    from demeanor.tools.evaluation.judging import ReplyJudge
    from demeanor.tools.evaluation.ledger import Ledger
    from demeanor.tools.evaluation.material import load_material
    from demeanor.tools.evaluation.report import report
    from demeanor.tools.evaluation.run import ALL_SUITES, Run
    from demeanor.tools.evaluation.stage import open_stage
    from demeanor.tools.evaluation.subjects import Subject
    from demeanor.upstreams.routing import chosen_model

    arms = chosen_names("--arm", arm or list(ARMS), ARMS)
    suites = chosen_names("--suite", suite or ALL_SUITES, ALL_SUITES)
    settings, options = load_config(config), body_options(option)
    chosen, library = chosen_model(settings, upstream, model), Library(settings.personas.paths)
    names = chosen_names("--persona", persona or SHIPPED, library.raise_any_faults().characters)
    material, ledger = load_material(data, split), Ledger(out)
    subjects = [Subject(library.characters[name]) for name in names]
    variants = {name: text for s in subjects for name, text in s.variant_files().items()}
    judging = chosen_model(settings, judge_upstream or upstream, judge_model or model)

    with ExitStack() as stack:
        stage = judge_stage = stack.enter_context(
            open_stage(settings, *chosen, options, personas=variants)
        )
        if judging != chosen:
            judge_stage = stack.enter_context(open_stage(settings, *judging, options))
        judge = ReplyJudge(judge_stage, ledger)
        run = Run(
            stage, judge, ledger, material, subjects, arms, suites, cases, conversations, parallel
        )
        with reported(out, run.notes, lambda: report(run, out)), Progress() as bar:
            run.go(bar)
