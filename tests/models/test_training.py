"""The whole recipe, on a few made-up rows in the formats of the public data."""

import json
import shutil

import pytest
import torch

from demeanor.affect.emotions import LABELS
from demeanor.classifier.folder import find_model
from demeanor.classifier.model import Model
from demeanor.tools.training import fit, recipe, vocabulary
from harness.proxy import ROOT, command

REDDIT = "".join(f"I feel {label}, [NAME]\t{n}\tid\n" for n, label in enumerate(LABELS))
RUSSIAN = "ru_text,labels\n" + "".join(f"Чувство {n},[{n}]\n" for n in range(28))
COARSE = "id,text,anger,joy\n1,Bad day,1,0\n2,Good day,0,1\n"
ABUSE = "user,Annotator1_is_abuse.1,Annotator1_is_abuse.-2\nhello,1,0\nyou fool,0,1\n"
CONLL = "Anna\tB-PER\nleft\tO\n\t\nOslo\tB-LOC\n"
NEWS = json.dumps(
    {"text": "Пришёл Иван. Он устал.", "entities": [{"start": 7, "end": 11, "type": "Person"}]}
)
SPLITS = ("train", "dev", "test")
FILES = {
    **{f"goemotions/{split}.tsv": REDDIT for split in SPLITS},
    **{f"goemotions_ru/{split}.csv": RUSSIAN for split in SPLITS},
    **{
        f"brighter/{s}/{code}.csv": COARSE
        for s in SPLITS
        for code in ("rus", "chn", "esp", "deu", "ptbr", "ukr")
    },
    **{f"convabuse/{split}.csv": ABUSE for split in ("train", "valid")},
    **{f"xed/{code}-projections.tsv": "Hola\t1\n" for code in ("es", "fr", "de", "pt", "ru")},
    **{f"{name}/{split}.conll": CONLL for name in ("btc", "wnut17") for split in SPLITS},
    **{f"factrueval/{split}.jsonl": NEWS for split in SPLITS},
    "goemotions_ko/train.tsv": REDDIT,
    "cedr/train.csv": "text,labels\nГрустно,[1]\n",
    "dialogues/multiwoz.jsonl": '{"messages": [{"role": "user", "content": "A taxi"}]}\n' * 2,
}


@pytest.fixture
def data(tmp_path):
    for name, text in FILES.items():
        (path := tmp_path / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return tmp_path / "data"


def test_training_resumes_never_opens_a_test_split_and_writes_a_model_that_serves(
    data, tmp_path, monkeypatch
):
    own = shutil.copytree(ROOT / "models/data", tmp_path / "own")
    for path in own.rglob("*.tsv"):
        path.write_text(
            "".join(path.read_text(encoding="utf-8").splitlines(True)[:4]), encoding="utf-8"
        )
    for path in data.rglob("test*"):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    monkeypatch.setattr(vocabulary, "WORDS_PER_LANGUAGE", 500)
    monkeypatch.setattr(vocabulary, "LANGUAGES", ("en", "ru"))
    monkeypatch.setattr(recipe, "PIECES", 20_000)
    monkeypatch.setattr(recipe, "FINISH_SHARE", 1.0)
    monkeypatch.setattr(recipe, "LOGIT_SHIFTS", {})
    recipe.train(data, own, tmp_path / "work", tmp_path / "first")
    monkeypatch.setattr(fit, "loss", None)  # a second run has no step left to take
    recipe.train(data, own, tmp_path / "work", tmp_path / "second")
    assert (tmp_path / "first/model.onnx").read_bytes() == (
        tmp_path / "second/model.onnx"
    ).read_bytes()

    # The graph computes what the torch network does.
    pruned = torch.load(tmp_path / "work/vocabulary.pt")
    network = recipe.Network(pruned["pieces"]).eval()
    network.drop_teacher()
    network.load_state_dict(torch.load(tmp_path / "work/finish.pt")["network"])
    ids = torch.tensor([recipe.Tokenizer.from_str(pruned["tokenizer"]).encode("I feel joy").ids])
    heads = network(ids, torch.ones_like(ids))
    reading = Model(find_model(str(tmp_path / "first"))).read("I feel joy")
    assert list(reading.emotions.values()) == pytest.approx(
        heads.emotions[0].sigmoid().tolist(), abs=0.03
    )
    assert (
        torch.cosine_similarity(torch.from_numpy(reading.embedding), heads.meaning[0], dim=0) > 0.98
    )


def test_evaluate_prints_each_table_and_names_missing_data(data):
    result = command("model", "evaluate", "--data", data, "--no-compare", cwd=ROOT)
    for row in (
        "GoEmotions test, Russian",
        "BRIGHTER dev, Spanish",
        "ConvAbuse",
        "Complaints",
        "factRuEval",
        "| grief",
    ):
        assert row in result.stdout, result.stderr
    (data / "goemotions/test.tsv").unlink()
    assert "test.tsv is missing" in command("model", "evaluate", "--data", data, cwd=ROOT).stderr
