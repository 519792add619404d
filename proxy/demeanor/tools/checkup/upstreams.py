"""See that an upstream answers, takes its key, and has the models that Demeanor itself calls.

No text is sent, so no token is spent.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from difflib import get_close_matches
from urllib.parse import quote

from demeanor.config import Config
from demeanor.errors import SetupError, quoted
from demeanor.tools.checkup.findings import Finding, errors_in
from demeanor.tools.checkup.probe import Answer, Probe, listing_address
from demeanor.upstreams.hosts import is_azure
from demeanor.upstreams.routing import make_upstream

_REFUSED = (401, 403)
_NO_SUCH_ROUTE = (404, 405, 501)


def _own_models(config: Config, name: str) -> dict[str, str | None]:
    """The models that Demeanor calls on this upstream with no client's key, by config section."""
    uses = {"background": config.background, "care.moderation": config.care.moderation}
    return {section: use.model for section, use in uses.items() if use and use.upstream == name}


def _model_names(answer: Answer) -> list[str] | None:
    with suppress(LookupError, TypeError):
        listed = answer.json
        models = listed if isinstance(listed, list) else listed["data"] or []
        return [str(model["id"]) for model in models]
    return None


async def _about_listing(probe: Probe, answer: Answer, is_public: bool) -> Finding:
    """What the answer to `GET /models` says of the address and the key."""
    where, status, has_key = probe.where, answer.status, bool(probe.config.api_key)
    wrong_address = "check `base_url`, which usually ends in /v1"
    if status == 200 and _model_names(answer) is None:
        return Finding("error", f"{where}: its answer is not a list of models; {wrong_address}")
    if status == 200 and has_key and is_public:
        return Finding("ok", f"{where}: answers, but also with no key, so the key is untested")
    if status == 200:
        return Finding("ok", f"{where}: answers{', and accepts the key' if has_key else ''}")
    if status in _REFUSED and not has_key:
        return Finding("ok", f"{where}: answers; it has no `api_key`, so each client needs a key")
    if status in _REFUSED and b"api.model.read" in answer.body:
        return Finding("warning", f"{where}: knows the key, but the key may not list the models")
    if status in _REFUSED:
        return Finding("error", f"{where}: refused the key ({status}); replace `api_key`")
    if status == 429:
        return Finding("warning", f"{where}: answered 429; check the account's rate and quota")
    if 300 <= status < 400:
        return Finding("error", f"{where}: redirects ({status}); give the final `base_url`")
    if status not in _NO_SUCH_ROUTE:
        return Finding("error", f"{where}: answered {status}; check it, `base_url` and `api_key`")
    # A server that has this route refuses the method or the key, rather than the path.
    if (await probe.ask("GET", "chat/completions")).status == 404:
        return Finding("error", f"{where}: has neither models nor chat (404); {wrong_address}")
    return Finding("warning", f"{where}: answers, but lists no models, so the key is untested")


async def _about_model(probe: Probe, field: str, model: str, names: list[str] | None) -> Finding:
    # Azure is called by a deployment's name, which its list does not have.
    if names is None or is_azure(probe.config):
        return Finding("warning", f"{field}: could not confirm that {quoted(model)} exists")
    model = model.removeprefix(f"{probe.config.provider}/")
    # Gemini lists `models/NAME`, and Ollama `NAME:latest`.
    found = not {model, f"models/{model}", f"{model}:latest"}.isdisjoint(names)
    if not found:  # an alias is not listed, but can be looked up
        one = (await probe.ask("GET", f"models/{quote(model, safe='')}")).json
        found = isinstance(one, dict) and "model" in (one.get("object"), one.get("type"))
    if found:
        return Finding("ok", f"{field}: '{probe.name}' has {quoted(model)}")
    nearest = ", ".join(map(quoted, get_close_matches(model, names, n=3, cutoff=0))) or "none"
    return Finding(
        "error", f"{field}: '{probe.name}' has no {quoted(model)}; its nearest are: {nearest}"
    )


async def _about_moderation_route(probe: Probe) -> Finding:
    # A request with no input is refused by a server that has the route.
    if (await probe.ask("POST", "moderations")).status in _NO_SUCH_ROUTE:
        advice = "name an upstream that has"
        return Finding("error", f"care.moderation: '{probe.name}' has no /moderations; {advice}")
    return Finding("ok", f"care.moderation: '{probe.name}' has /moderations")


async def _ask_about(probe: Probe, own_models: dict[str, str | None]) -> AsyncIterator[Finding]:
    keyless = await probe.ask("GET", "models", with_key=False)
    answer = await probe.ask("GET", "models") if probe.config.api_key else keyless
    yield (about := await _about_listing(probe, answer, is_public=keyless.status == 200))
    if about.level == "error":
        return
    # With a `provider`, litellm may find a key in the environment.
    needs_key = answer.status in _REFUSED and not (probe.config.api_key or probe.config.provider)
    names = _model_names(answer) if answer.status == 200 else None
    for section, model in own_models.items():
        if needs_key:
            advice = f"add `api_key` to upstreams.{probe.name}"
            yield Finding("error", f"{section}: these calls carry no client's key; {advice}")
            continue
        if section == "care.moderation":
            yield await _about_moderation_route(probe)
        if model:
            yield await _about_model(probe, f"{section}.model", model, names)


async def check_upstream(config: Config, name: str) -> list[Finding]:
    upstream, findings = config.routes[name], []
    try:
        if upstream.provider:
            # Refuses a provider that litellm lacks. Its import would hold up the other probes.
            await (await asyncio.to_thread(make_upstream, name, upstream)).close()
        if address := listing_address(upstream):
            probe = Probe(name, upstream, address)
            async for finding in _ask_about(probe, _own_models(config, name)):
                findings.append(finding)
            return findings
        untested = "it"
        if upstream.base_url:
            await Probe(name, upstream, upstream.base_url).ask("GET", "", with_key=False)
            untested = "its key and models"
        message = f"upstreams.{name}: only a real request can test {untested}; send one"
        return [Finding("warning", message)]
    except SetupError as fault:
        return [*findings, *errors_in(fault)]
