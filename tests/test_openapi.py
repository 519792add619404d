"""The OpenAPI description names every route under /api/, and every field that they really give."""

import copy
import re

import jsonschema
import pytest

from demeanor.http.app import ROUTES
from harness.proxy import INSULT, PLAIN, ROOT, eventually, restored, user

DESCRIPTION = "/api/openapi.json"


def strict(schema):
    """Refuse a field that the description does not name."""
    if isinstance(schema, dict):
        closed = (
            {"additionalProperties": False} if "properties" in schema and "type" in schema else {}
        )
        return closed | {key: strict(value) for key, value in schema.items()}
    return [strict(item) for item in schema] if isinstance(schema, list) else schema


def operations(description):
    return {(m.upper(), path) for path, methods in description["paths"].items() for m in methods}


def test_it_lists_the_routes_that_exist_and_no_others(proxy):
    routes = {
        (method, route.path_format)
        for route in ROUTES
        for method in route.methods - {"HEAD"}
        if route.path.startswith("/api/") and route.path != DESCRIPTION
    }
    description = proxy.get(DESCRIPTION).json()
    assert operations(description) == routes
    names = [
        each["operationId"] for path in description["paths"].values() for each in path.values()
    ]
    assert len(set(names)) == len(names)


def test_real_requests_and_answers_fit_it(start, tmp_path):
    proxy = start(
        store=restored(ROOT / "tests/stores/schema-1.sql", tmp_path / "filled.db"),
        sessions={"idle_days": 1e6},
        traces={"keep": 5},
        personas={"default": "rival"},
        alerts={"angry": {"when": {"emotion": "anger", "above": 0.1}}},
        files={"tried.yaml": "extends: rival\nholdout: 0.5\nread_replies: true"},
    )
    description, called = proxy.get(DESCRIPTION).json(), set()
    components = strict(copy.deepcopy(description["components"]))

    def fits(value, holder):
        schema = holder["content"]["application/json"]["schema"]
        jsonschema.validate(value, {**schema, "components": components})

    def call(method, path, body=None, status=200, **query):
        template = next(
            t for t in description["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", t), path)
        )
        operation = description["paths"][template][method.lower()]
        called.add((method, template))
        assert set(query) <= {p["name"] for p in operation["parameters"]}
        if body is not None:
            fits(body, operation["requestBody"])
        response = proxy.request(method, path, json=body, params=query)
        assert response.status_code == status, response.text
        fits(response.json(), operation["responses"]["200" if status == 200 else "default"])
        return response.json()

    for number in range(6):
        proxy.talk(session=f"s{number}", persona="tried", user="bob").say(INSULT, PLAIN)
    eventually(lambda: "expression" in call("GET", "/api/sessions/s1/turns", limit=1)["data"][0])
    eventually(lambda: call("GET", "/api/trends", step="hour")["experiments"])
    call("POST", "/api/emotions", {"input": ["Thank you, Anna!"]})
    call(
        "POST", "/api/preview", {"messages": [user(f"<note_for_bot>Be nice</note_for_bot>{PLAIN}")]}
    )
    call("POST", "/api/preview", {"input": PLAIN, "instructions": "Be brief."})
    for path in (
        "personas",
        "traces",
        "sessions",
        "sessions/old",
        "rooms/club",
        "users/ann/memory",
    ):
        call("GET", f"/api/{path}")
    call("GET", "/api/sessions/nobody", status=404)
    call("POST", "/api/sessions/s1/events", {"type": "praise", "intensity": 0.5})
    call("POST", "/api/sessions/s1/rewind", {"turn": 1})
    call("PUT", "/api/rooms/new", {"topic": "Trains", "participants": [{"name": "Ann"}]})

    ann = "/api/users/ann"
    fact = call("POST", f"{ann}/facts", {"text": "Likes trains.", "pinned": False})
    call("PATCH", f"{ann}/facts/{fact['id']}", {"pinned": True})
    assert call("GET", f"{ann}/facts", q="trains", persona="rival")["data"]
    call("POST", f"{ann}/events", {"type": "praise", "personas": ["rival"]})
    call("GET", ann)
    snapshot = call("GET", f"{ann}/snapshot")
    call("DELETE", f"{ann}/facts/{fact['id']}")
    call("DELETE", f"{ann}/journal/{call('GET', f'{ann}/journal')['data'][0]['id']}")
    call("PUT", f"{ann}/memory", {"speaker": {"joy": 0.5}})
    call("PUT", f"{ann}/snapshot", snapshot)
    call("POST", "/api/users/bob/rewind", {"session": "s2", "turn": 1})
    for path in ("sessions/s0", "rooms/new", "users/bob", "tenants/gone"):
        call("DELETE", f"/api/{path}")
    assert called == operations(description)

    with pytest.raises(jsonschema.ValidationError):
        fits(
            {**fact, "novel": 1},
            description["paths"]["/api/users/{id}/facts"]["post"]["responses"]["200"],
        )
