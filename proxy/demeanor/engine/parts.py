"""The long-lived parts that planning a turn works with."""

from dataclasses import dataclass

from demeanor.classifier.service import Classifier
from demeanor.config import Config
from demeanor.engine.moderation import Moderation
from demeanor.engine.notebook import Notebook
from demeanor.signals.metrics import Metrics
from demeanor.store import Store
from demeanor.text.reader import Reader


@dataclass(frozen=True, slots=True)
class Parts:
    config: Config
    classifier: Classifier
    store: Store
    metrics: Metrics
    reader: Reader
    moderation: Moderation | None
    notebook: Notebook
