"""The docs' links lead somewhere, and the reference names every command and setting."""

import re

import pytest
import typer.main

from demeanor.affect.persona import Persona
from demeanor.cli import app
from demeanor.config import Config
from harness.proxy import ROOT

PAGES = [ROOT / "README.md", ROOT / "models/README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_broken(link, page):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return not target.exists() or (anchor and anchor not in anchors(target))


def commands(group, name="demeanor"):
    for word, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} {word}")
        else:
            yield f"{name} {word}", command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if is_broken(link, page)] == []


def test_every_command_is_listed_with_its_flags():
    usages = prose(ROOT / "docs/configuration.md").partition("## Commands\n\n")[2]
    usages = re.split(r"\n {4}(?=demeanor)", usages.partition("\n\n")[0])
    for name, command in commands(typer.main.get_command(app)):
        [usage] = [text for text in usages if text.startswith(f"{name} ")]
        listed = set(re.findall(r"--[\w-]+", usage.replace("--no-", "--")))
        flags = {flag for param in command.params for flag in param.opts if flag.startswith("--")}
        assert listed == flags, name


@pytest.mark.parametrize(("schema", "page"), [(Config, "configuration"), (Persona, "personas")])
def test_every_top_level_key_is_listed(schema, page):
    text = prose(ROOT / f"docs/{page}.md")
    assert [key for key in schema.model_fields if not re.search(rf"`{key}[.`]", text)] == []
