"""Whether a piece of text sounds like a person speaking, or like an app briefing a model.

People speak of themselves. Apps speak of "the user", and tell the model how to reply. Every guess
that would set plain prose aside asks here first.
"""

import re
from itertools import islice

from demeanor.text.clues.lines import ends
from demeanor.text.clues.vocabulary import pattern

_SAMPLE = 1500
# An order is longer than "Keep it short", and long prose holds a few of its words by chance.
_ORDER_BYTES, _BYTES_PER_CRAFT = 18, 50
# A document says "I" now and then. A person says it at least this often.
_CHARACTERS_PER_I = 300

_PROSE = re.compile(r"[^\W\d_]|[\u2600-\u27bf\U0001f300-\U0001faff]|<3")
_QUOTED = re.compile(r"""["“][^"“”\n]{0,200}+["”]|`[^`\n]{0,200}+`|(?<!\w)'[^'\n]{0,80}+'(?!\w)""")
_FIRST_PERSON = pattern(r"""
      (?<![\w./-])(?:
        i(?=['’]|\ (?!in\b|is\b|don't\ know)[a-z]) | im | ive | me | my | myself
      | uncle | aunt | dad | mum | mom | grandma | grandpa
      | я | меня | мне | мной | мо[йяеёию] | моего | моей | моих | хочу | могу
      | yo | mi | mis | estoy | tengo | quiero | soy | puedo | siento
      | eu | meus? | minhas? | estou | tenho | quero | sinto
      | je | j(?=['’]) | moi | mon(?=\ [a-z]++(?!\ \d)) | ma
      | mes | ich | mich | mir | mein(?:e[mnrs]?)? | io | mi[oa] | miei | ho | sto | voglio
      | 나는 | 내가 | 나를 | 저는 | 제가 | 저를 | 난 | 내 | 제
      )(?![\w/=-])
    | 我(?!们) | 私(?!たち) | 僕 | 俺
""")
# A help page asks these in the reader's name.
_FAQ = re.compile(r"\b(?:how|what|where|when) (?:do|can|should) i [^?\n]{0,100}+\?")
# People in despair often leave the "I" out. This is no detector: it only stops a guess.
_DESPAIR = pattern(r"""
      (?:want\ to|wanna|going\ to|gonna|ready\ to)\ (?:die|end\ it|disappear|jump|overdose)
    | (?:kill|hurt|cut|hang|harm)\w{0,4}\ myself | \bkms\b | (?:end|take)\w{0,3}\ my\ (?:own\ )?life
    | (?:can['’]?t|cannot)\ go\ on | goodbye\ forever | better\ off\ dead | end\ it\ all
    | (?:took|taken|swallowed|bought|got)\ (?:all\ )?(?:the|my)\ pills | feeling\ suicidal
    | хочу\ умереть | не\ хочу\ жить | quiero\ morir | quero\ morrer | veux\ mourir | voglio\ morire
    | will\ sterben | 不想活 | 想死 | 死にたい | 消えたい | 죽고\ ?싶
""")
_HEAT = re.compile(
    r"[!?！？]{2}|[\U0001f600-\U0001f64f]|\b(?:fuck|shit|damn|idiot|stupid|useless|moron|wtf|ugh\b)"
)
_THE_USER = pattern(r"""
      \b(?:the|this|current)\ user\b
        (?!\ (?:interface|manual|guide|experience|name|account|agent|who|that|named))
    | ^\W{0,4}user(?:['’]s|\ (?:is|has|was|had|likes|prefers|wants|lives|works|mentioned|sent))\b
    | ^\W?this\ message\ was\ (?:transcri|translat|sent\ (?:by|via|from))
    | \b(?:about|on|with)\ th(?:e|is)\ (?:customer|caller|player)(?=:|\ \() | \{\{(?:user|char)\}\}
    | \bпользовател[ьяюе]\b | о\ собеседнике | \b(?:el|al|del)\ usuario | \b(?:o|ao|do)\ usuário
    | l['’]utilisateur | \bde[rmns]\ (?:be)?nutzer | l['’]utente | 用户(?!体验|名|界面|协议)
    | ユーザー[はがのに] | 사용자[는가의에]
""")
# An order about the reply is a command that names two kinds of thing in _CRAFT, in any wording.
_COMMAND = pattern(r"""
    (?:^|\n|[.:;,]\ )[\W\d]{0,4}+
    (?:(?:please|now|only|and|so|just|bitte|por\ favor),?\ ){0,2}
    (?: (?:always|never)(?!\ (?:the|an?|any|mind|from)\b)
      | do\ not | don['’]t | avoid | remember | before | you\ may | make\ sure | ensure
      | you\ (?:must|should|will|are\ (?:an?|now|\w+ing)) | if\ the | be | stay | remain | keep
      | limit
      | reply | answer | write | speak | act | use | using | given | consider | based? | include
      | cite | format | begin | start | end | make | continue | describe | drive | advance | think
      | maintain
      | r[eéi]s?pond\w{0,2} | contesta | mant[eé]\w+ | [uú]s[ae] | utili[sz]\w+ | escr[ie]\w+
      | écris | scrivi | rest[ea] | rimani | fique | nunca | (?:be)?antworte | bleibe? | schreibe?
      | halte | nutze | verwende | отвечай | ответь | пиши | оставайся | используй | будь )\b
    | \b(?:your\ \w+|output)\ (?:must|should|will) | ^\W*(?:请|注意) | 不要 | 保持 | 根据 | 基于
    | ください | こと\W*$ | 세요 | [할을]\ 것
""")
_CRAFT = pattern(r"""
    \b(?:
        (?P<reply>repl(?:y|ies)|r[eéi]s?po[ns][dsnt]|respuesta|answer|output|(?:be)?antwort
        |отве[чт])
      | (?P<length>concise|brief|short|brev[ei]|brièv|c[ou]{1,2}rt[oae]?\b|kurz|knapp|кратк|коротк)
      | (?P<unit>words\b|sentences?\b|paragraph|lines\b|palabras|palavras|parole|mots\b|wörter
      |(?:ph|f)ras|sätze
          |слов\b|абзац|предложени)
      | (?P<form>markdown|emoji|format|bullet|plain\ text|json|citation|cite\b|эмодзи|repe[at]t)
      | (?P<voice>tone\b|style|friendly|polite|casual|(?:first|second|third)\ person|tense\b|vivid
      |лица)
      | (?P<tongue>language|english|spanish|french|german|español|português|français|deutsch
      |italiano|русск)
      | (?P<role>character|role|persona|assistant|an\ ai\b|una\ ia\b|rolle|роли|образе|narrat|plot\b
          |as\ (?!soon|an?\b|well|if|much|you|it\b|the\b|poss))
      | (?P<source>context|kontext|контекст|documents?\b|sources|passages|excerpts|results|memories
      |tools
          |information|auszüge|snippets|instructions|rules|guidelines|reminder:)
      | (?P<place>above|below|following|provided|these|this\ info|folgende|siguiente|seguinte
      |suivant|следующ)
      | (?P<standing>always|never|\d\ (?=words)|avoid|reveal|mention|menci[oó]n|si?empre|toujours
      |immer|всегда)
    )
    | (?P<reply2>回答|回复|返答|応答|답변|대답|응답) | (?P<length2>简[短洁]|簡潔|短く|짧게|간결
    |\d\ ?(?:字|文字|자))
    | (?P<role2>角色|人设|キャラ|캐릭터) | (?P<voice2>语气|口吻|口语|口調|敬語|반말|존댓말|말투)
    | (?P<tongue2>中文|日本語|한국어) | (?P<source2>根据|基于|参考|上下文|文脈|문맥|바탕)
""")
# A person who gives such an order is usually answering something.
_COMPLAINT = re.compile(r"\b(?:again|already|any ?more|stop|снова|опять|otra vez)\b|再|もう")
_ANCHORS = {"reply", "role", "source", "standing"}
# These need no second sign.
_ORDER = pattern(r"""
      \b(?:stay|remain|keep|break)\w{0,3}\ (?:in\ )?character | \bnext\ (?:reply|response)\b
    | continue\ the\ (?:story|scene|role|chat|conversation) | keep\ the\ conversation
    | based\ on\ the\ above | answer\ the\ following | \bthese\ instructions
    | ^re(?:ply|spond)\ as\ \w++\W*$
    | think\ step\ by\ step | ^\W*(?:be\ (?:concise|brief)|no\ markdown)\b
    | \b(?:context|documents?|information)\ (?:is\ |are\ )?(?:above|below|provided)
    | (?:в|из)\ (?:роли|образ[ае])\b | 保持角色 | 保持人设 | \b(?:to|for)\ (?:the\ )?(?:assistant|ai
    |model):
""")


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


def _is_an_order(sample: str, is_bracketed: bool) -> bool:
    if _COMMAND.search(sample) and not _COMPLAINT.search(sample):
        found = [(one.lastgroup or "").rstrip("2") for one in _CRAFT.finditer(sample)]
        kinds, size = set(found), len(sample.encode(errors="replace"))
        # "Write a short letter in German" and "Answer the question above" are what people say.
        is_enough = len(kinds) + is_bracketed > 1 and kinds != {"reply", "place"}
        if is_enough and kinds & _ANCHORS and _ORDER_BYTES < size < _BYTES_PER_CRAFT * len(found):
            return True
    return bool(_ORDER.search(sample))


def is_briefing(text: str, *, is_bracketed: bool = False) -> bool:
    """Whether it tells a model about the user or how to reply, with no sign of a person."""
    sample = ends(text, _SAMPLE).lower()
    if not (_THE_USER.search(sample) or _is_an_order(sample, is_bracketed)):
        return False
    if text.endswith(("?", "？")) or _DESPAIR.search(sample) or _HEAT.search(sample):
        return False
    return not _FIRST_PERSON.search(without_quotations(sample))
