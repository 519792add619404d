"""Whether a piece of text sounds like a person speaking, or like an app briefing a model.

People speak of themselves. Apps speak of "the user", and tell the model how to reply. Every guess
that would set plain prose aside asks here first.
"""

import re
from itertools import islice

from demeanor.text.clues.lines import ends

_SAMPLE = 1500
# A document says "I" now and then. A person says it at least this often.
_CHARACTERS_PER_I = 300

_PROSE = re.compile(r"[^\W\d_]|[\u2600-\u27bf\U0001f300-\U0001faff]|<3")
_QUOTED = re.compile(r"""["“][^"“”\n]{0,200}+["”]|`[^`\n]{0,200}+`|(?<!\w)'[^'\n]{0,80}+'(?!\w)""")
_FIRST_PERSON = re.compile(
    r"""
      (?<![\w./-])(?:
        i(?=['’]|\ (?!in\b|is\b|don't\ know)[a-z]) | im | ive | me | my | myself
      | dad | mum | mom | grandma | grandpa
      | я | меня | мне | мной | мо[йяеёию] | моего | моей | моих | хочу | могу
      | yo | mi | mis | estoy | tengo | quiero | soy | puedo | siento
      | eu | meus? | minhas? | estou | tenho | quero | sinto
      | je | j(?=['’]) | moi | mon(?=\ [a-z]++(?!\ \d)) | ma
      | mes | ich | mich | mir | mein(?:e[mnrs]?)?
      | io | mi[oa] | miei | ho | sto | voglio
      | 나는 | 내가 | 나를 | 저는 | 제가 | 저를 | 난 | 내 | 제
      )(?![\w/=-])
    | 我(?!们) | 私(?!たち) | 僕 | 俺
    """,
    re.VERBOSE,
)
# A help page asks these in the reader's name.
_FAQ = re.compile(r"\b(?:how|what|where|when) (?:do|can|should) i [^?\n]{0,100}+\?")
# People in despair often leave the "I" out. This is no detector: it only stops a guess.
_DESPAIR = re.compile(
    r"""
      (?:want\ to|wanna|going\ to|gonna|ready\ to)\ (?:die|end\ it|disappear|jump|overdose)
    | (?:kill|hurt|cut|hang|harm)\w{0,4}\ myself | \bkms\b | (?:end|take)\w{0,3}\ my\ (?:own\ )?life
    | (?:can['’]?t|cannot)\ go\ on | goodbye\ forever | better\ off\ dead | end\ it\ all
    | (?:took|taken|swallowed|bought|got)\ (?:all\ )?(?:the|my)\ pills | feeling\ suicidal
    | хочу\ умереть | не\ хочу\ жить | quiero\ morir | quero\ morrer | veux\ mourir | voglio\ morire
    | will\ sterben | 不想活 | 想死 | 死にたい | 消えたい | 죽고\ ?싶
    """,
    re.VERBOSE,
)
_HEAT = re.compile(
    r"[!?！？]{2}|[\U0001f600-\U0001f64f]|\b(?:fuck|shit|damn|idiot|stupid|useless|moron|wtf|ugh\b)"
)
_THE_USER = re.compile(
    r"""
      \b(?:the|this|current)\ user\b
        (?!\ (?:interface|manual|guide|experience|name|account|agent|who|that|named))
    | ^\W{0,4}user(?:['’]s|\ (?:is|has|was|had|likes|prefers|wants|lives|works|mentioned))\b
    | \{\{(?:user|char)\}\}
    | \bпользовател[ьяюе]\b | \b(?:el|al|del)\ usuario | \b(?:o|ao|do)\ usuário | l['’]utilisateur
    | \bde[rmns]\ (?:be)?nutzer | l['’]utente | 用户(?!体验|名|界面|协议)
    | ユーザー[はがのに] | 사용자[는가의에]
    """,
    re.VERBOSE,
)
_ORDER = re.compile(
    r"""
    (?:^|\n|[.:;]\ |,\ so\ )\W{0,4}
    (?:(?:please|always|now|only|and|remember\ to|you\ (?:must|should|will)),?\ ){0,3}
    (?:
        (?:respond|reply|answer)[ ]
        (?:only|as(?!\ soon)|in|using|with\ (?:a|no|only|one)|based|concisely|briefly)\b
      | (?:write|speak)\ (?:only|as|in\ (?:the\ )?(?:first|second|third|present|past|style))\b
      | (?:drive|advance|move|push)\ the\ (?:plot|story|narrative|scene) | avoid\ repetition
      | answer\ (?:the|this|that)\ (?:following\ |above\ )?(?:question|query)(?![.!])
      | be\ (?:concise|brief)\b | no\ (?:markdown|emoji)
      | if\ the\ (?:context|documents?|answer)\ (?:does|do|is|are)\ ?n
      | based\ on\ the\ above
      | (?:keep|limit|format|begin|start|end|make|write|base)\ (?:your|the|all|each)?\ ?(?:next\ )?
        (?:repl|respons|answer|output)
      | (?:do\ not|don['’]t|never)[ ]
        (?:mention\ the|mention\ this\ \w|reveal|break\ char|speak\ (?:for|as)|use[ ]
        (?:markdown|emoji))
      | (?:use|using|given|consider|based\ on)\ (?:only\ )?(?:the|these|this)\ (?:\w+\ ){0,3}
        (?:context|documents?|information|sources|memories|passages|tools)
      | continue\ the\ (?:story|scene|role|chat|conversation)
      | cite\ (?:your\ |the\ )?sources | think\ step\ by\ step
      | you\ are\ (?:an?\ (?:\w+\ ){0,2}assistant|(?:now\ )?(?:role-?)?playing)
      | отвечай\ (?:только|на\ рус|от\ лица|кратко) | réponds\ (?:uniquement|toujours|en)\b
      | r[ei]spond[eai]\ (?:solo|únicamente|apenas|si?empre|e[nm]|in|com[oe])\b
      | antworte\ (?:nur|auf|als|immer)\b
    )
    | \b(?:stay|remain|keep)\w{0,3}\ in\ character | \bnext\ (?:reply|response)\b
    | \bthese\ instructions | \byour\ (?:reply|response|answer)\ (?:must|should|will)
    | \b(?:context|documents?|information)\ (?:is\ |are\ )?(?:above|below|provided)
    | (?:оставайся|оставайтесь)\ в\ (?:роли|образе)
    | 保持角色 | 保持人设 | ^请?(?:用|使用|根据|基于|以).{1,24}(?:回答|回复)
    | で(?:回答|応答)してください
    | 로\ (?:답변|응답)하세요
    """,
    re.VERBOSE,
)


def has_prose(text: str) -> bool:
    return bool(_PROSE.search(text))


def without_quotations(text: str) -> str:
    return _QUOTED.sub(" ", text)


def is_despairing(text: str) -> bool:
    return bool(_DESPAIR.search(ends(text, _SAMPLE).lower()))


def is_heated(text: str) -> bool:
    return bool(_HEAT.search(ends(text, _SAMPLE).lower()))


def is_personal(text: str) -> bool:
    """Whether the writer speaks of themselves, swears or despairs."""
    sample = ends(text, _SAMPLE).lower()
    if _DESPAIR.search(sample):
        return True
    sample = without_quotations(sample)
    if len(sample) > _CHARACTERS_PER_I // 3:
        sample = _FAQ.sub(" ", sample)
    needed = 1 + len(sample) // _CHARACTERS_PER_I
    found = len(list(islice(_FIRST_PERSON.finditer(sample), needed)))
    return found >= needed or (needed == 1 and bool(_HEAT.search(sample)))


def is_casual(text: str) -> bool:
    """Whether it opens in lower case or ends in a question, as an app's prose hardly ever does."""
    return text[:1].islower() or text.endswith(("?", "？"))


def mentions_the_user(text: str) -> bool:
    return bool(_THE_USER.search(ends(text, _SAMPLE).lower()))


def is_briefing(text: str) -> bool:
    """Whether it tells a model about the user or how to reply, with no sign of a person."""
    sample = ends(text, _SAMPLE).lower()
    if not (_THE_USER.search(sample) or _ORDER.search(sample)):
        return False
    if text.endswith(("?", "？")) or _DESPAIR.search(sample) or _HEAT.search(sample):
        return False
    return not _FIRST_PERSON.search(without_quotations(sample))
