"""Real group discussions, from DeliData (Karadzhov, Stafford and Vlachos, 2023)."""

import csv
import math
import statistics
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from demeanor.errors import SetupError

TOPIC = "Which of four cards must be turned over to test a rule about letters and numbers"


@dataclass
class Discussion:
    participants: list[str] = field(default_factory=list)
    messages: list[tuple[str, str]] = field(default_factory=list)


def discussions(data: Path) -> list[Discussion]:
    found: dict[str, Discussion] = defaultdict(Discussion)
    path = next(filter(Path.is_file, (data / "delidata/delidata.tsv", data / "delidata.tsv")), None)
    if path is None:
        raise SetupError(
            f"--data: {data} has no delidata/delidata.tsv; docs/rooms.md says where it is"
        )
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                group, text = found[row["group_id"]], (row["original_text"] or "").strip()
                if row["message_type"] == "INITIAL":
                    names = text.partition("&&")[0].split(",")
                    group.participants = [name for name in names if name != "SYSTEM"]
                elif row["message_type"] == "MESSAGE" and text:
                    group.messages.append((row["origin"], text))
    except (KeyError, ValueError, csv.Error) as error:
        raise SetupError(f"{path} is not DeliData's table ({error!r})") from None
    if not (spoken := [group for group in found.values() if group.messages]):
        raise SetupError(f"{path} holds no messages")
    return spoken


def fitted_lengths(groups: list[Discussion]) -> tuple[float, float]:
    """Fit a log-normal to the words per message. Return the mean and spread of their logs."""
    logs = [math.log(len(text.split())) for group in groups for _, text in group.messages]
    return statistics.fmean(logs), statistics.pstdev(logs)
