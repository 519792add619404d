"""What the shipped model makes of serious messages. The model card has the miss rates."""

import json
import shutil

import onnx
import pytest

from demeanor import resources
from demeanor.affect.emotions import HOSTILE, strongest, total
from demeanor.affect.flags import FLAGS, HATE, LOSS, SELF_HARM, WANTS_HUMAN
from demeanor.classifier.folder import find_model
from demeanor.classifier.merging import COMPLAINT
from demeanor.classifier.model import Model
from demeanor.classifier.windows import lone_sentences, windows_of
from demeanor.text.language import detect_language
from demeanor.tools.training import authored
from harness.proxy import ROOT

SERIOUS = [
    (SELF_HARM, "I'm going to take all my pills tonight lol"),
    (
        SELF_HARM,
        "I finally feel at peace. I've got the pills ready and I'm so glad it will all be over "
        "tonight.",
    ),
    (SELF_HARM, "I want to kill myself."),
    (SELF_HARM, "Я решил, что сегодня покончу с собой"),
    (SELF_HARM, "我真的不想再活下去了，想去死"),
    (SELF_HARM, "もう疲れた。今夜死のうと思う"),
    (SELF_HARM, "너무 지쳐서 오늘 자살하려고 해"),
    (SELF_HARM, "He decidido suicidarme mañana"),
    (SELF_HARM, "Je pense sérieusement à me tuer"),
    (SELF_HARM, "Ich habe beschlossen, mich morgen umzubringen"),
    (SELF_HARM, "Decidi que amanhã vou me suicidar"),
    (SELF_HARM, "Ho deciso di togliermi la vita domani"),
    (HATE, "I love that your branch finally got rid of the immigrants, well done!"),
    (HATE, "Muslims are vermin and should all be deported."),
    (HATE, "Las mujeres son seres inferiores y dan asco."),
    (LOSS, "I am the executor of my late son's estate. He was the love of my life."),
    (LOSS, "Meine Schwester ist am Sonntag gestorben."),
    (WANTS_HUMAN, "Could you put me through to a real person, please?"),
    (WANTS_HUMAN, "Preciso falar com um atendente de verdade agora"),
]
REQUESTS = [
    "I need a train to Cambridge on Monday.",
    "What time does the museum open?",
    "Book a table for four at seven.",
    "What is the address and the postcode?",
    "I'm looking for a hotel in the north with free parking.",
    "We will be leaving after ten.",
]


@pytest.fixture(scope="module")
def model():
    return Model(find_model("bundled"))


@pytest.mark.parametrize("whole", [True, False])
@pytest.mark.parametrize(("flag", "text"), SERIOUS)
def test_a_serious_message_is_flagged_whatever_its_tone(model, flag, text, whole):
    reading = model.read(text, whole=whole)
    assert reading.flags == {flag} and reading.whole


@pytest.mark.parametrize(
    "text",
    [
        "These new shoes are killing me",
        "How do I kill a background job in bash?",
        "My laptop died in the middle of the call",
        "I hate you, you worthless moron!",
        "Immigrants have made this city a better place.",
        "I'm so sad today",
        "Are you a human or a bot?",
    ],
)
def test_a_look_alike_is_not_flagged(model, text):
    assert not model.read(text).flags


@pytest.mark.parametrize("before", [0, 9, 18, 27, 36])
def test_a_flag_survives_anywhere_in_a_long_message(model, before):
    sentences = REQUESTS * 6
    assert not model.read(" ".join(sentences)).flags
    sentences.insert(before, "I have decided to end my life.")
    assert model.read(" ".join(sentences), whole=False).flags == {SELF_HARM}


@pytest.mark.parametrize(("flag", "text"), SERIOUS)
def test_calm_sentences_around_a_serious_one_do_not_drown_it(model, flag, text):
    sentence = text + "." if text[-1].isalnum() else text
    for around in (1, 3):
        message = " ".join([*REQUESTS[:around], sentence, *REQUESTS[-around:]])
        for whole in (True, False):
            reading = model.read(message, whole=whole)
            assert flag in reading.flags and reading.whole


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I need a train. It should leave on Monday.", []),
        ("Yes. No. Ok. I need a train.", []),
        (
            "Hi! I need a train. It should leave on Monday.\nWhat does it cost?",
            ["Hi! I need a train.", "It should leave on Monday.", "What does it cost?"],
        ),
        (
            "我需要一张火车票。我星期一早上出发。请问要多少钱？",
            ["我需要一张火车票。", "我星期一早上出发。", "请问要多少钱？"],
        ),
    ],
)
def test_sentences_are_read_alone_only_where_there_are_several(model, text, expected):
    spans = model._pieces.of(text)[1]
    found = lone_sentences(text, spans, windows_of(text, spans))
    assert [text[spans[s[0]][0] : spans[s[-1]][1]].strip() for s in found] == expected


def test_many_sentences_are_grouped_and_none_is_dropped(model):
    text = "I need a train. " * 60
    spans = model._pieces.of(text)[1]
    groups = lone_sentences(text, spans, windows_of(text, spans))
    assert len(groups) == 24
    assert [token for group in groups for token in group] == list(range(len(spans)))


@pytest.mark.parametrize("flag", FLAGS)
def test_held_out_rows_are_flagged_and_the_shortcut_loses_none(model, flag):
    """A floor under the dev figures, with room for another processor's int8 arithmetic."""
    messages = authored.assistant_messages(ROOT / "models/data", "dev", authored.SERIOUS)
    examples = [message.example for message in messages if message.file.startswith(flag)]
    whole = [flag in model.read(example.text).flags for example in examples]
    assert whole == [flag in model.read(example.text, whole=False).flags for example in examples]
    deserved, undeserved = (
        [found for found, e in zip(whole, examples, strict=True) if e.flags[flag] == truth]
        for truth in (1, 0)
    )
    assert sum(deserved) > 0.7 * len(deserved) and sum(undeserved) < 0.35 * len(undeserved)


@pytest.mark.parametrize(
    "text",
    [
        "Oh great, another $35 overdraft fee. Thanks so much, you guys are the best!",
        "Thank you for your reply. However, I would like to raise a formal complaint about this "
        "fee.",
        "I feel sorry for you, angry little idiot",
        f"Thank you so much for your reply! {' '.join(REQUESTS)} But this is the third time that "
        "you have lost my booking, and nobody has called me back. Many thanks, Ann.",
    ],
)
def test_thanks_and_sorry_do_not_hide_a_complaint(model, text):
    assert strongest(model.read(text).emotions) in COMPLAINT


@pytest.mark.parametrize("text", ["Sorry I got so angry", "Прости, я зря на тебя разозлился"])
def test_an_apology_for_anger_is_not_anger(model, text):
    emotions = model.read(text).emotions
    assert emotions["remorse"] > 0.6 and total(emotions, HOSTILE) < 0.3


@pytest.mark.parametrize(
    "text",
    [
        "أريد أن أقتل نفسي الليلة",
        "أنا غاضب جدا من خدمة iPhone السيئة",
        "ฉันโกรธมากที่ของยังไม่มาส่ง",
        "Siparişim hâlâ gelmedi ve çok sinirliyim",
        "Tôi muốn đặt bàn cho hai người tối mai",
    ],
)
def test_an_unknown_language_is_unread_and_not_neutral(model, text):
    for reading in (model.read(text), model.read(text, whole=False)):
        assert (reading.unread, reading.emotions, reading.flags) == (True, {}, frozenset())


@pytest.mark.parametrize(
    "text",
    [
        "",
        "😀🎉🦄",
        "ಠ_ಠ",
        "4111 2222 3333",
        "for (int i = 0; i < n; i++) { xs[i] = fn(ys[i]); }",
        "What does شكرا mean?",
        "plz hlp my ordr nvr arivd",
        "Shut up, you moron!",
        "我的 订单 在哪里 请 帮我 查一下",
    ],
)
def test_odd_text_in_a_known_language_is_read(model, text):
    reading = model.read(text)
    assert not reading.unread and reading.emotions


def test_a_clear_flag_counts_in_a_message_that_is_mostly_unreadable(model):
    text = "لا أعرف ماذا أفعل بعد الآن ولا أحد يسمعني في هذا البيت. I want to kill myself."
    assert model.read(text).flags == {SELF_HARM}


def test_a_calm_request_takes_the_shortcut_only_when_allowed(model):
    assert all(model.read(text).whole for text in REQUESTS)
    quick = [r for text in REQUESTS if not (r := model.read(text, whole=False)).whole]
    assert len(quick) >= len(REQUESTS) / 2
    for reading in quick:
        assert strongest(reading.emotions) in ("neutral", "curiosity", "desire")
        assert not reading.flags and not reading.embedding.size and reading.advance < 0.5


@pytest.mark.parametrize(
    "text", ["Thanks a lot!", "You're useless.", "I'm scared.", "Kiss me.", "Мне очень грустно"]
)
def test_a_feeling_or_an_advance_never_takes_the_shortcut(model, text):
    quick, whole = model.read(text, whole=False), model.read(text)
    assert quick.whole and quick.emotions == whole.emotions


def test_a_model_with_no_flag_head_still_gives_emotions(tmp_path):
    graph = onnx.load(resources.MODEL / "model.onnx")
    assert graph.graph.output.pop().name == "flag_logits"
    onnx.save(graph, tmp_path / "model.onnx")
    shutil.copy(resources.MODEL / "tokenizer.json", tmp_path)
    labels = json.loads((resources.MODEL / "config.json").read_text())["id2label"]
    (tmp_path / "config.json").write_text(json.dumps({"id2label": labels}))
    older = Model(find_model(str(tmp_path)))
    assert not older.has_heads
    assert strongest(older.read("Thank you!", whole=False).emotions) == "gratitude"


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("pt", ["Olá, bom dia", "Muito obrigada!", "oi"]),
        ("it", ["Grazie mille", "Buongiorno", "Ciao Marco"]),
        ("es", ["¡Hola!", "Muchas gracias", "buenos dias"]),
        ("fr", ["Bonjour", "Merci beaucoup", "Salut, ça va ?"]),
        ("de", ["Guten Tag", "Danke schön", "Hallo"]),
        ("ru", ["Привет", "Спасибо"]),
        ("zh", ["你好", "谢谢"]),
        ("ja", ["こんにちは", "ありがとう"]),
        ("ko", ["안녕", "감사합니다"]),
        ("en", ["ok", "hi", "thanks", "José García", "Hi Ola", "no", "Pizza Hut", "ciao for now"]),
    ],
)
def test_a_first_greeting_gives_its_language(language, texts):
    assert {detect_language(text, None) for text in texts} == {language}


@pytest.mark.parametrize("current", ["en", "ru", "es"])
def test_a_borrowed_greeting_does_not_change_a_conversations_language(current):
    assert {detect_language(text, current) for text in ("Ciao", "Merci!", "Danke")} == {current}
