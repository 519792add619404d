"""`extends`, partial tables, and the `demeanor persona` commands that need no card."""

import json
import re

import jsonschema
import pytest
import yaml

from demeanor import resources
from demeanor.affect.emotions import HOSTILE, LABELS
from demeanor.block.style import RELATED, STRENGTHS
from demeanor.errors import SetupError
from demeanor.personas.library import Library
from demeanor.tools.authoring.check import check
from demeanor.tools.authoring.drafting import PARTS
from demeanor.tools.authoring.schemas import json_schema
from harness.proxy import INSULT, PLAIN, command, eventually
from harness.upstream import completion


def table(*fields, **more):
    def cell(field):
        return [{"user": "Well?", "assistant": f"Of {field}, {word}."} for word in ("one", "two")]

    given = {field: {"mild": cell(field), "closing": "So."} for field in fields}
    return yaml.safe_dump({"fields": given, **more})


def written(folder, files):
    for name, text in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return folder


def loaded(folder, files):
    return Library([written(folder, files)]).raise_any_faults().characters


def test_extends_overrides_a_few_things_and_keeps_the_rest(tmp_path):
    known = loaded(
        tmp_path,
        {
            "a.yaml": "extends: Mid\nweights: {ANGER: 0.5}\nalpha: {joy: 0.1}\n"
            "intensity:\nmemory: {shared: true}",
            "mid.yaml": "extends: rival\nalpha: 0.9\nintensity: 80\nmemory: {fade_per_day: 0.5}",
            "calm.yaml": "extends: tutor\nredirects: {anger: anger}",
            "bare.yaml": "extends: tutor\nsheet: ''",
            "support.yaml": "extends: support\nmotivation: 1",
            "sunny.yaml": "extends: support\nredirects: {surprise: Joy}",
        },
    )
    assert known["sunny"].persona.may_show("joy") and not known["support"].persona.may_show("joy")
    heir = known["a"].persona
    assert (heir.style, heir.intensity, heir.weights) == (
        "ironic",
        80,
        {"anger": 0.5, "annoyance": 1.5},
    )
    assert (heir.alpha["joy"], heir.alpha["fear"]) == (0.1, 0.9)
    assert (heir.memory.shared, heir.memory.fade_per_day) == (True, 0.5)
    assert (known["calm"].sheet, known["bare"].sheet) == (known["tutor"].sheet, "")
    assert known["calm"].persona.may_show("anger") and not known["calm"].persona.may_show("disgust")
    assert (known["support"].persona.motivation, known["support"].persona.redirects["fear"]) == (
        1,
        "caring",
    )


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.yaml": "extends: rivel"}, "did you mean 'rival'"),
        ({"a.yaml": "extends: [rival, kiosk]"}, "extends: there is no persona"),
        ({"a.yaml": "extends: a"}, "circle"),
        ({"a.yaml": "intensity: 5"}, "style: is missing; add it, or say how it speaks in `voice`"),
        ({"styles/a/en.yaml": "fields: {neutral: {manner: x}}"}, "give it `leads`"),
        ({"a.yaml": "extends: b", "b.yaml": "extends: c", "c.yaml": "extends: b"}, "circle"),
        ({"a.yaml": "extends: rival\nweights: {joy: 1, Joy: 2}"}, "twice"),
        ({"a.yaml": "extends: support\nweights: {caring: 0}"}, "a.yaml: redirects"),
        ({"styles/a/en.yaml": "extends: b", "styles/b/en.yaml": "extends: a"}, "circle"),
        ({"styles/a/pl.yaml": "extends: warm"}, "no file for 'pl'"),
    ],
)
def test_a_wrong_extends_names_its_cause(tmp_path, files, message):
    with pytest.raises(SetupError, match=message):
        loaded(tmp_path, files)


def test_an_edit_to_a_parent_reaches_its_heir_unless_it_is_broken(start, caplog):
    proxy = start(files={"heir.yaml": "extends: base", "base.yaml": "style: warm"})
    (proxy.personas / "base.yaml").write_text("style: warm\nintensity: 100")
    eventually(lambda: len(proxy.chat(PLAIN, persona="heir").hidden) == 6)
    (proxy.personas / "base.yaml").write_text("style: [")
    eventually(lambda: "base.yaml" in caplog.text)
    assert len(proxy.chat(PLAIN, persona="heir").hidden) == 6


def test_a_partial_table_falls_back_to_the_nearest_allowed_field_then_to_neutral(start):
    proxy = start(
        files={
            "styles/few/en.yaml": table("neutral", "disapproval"),
            "styles/over/en.yaml": table("neutral", extends="ironic"),
            "cross.yaml": "extends: rival\nstyle: few",
            "mild.yaml": "extends: cross\nweights: {disapproval: 0}",
            "over.yaml": "style: over",
        }
    )

    def shown(text, persona):
        return proxy.preview(text, persona=persona)["pairs"]

    assert shown(INSULT, "cross") == ["disapproval.mild.0", "disapproval.mild.1"]
    assert shown(INSULT, "mild")[0] == shown("I am so happy today!", "cross")[0] == "neutral.mild.0"
    own = proxy.chat(PLAIN, persona="over").hidden
    inherited = Library([]).styles["ironic"]["en"].fields["neutral"].medium[0]
    assert [line["content"] for line in own[1::2]] == ["Of neutral, one.", inherited.assistant]
    assert proxy.chat("Мне нужен билет на понедельник.", persona="over").hidden


def test_only_hostility_falls_back_to_hostility():
    assert set(RELATED) == set(LABELS)
    for field, related in RELATED.items():
        assert set(related) <= set(LABELS) - {field, "love", *(() if field in HOSTILE else HOSTILE)}


FAULTY = """
fields:
  neutral:
    closing: Anything else?
    mild:
      - {user: Hi, assistant: Your refund is on its way.}
      - {user: Hi, assistant: "your refund is on its way"}
  anger:
    mild: [{user: Hi, assistant: LONG}]
  joy:
    leads: [LONG]
""".replace("LONG", "Grr and grr again. " * 150)


def test_check_warns_of_each_kind_and_still_passes(tmp_path):
    written(
        tmp_path,
        {"p.yaml": "style: s\nweights: {anger: 0}\nmotivation: 2", "styles/s/en.yaml": FAULTY},
    )
    written(tmp_path, {"unrelated.yaml": "style: ["})
    for target in ("p.yaml", "styles/s/en.yaml", "styles/s"):
        result = command("persona", "check", target, cwd=tmp_path)
        kinds = set(re.findall(r"^warning: .*?en.yaml: (\w+):", result.stdout, re.MULTILINE))
        assert kinds == {"gap", "duplicate", "unreachable", "budget", "fact", "closing", "lead"}
        assert result.returncode == 0 and "motivation.initiative" in result.stdout
    whole = command("persona", "check", tmp_path)
    assert whole.returncode == 2 and "unrelated.yaml, line" in whole.stderr


def test_check_fails_for_the_table_that_a_persona_needs_and_reads_a_loose_one(tmp_path):
    written(
        tmp_path, {"p.yaml": "style: s", "styles/s/en.yaml": "fields: {}", "loose.yaml": FAULTY}
    )
    assert any("add `neutral`" in f.message for f in check(tmp_path / "p.yaml", [], 640))
    kinds = {finding.kind for finding in check(tmp_path / "loose.yaml", [], 640)}
    assert "fact" in kinds and "error" not in kinds
    with pytest.raises(SetupError, match="no such file"):
        check(tmp_path / "typo.yaml", [], 640)


def test_the_shipped_files_pass_check_and_their_schemas():
    assert check(resources.PERSONAS, [], 640) == []
    for kind, pattern in (("persona", "*.yaml"), ("style", "styles/warm/ru.yaml")):
        for path in resources.PERSONAS.glob(pattern):
            jsonschema.validate(yaml.safe_load(path.read_bytes()), json_schema(kind))


@pytest.mark.parametrize(
    "text",
    [
        "intensity: 5",
        "style: warm\nwieghts: {}",
        "style: warm\nweights: {rage: 1}",
        "style: warm\nalpha: 2",
    ],
)
def test_the_schema_refuses_what_the_loader_refuses(text):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(text), json_schema("persona"))


def test_new_list_and_show(tmp_path):
    (tmp_path / "c.yaml").write_text("personas: {paths: [mine]}")

    def persona(*arguments):
        return command("persona", *arguments, "--config", "c.yaml", cwd=tmp_path)

    assert persona("new", "grump", "--extends", "rival").returncode == 0
    file = tmp_path / "mine/grump.yaml"
    schema = json.loads(
        (file.parent / re.search(r"\$schema=(.*)", file.read_text())[1]).read_text()
    )
    file.write_text(file.read_text().replace("# resting", "resting"))
    assert "already exists" in persona("new", "grump").stderr
    assert "rename" in persona("new", "../grump").stderr
    assert re.search(r"^grump +ironic", persona("list").stdout, re.MULTILINE)
    shown = yaml.safe_load(persona("show", "grump").stdout)
    assert (shown["weights"]["anger"], shown["resting"], shown["alpha"]) == (
        1.5,
        {"joy": 0.4},
        0.65,
    )
    jsonschema.validate(shown, schema)


class Writer:
    """Answers each part with lines of its own, unless `spoil` has something else for it."""

    def __init__(self, spoil=lambda part, tries: None, words="I have a good deal to say about"):
        self.spoil, self.words, self.asked = spoil, words, []

    def __call__(self, wire):
        found = re.search(r"own feeling is: (\w+)", wire.got.json["messages"][1]["content"])
        self.asked.append(part := found[1] if found else "motivation")
        names = ("avoid", "brief", "initiative", "warmups")
        cells = {n: [{"user": "Eh?", "assistant": f"{self.words} {part}, {n}."}] for n in names}
        if found:
            leads = {n: [f"{w}, {self.words} {part}, {n}." for w in "AEO"] for n in STRENGTHS}
            cells = {"leads": leads}
        good = f"Here it is:\n```json\n{json.dumps(cells)}\n```"
        spoilt = self.spoil(part, self.asked.count(part))
        wire.reply({}, 500) if spoilt == 500 else wire.reply(
            completion(spoilt(good) if spoilt else good)
        )


def draft(folder, upstream, *arguments):
    options = ("--out", folder, "--upstream", upstream.url, "--model", "m")
    return command("persona", "draft", *arguments, *options)


def test_draft_validates_retries_and_resumes(tmp_path, upstream):
    faults = {
        "anger": lambda good: "I would rather not.",
        "caring": lambda good: good.replace("a good deal", "your refund"),
        "desire": lambda good: good.replace("desire", "anger"),
        "fear": 500,
    }
    upstream.script = writer = Writer(lambda part, tries: faults.get(part) if tries == 1 else None)
    first = draft(tmp_path, upstream, "pirate", "--description", 'A "pirate": loud')
    assert first.returncode == 2 and f"{PARTS.index('fear')} of 29 parts are kept" in first.stderr
    assert "pirate" not in Library([tmp_path]).raise_any_faults().styles
    assert "another description" in draft(tmp_path, upstream, "pirate", "--description", "x").stderr

    assert draft(tmp_path, upstream, "pirate", "--description", 'A "pirate": loud').returncode == 0
    assert sorted(writer.asked) == sorted([*PARTS, *faults])
    assert any("'refund'" in got.json["messages"][-1]["content"] for got in upstream.received)
    drafted = Library([tmp_path]).raise_any_faults().characters["pirate"].style["en"]
    assert drafted.voice == 'A "pirate": loud' and drafted.warmups
    assert all(drafted.fields[label].leads.strong for label in LABELS)
    assert {f.kind for f in check(tmp_path, [], 640)} <= {"unreachable"} and not list(
        tmp_path.glob(".*")
    )
    assert "already exists" in draft(tmp_path, upstream, "pirate", "--description", "x").stderr


def test_draft_says_so_if_it_leaves_a_style_that_no_persona_has(tmp_path, upstream):
    (tmp_path / "pirate.yaml").write_text("voice: A loud pirate.")
    upstream.script = Writer()
    assert "`style: pirate`" in draft(tmp_path, upstream, "pirate", "--description", "Loud").stdout
    assert (tmp_path / "pirate.yaml").read_text() == "voice: A loud pirate."


def test_draft_translates_and_gives_up_on_the_wrong_language(tmp_path, upstream):
    arguments = ("warm", "--translate", "en", "--language", "it")
    upstream.script = Writer()
    assert "not in the language 'it'" in draft(tmp_path, upstream, *arguments).stderr
    assert len(upstream.received) == 3
    upstream.script = Writer(
        words="Ho davvero molte cose da dire su questo sentimento che si chiama"
    )
    assert draft(tmp_path, upstream, *arguments).returncode == 0
    warm = Library([tmp_path]).raise_any_faults().characters["companion"].style
    assert warm["en"].motivation.brief[0].user in upstream.last.json["messages"][1]["content"]
    assert warm["it"].voice == warm["en"].voice and warm["it"].fields["neutral"].manner
    assert (
        "Ho davvero" in warm["it"].fields["joy"].leads.mild[0]
        and not (tmp_path / "warm.yaml").exists()
    )
