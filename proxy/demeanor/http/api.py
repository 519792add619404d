"""Health, metrics, and the routes that concern no one session or user."""

from typing import Annotated

from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from demeanor.affect.emotions import dense
from demeanor.affect.flags import in_order
from demeanor.classifier.model import Reading
from demeanor.engine.options import checked_id
from demeanor.errors import ApiError
from demeanor.http.bodies import json_bytes, json_response, read_as, sized_work
from demeanor.http.context import context, services_of, tenant_of
from demeanor.http.passthrough import while_connected
from demeanor.schema import OneOrMany

MAX_TEXTS = 2048
# About the size of one text's scores.
_ANSWER_BYTES = 2000


class Texts(BaseModel):
    input: Annotated[list[str], Field(max_length=MAX_TEXTS, fail_fast=True), OneOrMany]


async def health(request: Request) -> Response:
    return json_response({"status": "ok"})


async def readiness(request: Request) -> Response:
    if fault := services_of(request).classifier.fault:
        raise ApiError(fault, status=503, code="not_ready")
    return json_response({"status": "ready"})


async def metrics(request: Request) -> Response:
    return Response(services_of(request).metrics.page(), media_type=CONTENT_TYPE_LATEST)


async def erase_tenant(request: Request) -> Response:
    name = checked_id("The name", request.path_params["name"])
    await services_of(request).users.erase_tenant(name.lower())
    return json_response({"deleted": True})


async def emotions(request: Request) -> Response:
    services, tenant = context(request)
    texts = (await read_as(Texts, request, services.config.server.max_body_bytes)).input
    classifier, readings = services.classifier, None
    async with while_connected(request.receive):
        readings = await classifier.read_in_bulk(texts, tenant.name)
    if readings is None:
        raise ClientDisconnect

    def described(reading: Reading) -> dict[str, object]:
        scores = reading.emotions
        over = (label for label in scores if scores[label] >= classifier.thresholds[label])
        return {
            "scores": dense(scores),
            "labels": sorted(over, key=scores.__getitem__, reverse=True),
            "flags": in_order(reading.flags),
            "unread": reading.unread,
            "entities": [{"text": text, "type": kind} for text, kind in reading.names],
        }

    def answer() -> bytes:
        return b'{"data": [%s]}' % b", ".join(json_bytes(described(r)) for r in readings)

    body = await sized_work(request, len(texts) * _ANSWER_BYTES, answer)
    return Response(body, media_type="application/json")


async def personas(request: Request) -> Response:
    tenant = tenant_of(request)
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
