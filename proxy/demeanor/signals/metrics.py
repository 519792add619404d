"""Prometheus metrics. Every label comes from a fixed set or from the operator's own files."""

import os
from collections.abc import Callable
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

# Where prometheus-client has several workers keep their numbers.
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_SECONDS = (0.0005, 0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10, 60)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()

        def counter(name: str, meaning: str, *labels: str) -> Callable[..., Counter]:
            return cache(
                Counter(f"demeanor_{name}", meaning, labels, registry=self._registry).labels
            )

        self.styled = counter("styled", "Requests given a block", "persona", "field")
        self.skipped = counter("skipped", "Requests given no block", "reason")
        self.flags = counter("flags", "Messages that were flagged", "persona", "flag")
        self.moderations = counter("moderations", "Calls for a second opinion", "outcome")
        self.group_turns = counter(
            "group_turns", "Turns in an A/B test", "persona", "group", "user_emotion"
        )
        self.user_emotions = counter(
            "user_emotions", "Turns, by the user's strongest emotion", "persona", "user_emotion"
        )
        self.alerts = counter("alerts", "Turns on which an alert rule fired", "rule")
        self.webhooks = counter("webhooks", "Attempts to deliver an alert", "rule", "outcome")
        self.shown = counter(
            "read_replies",
            "Replies read, by whether they showed the field",
            "persona",
            "field",
            "shown",
        )
        self.unread_replies = counter("unread_replies", "Replies that went unread", "reason")
        self.commit_failures = Counter(
            "demeanor_commit_failures", "Turns that could not be stored", registry=self._registry
        )
        self.replies = counter("replies", "Replies on the styled routes", "upstream", "status")
        self.tokens = counter("tokens", "Prompt tokens, by kind", "upstream", "kind")
        self.second_calls = counter(
            "second_calls", "Replies that `decide-first` asked for a second time", "upstream"
        )
        self.room_acts = counter("room_acts", "What personas did with rooms' messages", "act")
        self.room_analyses = counter("room_analyses", "Calls that analysed a room", "outcome")
        stages = Histogram(
            "demeanor_stage_seconds",
            "Time that a request spent on each stage",
            ["stage"],
            buckets=_SECONDS,
            registry=self._registry,
        )
        self.stages = cache(stages.labels)

    def page(self) -> bytes:
        if SHARED_FOLDER not in os.environ:
            return generate_latest(self._registry)
        everyone = CollectorRegistry()
        MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
        return generate_latest(everyone)
