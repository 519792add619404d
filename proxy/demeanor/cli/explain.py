"""`demeanor explain`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from demeanor.affect.emotions import Emotions, summary
from demeanor.affect.mood import mood_of
from demeanor.cli.options import ConfigFile

if TYPE_CHECKING:
    from demeanor.plan import Plan


def _rows(plan: "Plan", text: str) -> list[tuple[str, str]]:
    skipped = [("Skipped", plan.skipped)] if plan.skipped else []
    if (turn := plan.turn) is None:
        return skipped

    def of(subject: str, feeling: Emotions) -> str:
        return f"{subject}: {summary(feeling)}"

    mood = ", ".join(
        f"{axis} {value:+.2f}" for axis, value in mood_of(turn.state)._asdict().items()
    )
    hidden = [f"{line['role']} (hidden): {line['content']}" for line in plan.block.messages]
    return [
        ("Read", f"{summary(turn.user_emotion)}  (language: {turn.language})"),
        *([("Flags", ", ".join(turn.flags))] if turn.flags else []),
        ("Recall", "\n".join(of(*memory) for memory in turn.memories.items()) or "nothing"),
        ("Mix", summary(turn.reaction.feeling)),
        ("Filter", summary(turn.reaction.weighted)),
        ("Choose", turn.reaction.field + (" (faint)" if turn.reaction.faint else "")),
        *(skipped or [("Show", f"{', '.join(turn.pair_ids)}  ({plan.block.tokens} tokens)")]),
        ("Send", "\n".join([*hidden, f"user: {text}"])),
        ("Learn", "\n".join([of("state", turn.state), f"mood: {mood}"])),
        *(("", of(f"{i.subject} moves {i.rate:.0%} to", i.feeling)) for i in plan.impressions),
    ]


async def _explain(texts: list[str], persona: str | None, file: Path | None, store: str) -> None:
    from demeanor.config import CareConfig, Config, ServerConfig, load_config
    from demeanor.engine.front import Demeanor

    # Take only what shapes a block, so that no upstream or webhook of a server's config is called.
    loaded = load_config(file, store=store)
    config = Config(
        server=ServerConfig(deadline_seconds=600),
        store=store,
        personas=loaded.personas,
        classifier=loaded.classifier,
        reading=loaded.reading,
        care=CareConfig(guidance=loaded.care.guidance),
    )
    console = Console(highlight=False)
    async with Demeanor(config) as demeanor:
        messages = []
        for number, text in enumerate(texts, 1):
            messages.append({"role": "user", "content": text})
            body = {"messages": messages}
            turn = await demeanor.prepare(body, persona=persona, session="-", user="-")
            await turn.finish()
            messages.append({"role": "assistant", "content": ""})

            table = Table.grid(padding=(0, 2))
            for step, detail in _rows(turn.plan, text):
                table.add_row(Text(step, "bold"), Text(detail))
            console.rule(f"Turn {number}, {turn.headers['x-persona']}", align="left")
            console.print(table)


def explain(
    texts: Annotated[list[str], typer.Argument(metavar="TEXT...", help="Each text is one turn.")],
    persona: Annotated[str | None, typer.Option(show_default="the default persona")] = None,
    config: ConfigFile = None,
) -> None:
    """Print every step of each turn, with no LLM. Nothing is kept."""
    with TemporaryDirectory() as scratch:
        asyncio.run(_explain(texts, persona, config, f"{scratch}/explain.db"))
