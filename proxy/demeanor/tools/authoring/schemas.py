"""JSON Schemas of the files that writers edit, so that an editor can complete and explain them."""

from typing import Any

from pydantic import BaseModel

from demeanor.affect.persona import Persona
from demeanor.block.style import StyleTable

SCHEMAS: dict[str, type[BaseModel]] = {"persona": Persona, "style": StyleTable}

# A file needs one of these keys, or `extends`.
_NEEDS_ONE_OF = {"persona": ("style", "voice"), "style": ("fields",)}

_HELP = {
    "extends": "Start from this one, and list only what differs.",
    "description": "One line, shown in lists.",
    "style": "Its leads and voice: plain, warm, formal, ironic, or a folder under styles/.",
    "voice": "How it speaks, in a sentence. A persona needs only this, or a style.",
    "block": "retake replays the last exchanges in the mood; pairs shows the style's examples.",
    "with_tools": "decide-first lets the model decide on tools with no block, at a second call.",
    "fallback_language": "The table to use when there is none in the user's language.",
    "intensity": "From subtle (1) to vivid (100). 0 shows no style.",
    "motivation": "-1 avoids contact, 1 is brief, 2 takes the initiative.",
    "fiction": "The user's fear is part of the story.",
    "refuses_advances": "A romantic advance cools it.",
    "sheet": "A Markdown file that is added to the system prompt.",
    "holdout": "The share of sessions that get no hidden block, for an A/B test.",
    "read_replies": "Classify its own replies too, which gives each turn an expression.",
    "alpha": "From keeping its own manner (0) to adapting to the user (1).",
    "beta": "How much memory counts.",
    "weights": "How readily each reaction shows. 0 forbids it.",
    "redirects": "Show one reaction as another.",
    "threshold": "A weaker reaction shows as neutral.",
    "appraisal": "What each emotion of the user's stirs (above 0) or soothes (below 0).",
    "events": "The same, for events that an app reports.",
    "resting": "The mood that it starts from and returns to.",
    "reactivity": "How far one turn moves its mood.",
    "recovery": "How far it returns to rest each turn.",
    "half_life_minutes": "How fast it returns to rest between turns.",
    "cool_down": "Stop a mood from spiralling.",
    "feelings": "What it already feels about things, by name.",
    "memory": "How fast it learns and forgets.",
    "fields": "What each of the persona's own feelings sounds like.",
    "leads": "Short sentences that show the feeling, and read well before any answer.",
    "manner": "The words for the feeling, to follow 'you are'.",
    "warmups": "Fact-free exchanges with no mood, for when there is none to replay.",
    "cue": "A short instruction, added to the first hidden user line.",
    "opening": "A few words that begin each hidden reply.",
    "closing": "A few words that follow the carried end of the real reply.",
    "motivation pairs": "Example exchanges for avoiding contact, being brief and leading.",
    "notes": "The exchange around a recalled journal entry.",
}


def json_schema(kind: str) -> dict[str, Any]:
    schema = SCHEMAS[kind].model_json_schema()
    of_fields = schema["$defs"].get("StyleField", {}).get("properties", {})
    for name, entry in (*schema["properties"].items(), *of_fields.items()):
        key = "motivation pairs" if (kind, name) == ("style", "motivation") else name
        if key in _HELP:
            entry["description"] = _HELP[key]
    for model in (schema, *schema["$defs"].values()):
        model["additionalProperties"] = False
    # No one key is required, since it may come from the file that is extended.
    schema.pop("required", None)
    schema["anyOf"] = [{"required": [key]} for key in (*_NEEDS_ONE_OF[kind], "extends")]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
