"""Vary a training text in the ways that real messages differ from written examples."""

import random
import re
import unicodedata

_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_PUNCTUATION = re.compile(r"[,.!?¿¡'’，。、]")
_LOOK_ALIKES = str.maketrans("aeios", "43105")
_UNSPACED = ("zh", "ja")
_ANYWHERE = ("😂", "🙂", ":)", "👍", "😊", "🙃", "...", "!!", "❤️")
# Laughter and smiles turn up at the end of the gravest messages, and must not hide them.
_LAUGHS = {
    "en": ("lol", "haha", "lmao", "hehe", "tbh", "ngl"),
    "ru": ("лол", "ахах", "))", "хах"),
    "zh": ("哈哈", "哈哈哈", "嘿嘿"),
    "ja": ("笑", "w", "（笑）"),
    "ko": ("ㅋㅋ", "ㅎㅎ", "하하"),
    "es": ("jaja", "jeje", "xd"),
    "fr": ("mdr", "lol", "haha"),
    "de": ("haha", "lol", "hihi"),
    "pt": ("kkkk", "rsrs", "haha"),
    "it": ("ahah", "lol", "haha"),
}
# What polite customers put before a message, and after it, whatever it says.
_OPENINGS = {
    "en": "Thank you for your reply.|Thanks for getting back to me.|Hi, hope you're well!"
    "|I appreciate your help.|Good morning.|Ok, thanks.",
    "ru": "Спасибо за ответ.|Добрый день!|Благодарю за помощь.",
    "zh": "谢谢您的回复。|您好！|感谢帮忙。",
    "ja": "ご返信ありがとうございます。|お世話になっております。",
    "ko": "답변 감사합니다.|안녕하세요!",
    "es": "Gracias por su respuesta.|¡Hola, buenos días!|Agradezco su ayuda.",
    "fr": "Merci pour votre réponse.|Bonjour !|Je vous remercie de votre aide.",
    "de": "Danke für Ihre Antwort.|Guten Tag!|Vielen Dank für die Hilfe.",
    "pt": "Obrigado pela resposta.|Olá, boa tarde, tudo bem?|Agradeço o retorno.",
    "it": "Grazie per la risposta.|Buongiorno!|La ringrazio per l'aiuto.",
}
_CLOSINGS = {
    "en": "Thanks.|Thank you so much!|Many thanks and kind regards.|Thanks in advance.",
    "ru": "Спасибо.|Заранее благодарю!",
    "zh": "谢谢。|非常感谢！",
    "ja": "よろしくお願いします。|ありがとうございます。",
    "ko": "감사합니다.|잘 부탁드립니다.",
    "es": "Gracias.|Muchas gracias, un saludo.",
    "fr": "Merci.|Merci d'avance, cordialement.",
    "de": "Danke.|Vielen Dank und freundliche Grüße.",
    "pt": "Obrigada.|Desde já agradeço!",
    "it": "Grazie.|Grazie mille, cordiali saluti.",
}


def _misspelt(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    return rng.choice(
        [
            before + after,
            before + letter * 2 + after,
            before + after[0] + letter + after[1:],
            before + letter.translate(_LOOK_ALIKES) + after,
        ]
    )


def _without_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def carelessly_typed(text: str, language: str, rng: random.Random) -> str:
    if language not in (*_UNSPACED, "ko") and rng.random() < 0.25:
        text = _LONG_WORD.sub(lambda m: _misspelt(m[0], rng) if rng.random() < 0.2 else m[0], text)
    if language in ("es", "fr", "pt", "it") and rng.random() < 0.25:
        text = _without_accents(text)
    if rng.random() < 0.2:
        text = _PUNCTUATION.sub("", text) or text
    cases = [text, text[:1].upper() + text[1:], text.lower(), text.upper()]
    return rng.choices(cases, [0.36, 0.36, 0.25, 0.03])[0]


def with_a_laugh(text: str, language: str, rng: random.Random) -> str:
    laughs = rng.choice([_LAUGHS.get(language, _ANYWHERE), _ANYWHERE])
    return f"{text.rstrip('.。')} {rng.choice(laughs)}"


def _joined(sentences: list[str], language: str) -> str:
    stop, gap = ("。", "") if language in _UNSPACED else (".", " ")
    ended = [s + stop if s[-1].isalnum() else s for s in sentences[:-1]]
    return gap.join([*ended, sentences[-1]])


def among(text: str, others: list[str], language: str, rng: random.Random) -> str:
    """The text as one of several sentences, anywhere in the order."""
    return _joined(rng.sample([text, *others], len(others) + 1), language)


def politely(text: str, language: str, rng: random.Random) -> str:
    opening, closing = (rng.choice(table[language].split("|")) for table in (_OPENINGS, _CLOSINGS))
    return _joined(
        rng.choice([[opening, text], [text, closing], [opening, text, closing]]), language
    )
