"""The keywords of a note or a question: its words as stems, less the commonest."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from demeanor.classifier.lemmas import subject_key

# Chinese and Japanese have no spaces, and Korean joins its particles to the word.
_DENSE = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(rf"([{_DENSE}]+)|([^\W_{_DENSE}]+)")
_KANA = re.compile("[\u3040-\u30ff]")

# Questions are full of these and facts are not, so their rarity among the facts would mislead.
_COMMON = {
    "en": """a about again am an and any anything are as at be been but by can could d did do does
        for from get go going got had has have he her him his how i if in is it its just know like
        ll m me my of on or our re remember s she should so some t tell that the their them there
        they this to ve was we were what when where which who why will with would you your""",
    "de": """am auf bin das dem den der die du ein eine einen er es für habe hat ich im in ist mein
        meine meinem meinen meiner mich mir mit sie und von wann warum was welche wer wie wo zu""",
    "es": """a al como con cuál cuándo cómo de del dónde el en es la las lo los me mi mis para por
        que quién qué se su te tengo tiene tu un una y yo""",
    "fr": """a ai au avec c ce comment d dans de des du elle en est et il j je l la le les ma me mes
        moi mon où pour qu quand que quel quelle qui quoi s sa se son tu un une à""",
    "it": """a al che chi come con cosa da del della di dove e ha ho i il in io l la le lo mi mia
        mio per qual quale quando si sono un una è""",
    "pt": """a as com como da de do e em eu me meu minha na no o onde os para por qual quando que
        quem se tem tenho um uma é""",
    "ru": """а в вы где и из к как какая какой когда кто ли меня мне мое моего моей мои мой моя мою
        на не о он она по с ты у что это я""",
}
_SKIPPED = {language: frozenset(words.split()) for language, words in _COMMON.items()}


@lru_cache(maxsize=20_000)
def _stem(word: str, language: str) -> str:
    return subject_key(word, language)


def _pieces(run: str) -> list[str]:
    """Each two neighbouring characters, and each one that has a meaning of its own."""
    return [*_KANA.sub("", run), *(run[n : n + 2] for n in range(len(run) - 1))]


def keywords(text: str, language: str, others: Iterable[str] = ()) -> list[str]:
    """A question is also stemmed for the `others`, the languages of the notes that it searches."""
    languages, skipped, found = {language, *others}, _SKIPPED.get(language, ()), []
    for run, word in _WORD.findall(unicodedata.normalize("NFKC", text).lower()):
        if run:
            found += _pieces(run)
        elif word not in skipped:
            found += {_stem(word, code) for code in languages}
    return found
