"""Health, metrics, and the routes that concern no one session or user."""

from typing import Annotated

from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response

from demeanor.affect.emotions import dense
from demeanor.engine.services import Services
from demeanor.errors import ApiError
from demeanor.http.bodies import json_response, read_as
from demeanor.http.guard import context
from demeanor.http.headers import checked_id
from demeanor.schema import OneOrMany

MAX_TEXTS = 2048


class Texts(BaseModel):
    input: Annotated[list[str], Field(max_length=MAX_TEXTS, fail_fast=True), OneOrMany]


def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def health(request: Request) -> Response:
    return json_response({"status": "ok"})


async def readiness(request: Request) -> Response:
    if fault := _services(request).engine.classifier.fault:
        raise ApiError(fault, status=503, code="not_ready")
    return json_response({"status": "ready"})


async def metrics(request: Request) -> Response:
    return Response(_services(request).engine.metrics.page(), media_type=CONTENT_TYPE_LATEST)


async def erase_tenant(request: Request) -> Response:
    """The tenant need not be in the config any more: removing it there erases nothing."""
    engine, name = _services(request).engine, checked_id("The name", request.path_params["name"])
    await engine.store.erasure.erase_tenant(name.lower())
    _services(request).forget(name.lower())
    return json_response({"deleted": True})


async def emotions(request: Request) -> Response:
    services, tenant = context(request)
    texts = await read_as(Texts, request, services.config.server.max_body_bytes)
    classifier = services.engine.classifier
    data = [
        {
            "scores": dense(scores := reading.emotions),
            "labels": sorted(
                (label for label in scores if scores[label] >= classifier.thresholds[label]),
                key=scores.__getitem__,
                reverse=True,
            ),
            "entities": [{"text": text, "type": kind} for text, kind in reading.names],
        }
        for reading in await classifier.read(texts.input, tenant.name)
    ]
    return json_response({"data": data})


async def personas(request: Request) -> Response:
    tenant = context(request)[1]
    data = [
        {
            "name": name,
            "description": character.persona.description,
            "style": character.persona.style,
            "voice": character.persona.voice,
            "languages": sorted(character.style),
            "intensity": character.persona.intensity,
            "motivation": character.persona.motivation,
            "controls": character.persona.controls,
            "default": name == tenant.default_persona,
        }
        for name, character in tenant.characters.items()
    ]
    return json_response({"data": data})
