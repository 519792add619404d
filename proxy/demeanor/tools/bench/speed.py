"""The same requests through each server, in alternating rounds so that noise falls on all alike."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from demeanor.tools.bench.load import Tally, play, quantile_ms
from demeanor.tools.bench.servers import KEY, OPERATOR_KEY, Server
from demeanor.tools.bench.traffic import Traffic

DIRECT, DEMEANOR, LITELLM = "no proxy", "Demeanor", "LiteLLM"
ROUNDS = 3
CONNECTIONS = 16
LONG_STREAM = 250

Figures = dict[str, Any]


async def compare(
    servers: Mapping[str, Server], traffic: Traffic, requests: int, step: Callable[[str], None]
) -> dict[str, Figures]:
    tallies: dict[tuple[str, str], Tally] = defaultdict(Tally)
    cpu: Counter[tuple[str, str]] = Counter()
    megabytes = dict.fromkeys(servers, 0.0)

    async def phase(name: str, turns: int, connections: int, **options: Any) -> None:
        step(name)
        conversations = traffic.conversations(max(turns, 1), **options)
        for target, server in servers.items():
            before = server.cpu_seconds()
            await play(server.url, KEY, conversations, connections, tallies[target, name])
            cpu[target, name] += round(1e6 * (server.cpu_seconds() - before))
            megabytes[target] = max(megabytes[target], server.megabytes())

    await phase("warm-up", requests // 20, CONNECTIONS)
    await phase("warm-up", 4, 1, stream=True, max_tokens=2)
    for _ in range(ROUNDS):
        await phase("one connection", requests // 3 // ROUNDS, 1)
        await phase("many connections", requests // ROUNDS, CONNECTIONS)
        await phase("short streams", requests // 15 // ROUNDS, 1, stream=True, max_tokens=1)
    await phase(
        "long streams", requests // 100, CONNECTIONS, stream=True, max_tokens=LONG_STREAM + 1
    )

    def each(target: str, name: str) -> float:
        return cpu[target, name] / max(len(tallies[target, name].latencies), 1)

    def first_word(target: str) -> float:
        return quantile_ms(tallies[target, "short streams"].firsts, 0.5) or float("nan")

    figures: dict[str, Figures] = {}
    for target, server in servers.items():
        one, many = tallies[target, "one connection"], tallies[target, "many connections"]
        figures[target] = {
            "median_ms": quantile_ms(one.latencies, 0.5),
            "p99_ms": quantile_ms(one.latencies, 0.99),
            "requests_per_second": len(many.latencies) / many.seconds,
            "loaded_p99_ms": quantile_ms(many.latencies, 0.99),
            "unserved": sum(
                (t.unserved for (to, _), t in tallies.items() if to == target), Counter()
            ),
        }
        if target != DIRECT:
            figures[target] |= {
                "cpu_ms_per_request": each(target, "many connections") / 1000,
                "first_token_added_ms": first_word(target) - first_word(DIRECT),
                "cpu_us_per_chunk": (each(target, "long streams") - each(target, "short streams"))
                / LONG_STREAM,
                "megabytes": megabytes[target],
                "start_seconds": server.start_seconds,
            }
    metrics = servers[DEMEANOR].call("GET", "/metrics", key=OPERATOR_KEY)
    for lost in re.findall(r"^demeanor_commit_failures_total (\d+)", metrics, re.MULTILINE):
        figures[DEMEANOR]["unserved"] += Counter({"not stored": int(lost)})
    return figures
