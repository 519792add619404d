"""The whole recipe, on a few made-up rows in the formats of the public data."""

import json
import shutil

import pytest
import torch
from tokenizers import Tokenizer

from demeanor import resources
from demeanor.affect.emotions import LABELS
from demeanor.classifier.folder import find_model
from demeanor.classifier.model import Model
from demeanor.errors import SetupError
from demeanor.tools.training import care, care_curriculum, corpora, fit, recipe, vocabulary
from demeanor.tools.training.network import Network
from demeanor.tools.training.unpacking import read_weights
from harness.proxy import ROOT, command

REDDIT = "".join(f"I feel {label}, [NAME]\t{n}\tid\n" for n, label in enumerate(LABELS))
RUSSIAN = "ru_text,labels\n" + "".join(f"Чувство {n},[{n}]\n" for n in range(28))
COARSE = "id,text,anger,joy\n1,Bad day,1,0\n2,Good day,0,1\n"
ABUSE = "user,Annotator1_is_abuse.1,Annotator1_is_abuse.-2\nhello,1,0\nyou fool,0,1\n"
CONLL = "Anna\tB-PER\nleft\tO\n\t\nOslo\tB-LOC\n"
NEWS = json.dumps(
    {"text": "Пришёл Иван. Он устал.", "entities": [{"start": 7, "end": 11, "type": "Person"}]}
)
DIALOGUE = '{"messages": [{"role": "user", "content": "A taxi"}]}\n'
TEMPLATES = "template,label,text\n" + "".join(
    f"{2 * n},{'hateful' if n % 3 else 'non-hateful'},Sentence {n}\n" for n in range(20)
)
MODERATED = "".join(
    json.dumps({"text": f"Post {n}. " * 5 * n, "hate": n % 2, "self_harm": [0, 1, None][n % 3]})
    + "\n"
    for n in range(1, 13)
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
    **{f"dialogues/{name}.jsonl": DIALOGUE * 4 for name in ("multiwoz", "ccpe")},
    **{f"hatecheck/{code}.csv": TEMPLATES for code in corpora.HATECHECK_LANGUAGES},
    "moderation/samples.jsonl": MODERATED,
    "delidata/delidata.tsv": "message_type\toriginal_text\nMESSAGE\thi all\n",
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
    monkeypatch.setattr(recipe, "CARE_SHIFTS", {})
    monkeypatch.setattr(care_curriculum, "EPOCHS", 1)
    work = tmp_path / "work"
    recipe.train(data, own, work, tmp_path / "first")
    # A second run has no step left to take, even if it starts from the model with no flags.
    monkeypatch.setattr(fit, "loss", None)
    monkeypatch.setattr(care, "flag_loss", None)
    for name, start in (("second", None), ("third", work / "first")):
        recipe.train(data, own, work, tmp_path / name, start)
        for file in ("model.onnx", "config.json"):
            assert (tmp_path / name / file).read_bytes() == (tmp_path / "first" / file).read_bytes()

    # Weights come back out of a graph to within the rounding to seven bits.
    finished = torch.load(work / "finish.pt")["network"]
    for name, recovered in read_weights(work / "first/model.onnx").items():
        if "position" not in name and "token_type" not in name:
            error = (finished[name] - torch.tensor(recovered)).abs().max()
            assert error <= finished[name].abs().max() / 125, name

    # The graph computes what the torch network does.
    trained = torch.load(work / "care.pt")["network"]
    network = Network.holding({name: tensor.numpy() for name, tensor in trained.items()})
    tokenizer = Tokenizer.from_file(str(tmp_path / "first/tokenizer.json"))
    ids = torch.tensor([tokenizer.encode("I feel joy").ids])
    heads = network(ids, torch.ones_like(ids))
    reading = Model(find_model(str(tmp_path / "first"))).read("I feel joy")
    for served, logits in ((reading.emotions, heads.emotions), (reading.flag_scores, heads.flags)):
        errors = (torch.tensor(list(served.values())).logit() - logits[0]).abs()
        assert errors.mean() < 0.25 and errors.max() < 0.7, errors  # from multiplying in int8
    assert (
        torch.cosine_similarity(torch.from_numpy(reading.embedding), heads.meaning[0], dim=0) > 0.98
    )


def test_training_does_not_start_from_a_model_that_has_its_flags():
    with pytest.raises(SetupError, match="before its flags were added"):
        read_weights(resources.MODEL / "model.onnx")


def test_public_rows_fall_into_exactly_one_split(data):
    for read in (corpora.moderation, lambda data, split: corpora.hatecheck(data, split, "en")):
        texts = [[example.text for example in read(data, split)] for split in SPLITS]
        assert all(texts) and len(set().union(*texts)) == sum(map(len, texts))


def test_evaluate_prints_each_table_and_names_missing_data(data):
    result = command("model", "evaluate", "--data", data, "--no-compare", cwd=ROOT)
    for row in (
        "GoEmotions test, Russian",
        "BRIGHTER dev, Spanish",
        "ConvAbuse",
        "Complaints",
        "factRuEval",
        "| `self-harm` | moderation",
        "| `hate`, HateCheck",
        "Ordinary dialogue flagged",
        "Flags lost to the shortcut",
        "| grief",
    ):
        assert row in result.stdout, result.stderr
    (data / "goemotions/test.tsv").unlink()
    assert "test.tsv is missing" in command("model", "evaluate", "--data", data, cwd=ROOT).stderr
