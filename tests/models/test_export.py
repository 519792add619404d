"""Needs the `export` extra, so `scripts/test-models` runs it in an environment of its own."""

import pytest
import torch
from transformers import (
    PreTrainedTokenizerFast,
    XLMRobertaConfig,
    XLMRobertaForSequenceClassification,
)

from demeanor import resources
from demeanor.affect.emotions import LABELS
from demeanor.errors import SetupError
from demeanor.tools.training import export
from harness.proxy import command

TEXT = "Maria flew to Berlin."


def checkpoint(folder, labels):
    torch.manual_seed(0)
    special = {"pad_token": "<pad>", "bos_token": "<s>", "eos_token": "</s>"}
    file = str(resources.MODEL / "tokenizer.json")
    names = ["input_ids", "attention_mask"]
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=file, model_input_names=names, **special)
    config = XLMRobertaConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        initializer_range=0.15,
        id2label=dict(enumerate(labels)),
    )
    network = XLMRobertaForSequenceClassification(config).eval()
    network.save_pretrained(folder), tokenizer.save_pretrained(folder)
    return network(**tokenizer(TEXT, return_tensors="pt")).logits[0].sigmoid().tolist()


def test_an_exported_checkpoint_is_served_with_its_own_scores(tmp_path, start):
    labels = [label.title() for label in reversed(LABELS)]
    expected = dict(zip(reversed(LABELS), checkpoint(tmp_path / "mine", labels), strict=True))
    result = command("model", "export", "mine", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    out = tmp_path / "mine-onnx"
    assert (out / "model.onnx").stat().st_size < (out / "model.gpu.onnx").stat().st_size / 2

    proxy = start(classifier={"model": str(out)})
    [reading] = proxy.post("/api/emotions", json={"input": [TEXT]}).json()["data"]
    assert max(expected.values()) - min(expected.values()) > 0.3
    assert reading["scores"] == pytest.approx(expected, abs=0.05)
    assert [entity["text"] for entity in reading["entities"]] == ["Maria", "Berlin"]
    with pytest.raises(SetupError, match="in use"):
        export.export(str(tmp_path / "mine"), out)


def test_a_wrong_checkpoint_or_a_poor_match_writes_nothing(tmp_path, monkeypatch):
    checkpoint(tmp_path / "two", ["good", "bad"])
    with pytest.raises(SetupError, match="unknown: good, bad"):
        export.export(str(tmp_path / "two"), tmp_path / "out")
    with pytest.raises(SetupError, match="not a checkpoint"):
        export.export(str(tmp_path), tmp_path / "out")
    checkpoint(tmp_path / "fine", LABELS)
    monkeypatch.setattr(export, "INT8_TOLERANCE", 0)
    with pytest.raises(SetupError, match="does not match"):
        export.export(str(tmp_path / "fine"), tmp_path / "out")
    assert not (tmp_path / "out").exists()
