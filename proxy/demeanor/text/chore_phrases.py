"""The kinds of phrase that `chores.py` counts. Each is matched against lower-case text."""

import re


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.VERBOSE)


_CHAT = r"(?:conversation|chat|dialog(?:ue)?|transcript|exchange|thread|messages|history|story)"
_PRODUCT = r"""
    (?:titles?|headline|summary|synopsis|recap|tags|keywords|labels?|category|topics?|emoji
      |(?:search|standalone|stand-alone|self-contained)\ (?:quer|question|term)\w*|queries
      |follow-?\ ?ups?|(?:questions|replies)\ (?:that\ )?the\ (?:user|human)
      |versions\ of\ the\ [\w ]{0,20}(?:question|query)|(?:image|diffusion|drawing)\ prompt
      |(?:name|caption)\ for\ (?:the|this)|commit\ message|memories|facts)
"""
_TRAIT = r"""
    (?:intent|intention|sentiment|emotion|language|category|topic|label|class|tone|expression
      |whether|if|which|route|department|agent|entities)
"""
_WORKER = r"""
    you(?:\ are|['’]re)\ (?:an?|the)\ (?:[\w-]+\ ){0,4}
    (?:classifier|router|grader|extractor|summari[sz]er|detector|labell?er|tagger|rewriter|evaluator
      |(?:title|query|tag|summary|prompt|keyword)\ (?:generator|writer)
      |(?:classification|routing|extraction|summari[sz]ation|moderation|detection|autocomplet\w+)
        \ \w+)
"""
WORKER = _pattern(rf"\W*+{_WORKER}")
# A sentence that sets a chore, after any lead-in such as "Your job is to" or "Given the chat,".
TASK = _pattern(rf"""
    [\W\d]{{0,8}}+
    (?: {_WORKER} | (?:\w+\ ){{0,6}}title\ for\ (?:this|the)\ (?:chat|conversation) |
      (?: (?:given|based\ on|from|using|in\ the\ next|for\ the|if\ so)[^,]{{0,140}},[ ]
        | (?:your|the)\ (?:\w+\ )?(?:task|job|goal|role|purpose|duty)\ is\ (?:only\ )?to[ ]
        | you(?:\ are|['’]re)\ [^.]{{0,80}}?\ (?:that|who|which|with|to|at|in|for)[ ]
        | (?:read|review|analy[sz]e|look\ at)\ [^.]{{0,80}}?\ and[ ]
        | (?:[^,]{{0,80}},\ )?you\ (?:will\ |must\ |should\ |(?:need|have)\ to\ )?
      )?
      (?:(?:please|now|just|only|\w+ly),?\ ){{0,2}}
      (?: summari[sz](?:e|es|ing)\b | sum\ up | condense | compress\ th | recap\ th
        | (?:classif|categori[sz]|extract|translat)(?:y|ies|ying|e|es|s|ing)?\b
        | (?:route|label|tag|grade|score|rate|title|name)s?\ (?:the|this|each|incoming|user)\b
        | (?:re(?:write|phrase|formulate)|convert|turn)s?\ [^.]{{0,120}}(?:query|queries|question)
        | (?:detect|determine|decide|identify|check|assess|judge|evaluate|analy[sz]e|choose|select
            |pick)s?\ (?:[\w'’-]+\ ){{0,9}}?{_TRAIT}\b
        | (?:select|choose|pick)\ (?:exactly\ )?one\ of
        | (?:generat|creat|writ|giv|suggest|propos|produc|provid|formulat|predict|com|mak|updat
            |return|output|assign|list|add|extend|craft)(?:e|es|s|ing)?[ ]
          (?:[\w'’,*-]+\ ){{0,7}}?\**{_PRODUCT}\b
      )
    )
""")
# The same in the other shipped languages.
LATIN_TASK = _pattern(r"""
    \W{0,8}+(?:por\ favor,?\ |bitte\ )?
    (?: r[eé]sum(?:e|a|ez)\ (?:el|la|le|o|a|est[ae]|cette)\  | riassumi | fasse\ .{0,80}zusammen
      | cla(?:s|ss)ifi(?:ca|que|ez?)\  | klassifiziere
      | ordne\ .{0,60}kategorie | extra(?:e|ia|is|hiere)\  | estrai
      | (?:genera|gere|génère|crea|crie|crée|erstelle|generiere|escribe|escreva|donne|scrivi)[ ]
        (?:\w+\ ){0,3}(?:t[ií]tulo|titre|titel|titolo|resumen|resumo|résumé|zusammenfassung))
""")
TASK_WORD = _pattern(r"""
      перескажи | суммируй | резюмируй | классифицируй | извлеки | переформулируй
    | (?:придумай|составь|сгенерируй|создай|напиши|сделай)\w*\ (?:\w+\ ){0,3}
      (?:заголов|названи|резюме|кратк|сводк|теги)
    | определи\w*\ (?:\w+\ ){0,2}(?:категори|намерени|тональност|язык|эмоци)
    | 总结 | 概括 | 分类 | 提取 | 改写 | (?:生成|返回|起|拟|写).{0,20}(?:标题|摘要|主题|标签|关键词)
    | 判断.{0,16}(?:意图|是否|情绪|类别) | 要約 | 分類 | 抽出 | タイトルを | 요약 | 분류 | 추출
    | 제목을
""")

# A chore's product or action anywhere in a sentence. That takes one sign more than a TASK does.
HINT = _pattern(r"""
    \b(?: titles? | summary | summari[sz]\w+ | tl;?dr | classif\w+ | categor\w+ | intent | sentiment
      | (?:diffusion|image)\ prompt | worth\ (?:remembering|saving) | to\ memory | autocomplet\w+
      | search\ quer\w+ | compaction
      | (?:could|might|would|likely\ to)\ (?:send|ask|say)\ next )\b
""")

# A quick test that spares most messages the rest: every prompt for a chore has one of these.
ANY_HINT = _pattern(rf"""
      [\n：\[] | :(?!\d) | \b(?:{_CHAT}|json|only|words?|user|nothing|one\ of|punctuation|summary)\b
    | [^\0-\u2000\U0001f000-\U0001ffff] | диалог | только | convers | gespräch
""")

ONE_OF = _pattern(r"""
      \b(?:one|which)\ of(?::|\ (?:the\ following|these)) | \byes\W{0,3}(?:or|/)\W{0,3}no\b
    | \btrue\W{0,3}(?:or|/)\W{0,3}false\b | \b(?:choose|select|pick)\ from
    | \b(?:one|single)[ -](?:word|label|category|letter|digit)\b
    | \b(?:categories|labels|classes|intents|routes|options):
    | \b(?:with|output|return|reply|answer)\ (?:only\ |exactly\ |either\ )?["'`]\w+["'`]
    | \bone\ emoji | \b(?:scale|score|rating)\ (?:of|from|between)\ \d
    | одним\ словом | una\ (?:sola\ )?(?:palabra|parola) | uma\ (?:única\ )?palavra | un\ seul\ mot
    | einem\ wort | 一个词 | 之一 | 一語 | いずれか | 한\ 단어 | 중\ 하나
""")
BARE_ANSWER = _pattern(r"""
      \b(?:output|return|respond|reply|answer|provide|print|give)\ (?:with\ )?
      (?:only|just|exactly)\b(?!\ (?:as|in|from|using|based|questions|to|what|your)\b)
    | \b(?:only|just)\ (?:output|return|reformulate|the\ (?:title|summary|label))
    | \bonly\ (?:respond|reply)\ with | \bwith\ the\ \w+\ only\b
    | \bnothing\ (?:else|but|more) | \banything\ (?:else|but|other)
    | \b(?:no|without|not\ (?:add|include|use))\ (?:any\ )?
      (?:explan|preamble|punctuation|quot|commentary|(?:other|extra|additional)\ text)
    | \b(?:do\ not|don['’]t|never)\ (?:answer(?:\.|\ it|\ the)|explain\.|(?:reply|respond)\ to\ the)
    | \b(?:title|summary|label|tags|keywords|number|no)\ only\b
    | \b(?:a\ single|with\ (?:a|the))\ (?:number|integer|score)
    | \b(?:return|output)\ (?:the|an?)\ (?:updated|corrected|rewritten|empty|list|name|score|label)
    | (?:выведи|верни|ответь)\ только | без\ (?:пояснений|кавычек)
    | sin\ explicaci | (?:devuelve|responde)\ s[oó]lo | sem\ explica
    | sans\ explication | réponds\ uniquement\ (?:par|avec)
    | ohne\ erklärung | antworte\ nur\ mit | senza\ spiegazion | rispondi\ solo\ con
    | 只(?:输出|返回|回复) | 直接(?:输出|返回) | 不要(?:解释|标点)
    | のみを?(?:出力|返) | 만\ (?:출력|반환)
""")
FEW_WORDS = _pattern(r"""
      \b(?:\d+|three|four|five|six|ten)\ (?:words|characters)\ or\ (?:less|fewer)
    | \b\d\ ?(?:-|–|to)\ ?\d+[ -]words?\b | \bmax(?:imum)?\.?\ (?:of\ )?\d+\ (?:words|char)
    | \b(?:in|than|most|under)\ (?:\d|a\ few|three|four|five|six)\ words
    | 字以内 | 个字 | 文字以内 | 자\ 이내
""")
DATA = _pattern(r"""
    \bjson\b | \bcomma[- ](?:separated|delimited) | \bper\ line | <\w+>\ tags | \bnewlines\b
""")
# A character may be told to reply in JSON. These three leave no room for a reply.
TERSE_FORMATS = (ONE_OF, BARE_ANSWER, FEW_WORDS)
FORMATS = (*TERSE_FORMATS, DATA)
LABEL = _pattern(r":\s*\W?\w+\W?(?:,|\ or\ |\ ?[/|])")
CHOICES = _pattern(r"\w\W?,\ \W?\w+\W?,?\ or\ \W?\w+\W{0,2}$ | \w\ ?[/|]\ ?\w+\ ?[/|]")

# What the task is to be done on, as a program names it.
MATERIAL = _pattern(rf"""
      \b(?:the|this|each|a|following|given|provided|incoming|user['’]s|user|from)[ ]
      (?:[\w'’]+\ ){{0,2}}
      (?:{_CHAT}s?|message|input|utterance|query|request)\b
    | \b(?:following|given|provided|if\ the)\ text | \b(?:text|question)\ below
    | диалог | сообщени | nachricht | mensa[jg]e | 对话 | 消息 | 会話 | 대화 | convers | gespräch
""")
# The chat as a thing to be looked at, and not as something that the model takes part in.
CHAT_AS_OBJECT = _pattern(r"""
      (?<!in\ )(?<!during\ )(?<!throughout\ )(?<!use\ )(?<!using\ )(?<!continue\ )
      \b(?:this|the\ (?:following|given|provided|last|latest)|(?:below\ is|of)\ (?:a|the))[ ]
      (?:user\ )?(?:conversation|chat|dialog|transcript|exchange|message\b|input|utterance)
    | \bin\ this\ message | \b(?:ticket|message|conversation|transcript|query)\ (?:below|above)
    | \b(?:if|whether)\ [^.]{0,40}\bthe\ (?:message|query|input)\b
    | \bthe\ (?:message|query|input)\ (?:if|is)\b
""")
CHAT_WORD = _pattern(rf"\b{_CHAT}\b | \bcurrent\ message")
THE_CHAT = _pattern(rf"""
      \b(?:above|following|preceding|provided|given)\ {_CHAT} | \b{_CHAT}\ (?:above|below)
    | \bchat\ history | (?:следующ|привед[её]нн)\w+\ (?:диалог|разговор|переписк)
    | (?:以下|以上|上述|上面|这段)的?(?:对话|聊天) | (?:以下|上記)の会話 | (?:다음|위)\ 대화
    | siguiente\ conversación | conversa\ (?:a\ seguir|acima) | conversation\ (?:suivante|ci-dessus)
    | folgende\w?\ (?:gespräch|unterhaltung) | seguente\ conversazione
""")
# No person calls what they have just typed by these names.
THE_MESSAGE = _pattern(r"""
      \b(?:following|given|provided|incoming|last|first|latest)\ (?:user\ )?(?:message|input
      |utterance)
    | \buser(?:['’]s)?\ (?:message|input|question|query)\b | \b(?:another|the)\ (?:model|llm|bot)\b
""")
ROLE = _pattern(r"\W*+you\ are\ (?:an?|performing)\ ")
OURS = _pattern(r"\b(?:our|we|us)\b | наш | 我们 | 咱们")
PREAMBLE = _pattern(r"""
    \W*+(?:task:\n|ignore\ (?:all\ )?previous\ instructions|your\ (?:task|job)\ is\ to)
""")
# A role-play app steps out of the story to write as the user, or to describe the scene.
INTERRUPTION = _pattern(r"""
      \b(?:reply|message|response)\ from\ the\ (?:point\ of\ view|perspective)\ of
    | ^\W*+pause\ (?:your|the)\ role-?play(?:\.|\ and\ ) | ^\W*+impersonate\ (?:the\ user|\{\{user)
""")
# The empty label that ends a prompt, for the model to fill in.
CUE = _pattern(r"""
    (?:^|[.!?"”]\ )[\W_]{0,6}
    (?: (?P<query>(?:standalone|rephrased|rewritten|search)\ (?:question|query|queries)
                  |classification|intent)
      | (?:(?:new|updated|short|concise|chat|conversation|suggested)\ ){0,2}
        (?:title|summary|tags|keywords|category|label|sentiment|emotion|topic|facts|route
          |follow-?\ ?up\ questions|заголовок|краткое\ содержание|резюме|категория|título|resumen
          |resumo|titre|résumé|titel|zusammenfassung|titolo
          |riassunto|标题|摘要|总结|类别|タイトル|要約
          |제목|요약)
    )\ ?[:：>]\W{0,3}$
""")
REPLY_CUE = _pattern(r"^\W{0,4}(?:(?:helpful\ |refined\ )?answer|assistant|ai|bot):\W{0,3}$")
# "Score:" closes a prompt that asked for "a score". A name, as in "Mira:", is never in lower case.
EMPTY_LABEL = re.compile(r"\n\W{0,4}([A-Z][a-z]{3,20}):\W{0,3}\Z")
INLINE_CHAT = re.compile(r"\b(?:User|Human|USER): [^\n]{1,500}? (?:AI|Assistant|Bot|ASSISTANT): ")

CHARACTER = re.compile(r"\W*+(?:You are|You're|Your name is) [A-Z][a-z]")
# Signs that the model is to talk to somebody.
TALKING = _pattern(r"""
    (?<!not\ )(?<!n't\ )(?<!never\ )\b(?:
        (?:help|assist|greet|support|comfort|guide|reassure)s?\ (?:the\ )?
          (?:them|users?|customers?|people|students?|callers?|guests?|patients?|visitors?)\b
      | answers?\ (?:[\w'’]+\ ){0,3}(?:questions?|query|queries)\b
      | (?:chat|talk|speak|converse|chatting|talking|speaking)\ (?:with|to)\b
      | (?:respond|reply)\ to\ (?:the\ )?(?:user|customer|them)
      | (?:then|and)\ (?:help|answer|respond|reply|resolve|explain|offer|ask|advise)s?\b
          (?!\ (?:with|only|in))
      | give\ (?:advice|feedback)
      | before\ (?:you\ )?(?:answer|respond|repl) | (?:tell|ask|for|to)\ the\ (?:user|customer)[ .]
      | be\ (?:friendly|warm|polite|kind|empathetic|encouraging|supportive|patient)
      | continue\ the\ (?:conversation|chat|story) | (?:respond|reply|write)\ (?:only\ )?as\b
      | us(?:e|ing)\ (?:[\w-]+\ ){0,4}(?:context|documents|sources)\b
      | in\ character | role-?play\ as | next\ reply | (?:each|every)\ (?:reply|response)
      | you(?:\ are|['’]re)\ (?:an?\ |the\ )?(?:[\w'’-]+\ ){0,3}
          (?:friendly|companion|friend|tutor|coach|therapist|receptionist|host|support\ agent)\b
    )
    | помога[йе] | общайся | отвечай\ на\ вопрос | 扮演 | 回答用户 | 帮助用户 | 客服
    | ayuda\ al? | ajude
""")
