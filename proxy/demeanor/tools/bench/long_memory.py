"""One turn's time for a user with many facts and journal entries, against a user with few.

It times `prepare` and `finish` in this process, so no time on the wire flatters the ratio. Two
replicas share the store: one takes the turns, and the other changes the facts between them.
"""

import time
from base64 import b64encode
from collections.abc import Callable
from statistics import median
from typing import Any

import numpy as np
from rich.table import Table

from demeanor import Demeanor
from demeanor.errors import SetupError
from demeanor.store.snapshot_format import VERSION, Snapshot
from demeanor.tools.bench.traffic import SYSTEM, Traffic

SIZES, SAMPLES = (100, 10_000), 60
CASES = ("left alone", "changed by another replica before each turn")
# The journal is on, so that entries are recalled, but no conversation ever falls due.
_CONFIG = {
    "upstreams": {"default": {"base_url": "http://127.0.0.1:1/v1"}},
    "background": {"model": "none"},
    "journal": {"enabled": True, "pause_seconds": 10**9},
    "server": {"deadline_seconds": 600},
    "logs": {"replies": False},
}


def _snapshot(size: int, words: list[str], dimensions: int) -> Snapshot:
    """`size` facts and as many entries, of real words and with random embeddings."""
    rng = np.random.default_rng(size)

    def note(number: int, **lengths: int) -> dict[str, Any]:
        vector = rng.normal(size=dimensions)
        packed = b64encode((vector / np.linalg.norm(vector)).astype("<f2").tobytes())
        picks = {key: rng.integers(len(words), size=length) for key, length in lengths.items()}
        texts = {key: " ".join(words[n] for n in picked)[:200] for key, picked in picks.items()}
        return {"id": number, "time": time.time(), "mood": (0, 0, 0), "embedding": packed, **texts}

    facts = [note(n, text=8) | {"pinned": n < 3} for n in range(size)]
    journal = [note(n, who=8, discussed=14, relationship=8) for n in range(size)]
    personas = {"support": {"facts": facts, "journal": journal}}
    return Snapshot.model_validate({"version": VERSION, "sessions": [], "personas": personas})


async def _fill(replica: Demeanor, size: int, words: list[str]) -> None:
    services = replica.services
    [probe] = await services.classifier.read_in_bulk(["Hello"], "")

    async def receive() -> Snapshot:
        return _snapshot(size, words, probe.embedding.size)

    await services.snapshots.restore(services.tenants[""], f"holds{size}", receive)


async def _change(replica: Demeanor, user: str, text: str) -> None:
    facts, owner = replica.services.facts, (replica.services.tenants[""], user, None)
    kept, gone = [await facts.add(*owner, text[:200], None, None, ()) for _ in range(2)]
    await facts.correct(*owner, kept["id"], text[:100], None)
    await facts.delete(*owner, gone["id"])


async def _turn_ms(replica: Demeanor, user: str, said: str) -> float:
    body, started = {"messages": [SYSTEM, {"role": "user", "content": said}]}, time.perf_counter()
    turn = await replica.prepare(body, user=user, session=f"at{started}")
    await turn.finish("Fine.")
    seconds = time.perf_counter() - started
    if (turn.skipped or "").startswith(("store", "classifier", "internal")):
        raise SetupError(f"a turn for {user} failed: {turn.skipped}")
    return 1000 * seconds


async def measure(store: str, traffic: Traffic, step: Callable[[str], None]) -> dict[str, Any]:
    """`store` is a scratch one. The sizes take turns, so that a busy machine slows both alike."""
    words = " ".join(said for said, _ in traffic.turns(200)).split()
    figures: dict[str, Any] = {}
    async with (
        Demeanor.open(_CONFIG, store=store) as one,
        Demeanor.open(_CONFIG, store=store) as two,
    ):
        for size in SIZES:
            step(f"{size:,} facts and entries")
            await _fill(two, size, words)
        first = {n: await _turn_ms(one, f"holds{n}", f"Hello, number {n}.") for n in SIZES}
        figures["the first turn in a process"] = first
        for case in CASES:
            step(f"a long memory, {case}")
            times: dict[int, list[float]] = {size: [] for size in SIZES}
            for n, (said, _) in enumerate(traffic.turns(SAMPLES * len(SIZES))):
                size = SIZES[n % len(SIZES)]
                if case != CASES[0]:
                    await _change(two, f"holds{size}", f"Once said: {said}")
                times[size].append(await _turn_ms(one, f"holds{size}", said))
            figures[case] = {size: median(taken) for size, taken in times.items()}
    return figures


def table_of(figures: dict[str, dict[int, float]]) -> Table:
    table = Table(
        "A turn (ms), with facts and entries", *(f"{n:,} of each" for n in SIZES), "ratio"
    )
    for case, by_size in figures.items():
        few, many = by_size.values()
        table.add_row(case, f"{few:,.1f}", f"{many:,.1f}", f"{many / few:.2f}")
    return table
