"""A character sheet: Markdown, with optional front matter."""

import re
from pathlib import Path

from pydantic import BaseModel

from demeanor import yamlfile
from demeanor.errors import SetupError


class FrontMatter(BaseModel):
    """Other keys are allowed: the editors that write front matter add their own."""

    short: str | None = None


def read_sheet(path: Path) -> tuple[str, str]:
    """Return a sheet's full text and its short one: `short`, or else the first paragraph."""
    text, front = yamlfile.read_text(path).strip(), FrontMatter()
    if re.match(r"---[ \t]*\n", text):
        end = re.search(r"\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", text)
        if not end:
            raise SetupError(f"{path}: the front matter never ends; close it with a line of ---")
        front = yamlfile.validate(FrontMatter, yamlfile.parse_yaml(text[: end.start()], path), path)
        text = text[end.end() :].strip()
    if not text:
        raise SetupError(f"{path}: the sheet is empty; describe the character")
    prose = (part for part in re.split(r"^#.*$|\n\s*\n", text, flags=re.MULTILINE) if part.strip())
    return text, (front.short or next(prose, text)).strip()
