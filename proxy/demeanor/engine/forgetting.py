"""After an erasure, drop the words that this process holds in memory."""

from dataclasses import dataclass

from demeanor.classifier.service import Classifier
from demeanor.engine.analyst import Analyst
from demeanor.signals.traces import Traces


@dataclass(frozen=True, slots=True)
class Forgetting:
    classifier: Classifier
    traces: Traces
    analyst: Analyst | None

    def session(self, tenant: str, session: str) -> None:
        self.traces.forget(tenant, session=session)

    def room(self, tenant: str, room: str) -> None:
        self.traces.forget(tenant, room=room)
        if self.analyst:
            self.analyst.forget(tenant, room)

    def user(self, tenant: str, user: str | None) -> None:
        """With no user, the whole tenant."""
        self.classifier.forget(tenant)
        self.traces.forget(tenant, user=user)
        if self.analyst:
            self.analyst.forget(tenant)
