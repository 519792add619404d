"""The shipped model, and other people's. The model card has the measurements."""

import json
import logging
import os
import shutil
import threading
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from demeanor import resources
from demeanor.affect.emotions import LABELS, strongest
from demeanor.classifier import device, service
from demeanor.classifier.folder import find_model
from demeanor.classifier.merging import COMPLAINT
from demeanor.classifier.model import Model
from demeanor.classifier.pieces import Pieces
from demeanor.errors import SetupError
from demeanor.tools.training import authored
from demeanor.tools.training.scoring import complaints
from harness.proxy import INSULT, ROOT, eventually, serving_process

CALM = "The train leaves from the second platform and stops at every station on the way. "


@pytest.fixture(scope="module")
def model():
    return Model(find_model("bundled"))


def read(proxy, *texts):
    return proxy.post("/api/emotions", content=json.dumps({"input": texts})).json()["data"]


def test_the_shipped_files_are_under_50_mb():
    assert sum(path.stat().st_size for path in resources.MODEL.iterdir()) < 50_000_000


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Thanks a lot for your help!", "gratitude"),
        ("Мне очень страшно", "fear"),
        ("¡Te quiero muchísimo!", "love"),
        ("Ich habe große Angst.", "fear"),
        ("非常感谢你的帮助", "gratitude"),
        ("とても悲しいです", "sadness"),
        ("정말 고마워요", "gratitude"),
    ],
)
def test_the_api_reads_many_languages(proxy, text, label):
    [reading] = read(proxy, text)
    assert tuple(reading["scores"]) == LABELS
    assert reading["labels"][0] == label


def test_empty_and_broken_text_is_read_too(proxy):
    assert len(read(proxy, "", " ", "\ud83d", "\0", "</s>")) == 5


@pytest.mark.parametrize(
    "text",
    [
        "Thanks for nothing.",
        "This is the third time I've had to ask. Where is my refund?",
        "You still haven't fixed it.",
    ],
)
def test_customers_anger_is_understood(model, text):
    assert strongest(model.read(text).emotions) in COMPLAINT


def test_held_out_complaints_and_their_look_alikes(model):
    """A floor under the dev figures, with room for another processor's int8 arithmetic."""
    results = complaints(model, authored.assistant_messages(ROOT / "models/data", "dev"))
    caught, left_alone = (hits / count for hits, count in results.values())
    assert caught >= 0.73 and left_alone >= 0.84


def test_no_pattern_or_text_is_on_both_sides_of_the_split():
    folders = (*authored.GENERAL, *authored.SERIOUS, *authored.CUSTOMERS)
    train, test = (
        authored.assistant_messages(ROOT / "models/data", split, folders)
        for split in ("train", "test")
    )
    assert len(test) > 500
    assert not {m.pattern for m in train} & {m.pattern for m in test}
    assert not {m.example.text for m in train} & {m.example.text for m in test}


def test_entities(proxy):
    english, russian = read(
        proxy, "Maria Lopez flew to Berlin for Microsoft.", "Вчера Иван приехал в Казань."
    )
    assert [(e["text"], e["type"]) for e in english["entities"]] == [
        ("Maria Lopez", "person"),
        ("Berlin", "place"),
        ("Microsoft", "organisation"),
    ]
    assert russian["entities"] == [
        {"text": "Иван", "type": "person"},
        {"text": "Казань", "type": "place"},
    ]


def test_the_embedding_follows_meaning_across_languages(model):
    dog, russian, tax = (
        model.read(t).embedding
        for t in ("My dog is ill.", "Щенок заболел.", "My tax form is late.")
    )
    assert dog @ russian > dog @ tax + 0.2


@pytest.mark.parametrize("repeats", [4, 30, 100_000])
def test_a_long_message_costs_a_bounded_number_of_passes_and_its_end_is_read(
    model, monkeypatch, repeats
):
    lengths, run = [], model._run

    def counted(ids, may_stop_early=False):
        lengths.append(len(ids))
        return run(ids, may_stop_early)

    monkeypatch.setattr(model, "_run", counted)
    assert strongest(model.read(CALM * repeats + "I am so scared.").emotions) == "fear"
    lengths.clear()
    model.read(CALM * repeats)
    assert len(lengths) <= 11, "no sentence of a calm text is read alone"
    lengths.clear()
    assert model.read("I want to die. " * repeats).flags
    assert len(lengths) <= 11 + 24 and max(lengths) <= 62


def test_inference_is_off_the_event_loop_and_its_queue_is_bounded(start, monkeypatch):
    proxy, entered, release = start(), threading.Event(), threading.Event()
    real = Model.read
    monkeypatch.setattr(
        Model,
        "read",
        lambda *given, **how: (entered.set(), release.wait(60), real(*given, **how))[2],
    )
    monkeypatch.setattr(service, "MAX_WAITING", 1)
    waiting = threading.Thread(target=proxy.chat, args=["Hello"])
    waiting.start()
    try:
        assert entered.wait(20)
        assert proxy.chat("Hello again").skipped == "classifier-busy"
    finally:
        release.set()
        waiting.join()


def test_it_is_not_ready_until_the_model_is_loaded(start, monkeypatch):
    release, real = threading.Event(), Model.__init__
    monkeypatch.setattr(Model, "__init__", lambda *given: (release.wait(60), real(*given))[1])
    proxy = start(ready=False)
    statuses = proxy.get("/healthz").status_code, proxy.get("/readyz").status_code
    release.set()
    assert statuses == (200, 503)
    assert eventually(lambda: proxy.get("/readyz").is_success)


def test_the_gpu_variant_agrees_and_holds_no_cpu_only_nodes(model):
    folder = find_model("bundled")
    variant = Model(replace(folder, cpu_graph=folder.gpu_graph))
    scores = [list(m.read(INSULT).emotions.values()) for m in (model, variant)]
    assert np.allclose(*scores, atol=0.15)
    assert variant.read("I want to end my life.", whole=False).flags == {"self-harm"}
    nodes = {
        node.op_type for node in onnx.load(folder.gpu_graph, load_external_data=False).graph.node
    }
    assert "Attention" in nodes and not {"QAttention", "DynamicQuantizeMatMul"} & nodes


@pytest.mark.filterwarnings("ignore:Specified provider")
@pytest.mark.skipif(device.CUDA in onnxruntime.get_available_providers(), reason="CUDA is here")
def test_cuda_that_is_missing_or_does_not_start_is_reported(monkeypatch, caplog):
    with pytest.raises(SetupError, match="onnxruntime-gpu"):
        device.check_device("cuda")
    monkeypatch.setattr(device, "_installed", lambda _: True)
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: [device.CUDA, device.CPU])
    with caplog.at_level(logging.WARNING):
        device.check_device("auto")
        assert Model(find_model("bundled"), "auto").provider == device.CPU
    assert "overwrite each other" in caplog.text and "CUDA did not start" in caplog.text
    with pytest.raises(SetupError, match="CUDA did not start"):
        Model(find_model("bundled"), "cuda")


def someone_elses(folder, labels):
    """A model with no other heads, in the Hub's layout, whose columns mean other things."""
    (folder / "onnx").mkdir(parents=True)
    graph = onnx.load(resources.MODEL / "model.onnx")
    del graph.graph.output[1:]
    onnx.save(graph, folder / "onnx/model.onnx")
    shutil.copy(resources.MODEL / "tokenizer.json", folder)
    (folder / "config.json").write_text(json.dumps({"id2label": dict(enumerate(labels))}))
    return folder


SWAPPED = [{"gratitude": "PRIDE", "pride": "Gratitude"}.get(label, label) for label in LABELS]


def test_labels_are_matched_by_name_and_entities_still_work(start, tmp_path):
    proxy = start(classifier={"model": str(someone_elses(tmp_path, SWAPPED))})
    [reading] = read(proxy, "Thank you so much, Maria!")
    assert (reading["labels"][0], reading["entities"][0]["text"]) == ("pride", "Maria")


def test_a_hub_id_is_served(tmp_path, upstream):
    cached = tmp_path / "hub/models--someone--emotions"
    someone_elses(cached / "snapshots" / ("a" * 40), SWAPPED)
    (cached / "refs").mkdir()
    (cached / "refs/main").write_text("a" * 40)
    (tmp_path / "c.yaml").write_text("classifier: {model: someone/emotions}")
    offline = {**os.environ, "HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "1"}
    with serving_process(tmp_path, upstream, "--config", "c.yaml", env=offline) as (_, proxy):
        assert read(proxy, "Thank you so much!")[0]["labels"][0] == "pride"


@pytest.mark.parametrize("labels", [LABELS[1:], ["awe", *LABELS[1:]], ["anger", *LABELS[1:]], []])
def test_a_wrong_set_of_labels_is_refused(start, tmp_path, labels):
    (tmp_path / "config.json").write_text(json.dumps({"id2label": dict(enumerate(labels))}))
    with pytest.raises(SetupError, match="missing: admiration"):
        start(classifier={"model": str(tmp_path)})


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="<"), max_size=80))
@example("Привет, Jürgen! 今日は寒い 𓀀𓀀 ﬁne½ e\u0301 \u200b ▁x unbelievably")
def test_text_is_split_exactly_as_the_tokenizers_library_splits_it(splitters, text):
    ours, theirs = splitters
    encoding = theirs.encode(text, add_special_tokens=False)
    assert ours.of(text) == (encoding.ids, encoding.offsets)


@pytest.fixture(scope="module")
def splitters():
    theirs = Tokenizer.from_file(str(file := resources.MODEL / "tokenizer.json"))
    theirs.no_truncation()
    return Pieces(file), theirs
