"""Prometheus metrics. Every label comes from a fixed set or from the operator's own files."""

from prometheus_client import CollectorRegistry, Counter, Histogram

_SECONDS = (0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.styled = Counter(
            "demeanor_styled", "Requests given a block", ["persona", "field"], registry=registry
        )
        self.skipped = Counter(
            "demeanor_skipped", "Requests given no block", ["reason"], registry=registry
        )
        self.commit_failures = Counter(
            "demeanor_commit_failures", "Turns that could not be stored", registry=registry
        )
        self.planning = Histogram(
            "demeanor_planning_seconds",
            "Time to read the user and choose the block",
            buckets=_SECONDS,
            registry=registry,
        )
