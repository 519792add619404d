"""List the operations under /api/, and build the description from the models that they use."""

import re
from functools import cache
from importlib.metadata import version
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict
from pydantic.json_schema import models_json_schema

from demeanor.engine.app_events import Event
from demeanor.engine.operations.insights import SessionsQuery, TrendsQuery, TurnsQuery
from demeanor.engine.operations.room_set_up import SetUp
from demeanor.engine.operations.snapshots import ParsedSnapshot as Snapshot
from demeanor.http.api import Texts
from demeanor.http.facts import Correction, Listing, NewFact
from demeanor.http.openapi import answers as gives
from demeanor.http.sessions import SessionRewind
from demeanor.http.users import Memory, UserEvent, UserRewind

Model = type[BaseModel]


class ChatRequest(BaseModel):
    """A request to any of the styled routes. Send its headers too."""

    model_config = ConfigDict(extra="allow")


class OfPersona(BaseModel):
    persona: str | None = None


class Operation(NamedTuple):
    summary: str
    answer: Model
    body: Model | None = None
    query: tuple[Model, ...] = (OfPersona,)


_SESSION, _USER, _ROOM = "/api/sessions/{id}", "/api/users/{id}", "/api/rooms/{id}"

OPERATIONS = {
    "POST /api/emotions": Operation("Classify texts", gives.Readings, Texts, ()),
    "POST /api/preview": Operation("Preview a request", gives.Preview, ChatRequest, ()),
    "GET /api/personas": Operation("List personas", gives.Personas, query=()),
    "GET /api/traces": Operation("List traces", gives.Traces, query=()),
    "GET /api/trends": Operation("Get totals over time", gives.Trends, query=(TrendsQuery,)),
    "GET /api/sessions": Operation("List sessions", gives.Sessions, query=(SessionsQuery,)),
    f"GET {_SESSION}": Operation("Get a session", gives.Session),
    f"DELETE {_SESSION}": Operation("Erase a session", gives.Deleted),
    f"GET {_SESSION}/turns": Operation("List turns", gives.Turns, query=(TurnsQuery,)),
    f"POST {_SESSION}/events": Operation("Report an event in a session", gives.Session, Event),
    f"POST {_SESSION}/rewind": Operation("Rewind a session", gives.Session, SessionRewind),
    f"GET {_USER}": Operation("Export a user", gives.UserExport, query=()),
    f"DELETE {_USER}": Operation("Erase a user", gives.Deleted, query=()),
    f"GET {_USER}/memory": Operation("Get memory", gives.Feelings),
    f"PUT {_USER}/memory": Operation("Replace memory", gives.Feelings, Memory),
    f"POST {_USER}/events": Operation(
        "Report an event about a user", gives.FeelingsOfPersonas, UserEvent
    ),
    f"POST {_USER}/rewind": Operation("Rewind a user", gives.Rewound, UserRewind),
    f"GET {_USER}/journal": Operation("List journal entries", gives.Journal),
    f"DELETE {_USER}/journal/{{entry}}": Operation("Delete a journal entry", gives.Deleted),
    f"GET {_USER}/facts": Operation(
        "List or search facts", gives.Facts, query=(OfPersona, Listing)
    ),
    f"POST {_USER}/facts": Operation("Add a fact", gives.Fact, NewFact),
    f"PATCH {_USER}/facts/{{fact}}": Operation("Correct or pin a fact", gives.Fact, Correction),
    f"DELETE {_USER}/facts/{{fact}}": Operation("Delete a fact", gives.Deleted),
    f"GET {_USER}/snapshot": Operation("Save a game", Snapshot, query=()),
    f"PUT {_USER}/snapshot": Operation("Restore a game", gives.Restored, Snapshot, ()),
    f"PUT {_ROOM}": Operation("Set up a room", gives.Room, SetUp, ()),
    f"GET {_ROOM}": Operation("Get a room", gives.Room, query=()),
    f"DELETE {_ROOM}": Operation("Erase a room", gives.Deleted, query=()),
    "DELETE /api/tenants/{name}": Operation(
        "Erase a tenant as the operator", gives.Deleted, query=()
    ),
}


def _parameters(path: str, queries: tuple[Model, ...]) -> list[dict[str, Any]]:
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"\{(\w+)\}", path)
    ]
    fields = (
        field for query in queries for field in query.model_json_schema()["properties"].items()
    )
    return in_path + [{"name": name, "in": "query", "schema": schema} for name, schema in fields]


@cache
def description() -> dict[str, Any]:
    used: set[Model] = {gives.Error}
    for each in OPERATIONS.values():
        used |= {each.answer, each.body or each.answer}
    references, schemas = models_json_schema(
        [(model, "validation") for model in used], ref_template="#/components/schemas/{model}"
    )

    def as_json(model: Model) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": references[model, "validation"]}}}

    paths: dict[str, dict[str, Any]] = {}
    for route, operation in OPERATIONS.items():
        method, path = route.split()
        body = (
            {"requestBody": {"required": True, **as_json(operation.body)}} if operation.body else {}
        )
        paths.setdefault(path, {})[method.lower()] = {
            "summary": operation.summary,
            "operationId": operation.summary.lower().replace(" ", "_"),
            "parameters": _parameters(path, operation.query),
            **body,
            "responses": {
                "200": {"description": "Done.", **as_json(operation.answer)},
                "default": {"description": "The message names the cause.", **as_json(gives.Error)},
            },
        }
    key = {"type": "http", "scheme": "bearer", "description": "Needed once `tenants` are set."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Demeanor", "version": version("demeanor")},
        # Relative to this document, so that it holds under any prefix.
        "servers": [{"url": ".."}],
        "security": [{"key": []}, {}],
        "paths": paths,
        "components": {"schemas": schemas["$defs"], "securitySchemes": {"key": key}},
    }
