"""Saved games: take a snapshot of all that is held about a person, and restore one."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import ValidationError

from demeanor.engine.forgetting import Forgetting
from demeanor.engine.operations.owners import check_writable, overtaken
from demeanor.engine.parts import Parts
from demeanor.engine.tenants import Tenant
from demeanor.errors import ApiError
from demeanor.recall.index import Vector
from demeanor.store.snapshot_format import Snapshot
from demeanor.yamlfile import problems

# For handlers, which may not import the store.
ParsedSnapshot = Snapshot


def _bad(cause: str) -> ApiError:
    return ApiError(f"The snapshot was not restored. {cause}", code="invalid_snapshot")


def parse_snapshot(body: bytes | bytearray) -> Snapshot:
    """Slow for a large one, so call it off the event loop."""
    try:
        return Snapshot.model_validate(json.loads(body))
    except ValidationError as error:
        raise _bad("; ".join(problems(error))) from None
    except json.JSONDecodeError as error:
        raise _bad(f"It is not valid JSON: {error}") from None
    except (ValueError, RecursionError):
        raise _bad("It is not JSON in UTF-8, or is nested too deeply.") from None


def _saved_embeddings(snapshot: Snapshot, dimensions: int) -> dict[str, Vector]:
    embeddings = {}
    for place, note in snapshot.notes():
        if note.embedding:
            whole = len(note.embedding) == 2 * dimensions
            vector = np.frombuffer(note.embedding if whole else b"", "<f2").astype(np.float32)
            # It is all zeros for a language that the classifier cannot read.
            if not whole or (vector.any() and not abs(float(vector @ vector) - 1) < 0.1):
                raise _bad(f"{place}.embedding: is damaged; leave it out, and it is made anew")
            embeddings[note.text] = vector
    return embeddings


@dataclass(frozen=True, slots=True)
class Snapshots:
    parts: Parts
    forgetting: Forgetting

    async def save(self, tenant: Tenant, user: str) -> dict[str, Any]:
        return await self.parts.store.snapshots.save(tenant.name, user)

    async def _check_allowed(self, tenant: Tenant, user: str, snapshot: Snapshot) -> None:
        turns = (turn for session in snapshot.sessions for turn in session.turns)
        if any(p.memories for p in snapshot.personas.values()) or any(t.draft for t in turns):
            check_writable(tenant)
        # What a persona learnt outlives its file, so a snapshot may name one that is gone.
        store = self.parts.store
        held = await store.snapshots.personas_in_sessions(tenant.name, user)
        held.update(await store.memory.personas(tenant.name, user))
        for name in sorted({*snapshot.personas, *(s.persona for s in snapshot.sessions)} - held):
            tenant.character(name)

    async def _embeddings(self, tenant: Tenant, snapshot: Snapshot) -> dict[str, Vector]:
        classifier = self.parts.classifier
        if not (texts := {note.text for _, note in snapshot.notes()}):
            return {}
        [probe] = await classifier.read_in_bulk(["How long is an embedding?"], tenant.name)
        embeddings = await asyncio.to_thread(_saved_embeddings, snapshot, probe.embedding.size)
        missing = list(texts - embeddings.keys())
        readings = await classifier.read_in_bulk(missing, tenant.name)
        return embeddings | {t: r.embedding for t, r in zip(missing, readings, strict=True)}

    async def restore(
        self, tenant: Tenant, user: str, receive: Callable[[], Awaitable[Snapshot]]
    ) -> dict[str, int]:
        """Gives how much of each kind was restored. An erasure during `receive` stops it."""
        store = self.parts.store
        mark, snapshot = await store.tombstones.mark(), await receive()
        await self._check_allowed(tenant, user, snapshot)
        embeddings = await self._embeddings(tenant, snapshot)
        if not await store.snapshots.restore(tenant.name, user, snapshot, embeddings, mark):
            raise overtaken()
        self.forgetting.user(tenant.name, user)
        personas = snapshot.personas.values()
        return {
            "sessions": len(snapshot.sessions),
            "facts": sum(len(persona.facts) for persona in personas),
            "entries": sum(len(persona.journal) for persona in personas),
        }
