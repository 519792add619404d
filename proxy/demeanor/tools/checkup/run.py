"""Check each part of a deployment in turn. A fault in one part does not stop the others."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from demeanor.classifier.device import check_device
from demeanor.classifier.folder import find_model
from demeanor.classifier.model import Model
from demeanor.config import ClassifierConfig, Config
from demeanor.errors import SetupError
from demeanor.http.access import refuse_to_lend_keys
from demeanor.tokens import count_tokens
from demeanor.tools.checkup.config import CheckedConfig
from demeanor.tools.checkup.findings import Finding, errors_in
from demeanor.tools.checkup.personas import check_personas
from demeanor.tools.checkup.store import check_store
from demeanor.tools.checkup.upstreams import check_upstream


def _skipped(part: str) -> list[Finding]:
    return [Finding("skipped", f"{part}: mend the config first")]


def _check_exposure(config: Config) -> Iterator[Finding]:
    for name, upstream in config.upstreams.items():
        try:
            refuse_to_lend_keys(config.model_copy(update={"upstreams": {name: upstream}}))
        except SetupError as fault:
            yield from errors_in(fault)


def _check_classifier(config: ClassifierConfig) -> list[Finding]:
    faults, device = [], config.device
    try:
        check_device(device)
    except SetupError as fault:
        faults, device = errors_in(fault), "cpu"
    try:
        model = Model(find_model(config.model), device)
        count_tokens("This loads the vocabulary that measures a block.")
    except SetupError as fault:
        return [*faults, *errors_in(fault)]
    return faults or [Finding("ok", f"classifier: {config.model} runs on {model.provider}")]


async def _check_upstreams(checked: CheckedConfig) -> list[Finding]:
    config = checked.config
    # Beside any fault, having none may be a slip. The public default is then not called.
    meant = config.upstreams if checked.findings else config.routes
    sound = [name for name in meant if checked.is_sound("upstreams", name)]
    reports = await asyncio.gather(*(check_upstream(config, name) for name in sound))
    findings = [finding for report in reports for finding in report]
    if not sound or not checked.is_sound("upstreams"):
        findings += _skipped("other upstreams" if sound else "upstreams")
    return findings


async def check_all(file: Path | None, **flags: str | None) -> AsyncIterator[Finding]:
    checked = CheckedConfig(file, flags)
    config, is_sound = checked.config, checked.is_sound
    faults = [*checked.findings, *(_check_exposure(config) if is_sound("tenants") else ())]
    for finding in faults or [Finding("ok", f"config: {file or 'no file, so the defaults'}")]:
        yield finding
    for finding in check_personas(checked) or _skipped("personas"):
        yield finding
    has_classifier = is_sound("classifier")
    for finding in (
        _check_classifier(config.classifier) if has_classifier else _skipped("classifier")
    ):
        yield finding
    for finding in await check_store(config.store) if is_sound("store") else _skipped("store"):
        yield finding
    for finding in await _check_upstreams(checked):
        yield finding
