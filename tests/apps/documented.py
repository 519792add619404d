"""The snippets of docs/apps.md."""

import re

from harness.proxy import ROOT

_SECTIONS = re.split(r"^#{2,3} ", (ROOT / "docs/apps.md").read_text(encoding="utf-8"), flags=re.M)


def snippets(*languages):
    """Each block in these languages, with the heading above it."""
    fence = re.compile(rf"```(?:{'|'.join(languages)})\n(.*?)```", re.DOTALL)
    return [(part.partition("\n")[0], code) for part in _SECTIONS for code in fence.findall(part)]


def snippet(heading, language):
    return dict(snippets(language))[heading]
