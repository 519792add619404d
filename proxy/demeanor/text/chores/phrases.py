"""The kinds of phrase that `signs.py` counts. Most are matched against lower-case text."""

import re


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.VERBOSE)


_CHAT = r"(?:conversation|chat|dialog(?:ue)?|transcript|exchange|thread|messages|history|story)"
_MESSAGE = r"(?:message|input|utterance|query|request|ticket)"
# The same two in the other shipped languages, as stems.
_FOREIGN_CHAT = r"""
    (?:conversa(?:ción|zione|\b)|gespräch|unterhaltung|chatverlauf|диалог|разговор|переписк|\bчат
      |对话|聊天|会話|대화)
"""
_FOREIGN_MESSAGE = r"(?:mensa[jg]e|messaggio|nachricht|сообщени|消息|発言|メッセージ|메시지)"
_PRODUCT = r"""
    (?:titles?|head(?:line|ing)|summary|synopsis|recap|tags|keywords|labels?|category|topics?|emoji
      |(?:search|standalone|stand-alone|self-contained)\ (?:quer|question|term)\w*|queries
      |follow-?\ ?ups?|(?:questions|replies)\ (?:that\ )?the\ (?:user|human)
      |versions\ of\ the\ [\w ]{0,20}(?:question|query)|(?:image|diffusion|drawing)\ prompt
      |(?:name|caption)\ for\ (?:the|this)|commit\ message|memories|facts)
"""
_TRAIT = r"""
    (?:intent|intention|sentiment|emotion|language|category|topic|label|class|tone|expression|sprite
      |whether|if|which|route|department|agent|entities|helpfulness|relevance|correctness)
"""
# A role that is a part of a program, and nobody to talk to.
WORKER = _pattern(r"""
      \b(?:classif\w+|rout(?:er|ing)|grader|extract(?:or|ion)|summari[sz](?:er|ation)
          |detect(?:or|ion)|labell?er|tagger|rewriter|evaluator|moderat(?:or|ion)|autocomplet\w+
          |enrutador|clas?sificador|sentiment\ analy\w+
          |(?:title|query|tag|summary|prompt|keyword)\ (?:generator|writer))\b
    | классификатор | 分类器 | 摘要
""")
_A_WORKER = rf"you(?:\ are|['’]re)\ (?:an?|the)\ (?:[\w-]+\ ){{0,4}}(?:{WORKER.pattern})"
# A sentence that sets a chore, after any lead-in such as "Your job is to" or "Given the chat,".
TASK = _pattern(rf"""
    [\W\d]{{0,8}}+
    (?: {_A_WORKER} | (?:\w+\ ){{0,6}}title\ for\ (?:this|the)\ (?:chat|conversation) |
      (?: (?:given|based\ on|from|using|in\ the\ next|for\ the|if\ so)[^,]{{0,140}},[ ]
        | (?:your|the)\ (?:\w+\ )?(?:task|job|goal|role|purpose|duty)\ is\ (?:only\ )?to[ ]
        | you(?:\ are|['’]re)\ [^.]{{0,80}}?\ (?:that|who|which|with|to|at|in|for)[ ]
        | (?:read|review|analy[sz]e|look\ at)\ [^.]{{0,80}}?\ and[ ]
        | (?:[^,]{{0,80}},\ )?you\ (?:are\ |will\ |must\ |should\ |(?:need|have)\ to\ )?
      )?
      (?:(?:please|now|just|only|\w+ly),?\ ){{0,2}}
      (?: summari[sz](?:e|es|ing)\b | sum\ up | condense | compress\ th | recap\ th
        | (?:classif|categori[sz]|extract|translat)(?:y|ies|ying|e|es|s|ing)?\b
        | (?:route|label|tag|grade|score|rate|title|name)s?\ (?:the|this|each|incoming|user)\b
        | (?:re(?:write|phrase|formulate)|convert|turn)s?\ [^.]{{0,120}}(?:quer[yi]|question|prompt)
        | (?:detect|determine|decide|identify|check|assess|judge|evaluate|analy[sz]e|choose|select
            |pick)s?\ (?:[\w'’-]+\ ){{0,9}}?{_TRAIT}\b
        | (?:select|choose|pick)\ (?:exactly\ )?one\ of
        | (?:generat|creat|writ|giv|suggest|propos|produc|provid|formulat|predict|com|mak|updat
            |return|output|assign|list|add|extend|craft|describ)(?:e|es|s|ing)?[ ]
          (?:[\w'’,*-]+\ ){{0,7}}?\**{_PRODUCT}\b
      )
    )
""")
# The same in the other shipped languages: an order's verb, or a verb of making and a product.
FOREIGN_TASK = _pattern(r"""
    (?:^\W{0,8}+|,\ |bitte\ )
    (?: r[eé]sum(?:e|a|ez)\ (?:el|la|le|o|a|est[ae]|cette|ce)\  | riassumi | fasse\ .{0,80}zusammen
      | cla(?:s|ss)ifi(?:ca|que|ez?)\  | classez?\  | klassifiziere | ordne\ .{0,60}kategorie
      | extra(?:e|ia|is|hiere)\  | estrai | (?:reformul|riformul)(?:a|e|ez)\  | entscheide
      | (?:g[eé]n?[eè]r[ae]|cr[eié][ae]|erstelle|generiere|escri[bv]e|escreva|donne|scrivi)[ ]
        (?:\w+\ ){0,5}(?:t[ií]tulo|titre|titel|titolo|resumen|resumo|résumé|zusammenfassung|prompt)
      | перескажи | суммируй | резюмируй | сожми | классифицируй | извлеки | переформулируй
      | (?:придумай|составь|сгенерируй|создай|напиши|сделай)\w*\ (?:\w+\ ){0,3}
        (?:заголов|названи|резюме|кратк|сводк|теги)
      | определи\w*,?\ (?:\w+\ ){0,2}(?:категори|намерени|тональност|язык|эмоци|ли\b) )
    | 总结 | 概括 | 分类 | 提取 | 改写 | (?:生成|返回|起|拟|写).{0,20}(?:标题|摘要|主题|标签|关键词)
    | 判断.{0,16}(?:意图|是否|情绪|类别) | 要約 | 分類 | 抽出 | タイトルを | 요약 | 분류 | 추출
    | 제목을
""")
# A chore's product or action anywhere in a sentence. That takes one sign more than a TASK does.
HINT = _pattern(r"""
    \b(?: titles? | summary | summari[sz]\w+ | tl;?dr | classif\w+ | categor\w+ | intent | sentiment
      | keywords | (?:diffusion|image)\ (?:prompt|generat\w+|model) | worth\ (?:remembering|saving)
      | to\ memory | autocomplet\w+ | search\ quer\w+ | compaction
      | (?:could|might|would|likely\ to)\ (?:send|ask|say)\ next
      | t[ií]tulo | titre | titel | titolo | resumen | resumo | zusammenfassung | riassunto
      | [ck]at[eé]gor[ií][ae]s? | заголовок | резюме | категори\w+ )\b | 标题 | 摘要
""")
# A quick test that spares most messages the rest: every prompt for a chore has one of these.
ANY_SIGN = _pattern(rf"""
      [\n：\[] | :(?!\d) | \b(?:{_CHAT}|json|only|words?|user|nothing|one\ of|punctuation|summary)\b
    | {_FOREIGN_CHAT} | {_FOREIGN_MESSAGE}
""")

ONE_OF = _pattern(r"""
      \b(?:one|which)\ of(?::|\ (?:the\ following|these)) | \byes\W{0,3}(?:or|/)\W{0,3}no\b
    | \btrue\W{0,3}(?:or|/)\W{0,3}false\b | \b(?:choose|select|pick)\ from
    | \b(?:one|single)[ -](?:word|label|category|letter|digit)\b
    | \b(?:categories|labels|classes|intents|routes|options|choices): | \bthese\ (?:choices|options)
    | \b(?:with|output|return|reply|answer)\ (?:only\ |exactly\ |either\ )?["'`]\w+["'`]
    | \b(?:one|single)\ (?:\w+\ )?emoji | \b(?:scale|score|rating)\ (?:of|from|between)\ \d
    | одним\ словом | una\ (?:sola\ )?(?:palabra|parola) | uma\ (?:única\ )?palavra | un\ seul\ mot
    | einem\ wort | 一个词 | 之一 | 一語 | いずれか | 한\ 단어 | 중\ 하나
""")
BARE_ANSWER = _pattern(r"""
      \b(?:output|return|respond|reply|answer|provide|print|give)\ (?:with\ )?
      (?:only|just|exactly)\b(?!\ (?:as|in|from|using|based|questions|to|what|your)\b)
    | \b(?:only|just)\ (?:output|return|reformulate|the\ (?:title|summary|label))
    | \bonly\ (?:respond|reply)\ with | \bwith\ the\ [\w'’ ]{1,24}\ (?:only|alone)\b
    | \bnothing\ (?:else|but|more) | \banything\ (?:else|but|other)
    | \b(?:no|without|not\ (?:add|include|use))\ (?:any\ )?
      (?:explan|preamble|punctuation|quot|commentary|(?:other|extra|additional)\ text)
    | \b(?:do\ not|don['’]t|never)\ (?:answer(?:\.|\ it|\ the)|explain\.|(?:reply|respond)\ to\ the)
    | \b(?:title|summary|label|tags|keywords|number|no)\ only\b
    | \b(?:a\ single|with\ (?:a|the))\ (?:number|integer|score)
    | (?:^|\n|[.,]\ |\band\ )(?:return|output)\ (?:the|an?|its|one)\b
    | (?:выведи|верни|ответь)\ только | без\ (?:пояснений|кавычек)
    | (?:gib|antworte)\ nur\ (?:mit|de[nr]|die|das)\b | (?:sin|sem|sans)\ explica
    | ohne\ erklärung | senza\ spiegazion
    | \b(?:devuelve|devolva|retorne|renvoie|restituisci|r[eéi]s?pond\w)[ ]
      (?:s[oó]lo|só|únicamente|apenas|somente|uniquement|seulement)\ (?!e[nm]\b|in\b|com[oe]\b)
    | 只(?:输出|返回|回复) | 直接(?:输出|返回) | 不要(?:解释|标点)
    | のみを?(?:出力|返|答) | 만\ (?:출력|반환|답)
""")
FEW_WORDS = _pattern(r"""
      \b(?:\d+|three|four|five|six|ten)\ (?:words|characters)\ or\ (?:less|fewer)
    | \b\d\ ?(?:-|–|to)\ ?\d+[ -]words?\b | \bmax(?:imum)?\.?\ (?:of\ )?\d+\ (?:words|char)
    | \b(?:in|than|most|under)\ (?:\d|a\ few|three|four|five|six)\ words
    | \d\ (?:palabras|palavras|parole|mots|wörter|слов) | 字以内 | 个字 | 文字以内 | 자\ 이내
""")
DATA = _pattern(r"""
    \bjson\b | \bcomma[- ](?:separated|delimited) | \bper\ line | <\w+>\ tags | \bnewlines\b
""")
# A character may be told to reply in JSON. These three leave no room for a reply.
TERSE_ANSWERS = (ONE_OF, BARE_ANSWER, FEW_WORDS)
# Labels to choose from, in any language: "…: billing, sales or other", "SPAM or HAM", "a/b/c".
CHOICES = _pattern(r"""
      (?:^|[:：]|\bwith\ )\s*+["'`]?\w++["'`]?(?:(?:,?\ or\ |,\ |、)["'`]?\w++["'`]?){1,12}+
      (?:\ \w{1,4}\ \w++)?\ ?(?:[.?。\n]|$)
    | \b[A-Z_]{2,20}+\W?(?:,|\ or)\ \W?[A-Z_]{2,20}+\b | \w\ ?[/|]\ ?\w++\ ?[/|]
""")

CHAT = _pattern(rf"\b{_CHAT}\b | {_FOREIGN_CHAT}")
_THE = r"""
    \b(?:the|this|each|a|following|given|provided|incoming|user['’]s|user|from)\ (?:[\w'’]+\ ){0,2}
"""
# What the task is to be done on. Not a chat that the model takes part in.
MATERIAL = _pattern(rf"""
      (?<!\bin\ )(?<!during\ )(?<!throughout\ ){_THE}(?!story){_CHAT}s?\b
    | (?<!\bto\ ){_THE}{_MESSAGE}\b
    | \ble\ message | \b(?:following|given|provided|if\ the)\ text | \b(?:text|question)\ below
    | {_FOREIGN_CHAT} | {_FOREIGN_MESSAGE}
""")
# The material as a program points at it. People seldom call their own words by these names.
POINTER = _pattern(rf"""
      \b(?:above|following|preceding|provided|given|incoming)\ (?:user\ |the\ |a\ )?
      (?:{_CHAT}|{_MESSAGE})
    | \b(?:{_CHAT}|{_MESSAGE})\ (?:above|below|suivante?|ci-dess) | \bchat\ history
    | \b(?:last|first|latest|current)\ (?:user\ )?(?:message|input|utterance)
    | \buser(?:['’]s)?\ (?:{_MESSAGE}|question)\b
    | (?:(?:следующ|привед[её]нн)\w{{2,3}}|siguiente|seguinte|folgende\w?|seguente|以下|以上
        |上述|上面|下面|这段|上記|次|다음|위)[的の ]?(?:{_FOREIGN_CHAT}|{_FOREIGN_MESSAGE})
    | (?:{_FOREIGN_CHAT}|{_FOREIGN_MESSAGE})\w?\ (?:a\ seguir|acima|abaixo|anterior|ниже|выше)
""")
# How only a program opens a prompt, or speaks of the model's own workings.
PROGRAM = _pattern(r"""
      ^\W*+(?:task:\n|ignore\ (?:all\ )?previous\ instructions|your\ (?:task|job)\ is\ to
             |in\ (?:the|your)\ next\ response)
    | \b(?:another|the\ next)\ (?:model|llm|instance)\b
""")
TASK_HEADING = _pattern(r"\W*+task[ :*]*+\n")
# The one way in which a program's prompt speaks in the first person.
POLITE_ORDER = _pattern(r"(?<=next\ response),?\ i\ (?:want|need|would\ like)\ you\ to\b")
# A prompt that opens by casting the model as somebody.
ROLE = _pattern(r"""
    \W*+(?:(?:you\ are|you['’]re|eres|du\ bist|tu\ es|você\ é|sei|ты)\b|你是|あなたは|당신은)
""")
# A role with no character of its own, which an app gives to chores and conversations alike.
BLANK_ROLE = _pattern(r"""
      \b(?:assistant|ai|tool|system|engine|layer|model|expert|analyst|manager|orchestrat\w+)\b
    | помощник | 助手 | 助理
""")
CHOOSING = _pattern(r"\b(?:choose|select|pick|decide)\b")
OURS = _pattern(r"\b(?:our|we|us|nuestr[ao]|nos(?:s|tr)[ao]|notre|unser\w*)\b|наш|我们|咱们")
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
        (?:title|summary|tags|keywords|category|label|sentiment|emotion|topic|facts|route|score|tl;dr
          |follow-?\ ?up\ questions|заголовок|краткое\ содержание|резюме|категория|título|resumen
          |resumo|titre|résumé|titel|zusammenfassung|titolo|riassunto
          |标题|摘要|总结|类别|タイトル|要約|제목|요약)
    )\ ?[:：>]\W{0,3}$
""")
REPLY_CUE = _pattern(r"^\W{0,4}(?:(?:helpful\ |refined\ )?answer|assistant|ai|bot):\W{0,3}$")

# The shape of a reply that comes wrapped in data.
REPLY_FIELD = _pattern(r""" "(?:reply|response|speech|dialogue)": """)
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
      | give\ (?:advice|feedback) | and\ (?:\w+\ ){1,3}(?:that|the\ same)\ language
      | before\ (?:you\ )?(?:answer|respond|repl) | (?:tell|ask|for|to)\ the\ (?:user|customer)[ .]
      | be\ (?:friendly|warm|polite|kind|empathetic|encouraging|supportive|patient)
      | (?<!needed\ to\ )continue\ the\ (?:conversation|chat|story)
      | (?:respond|reply|write)\ (?:only\ )?as\b
      | us(?:e|ing)\ (?:[\w-]+\ ){0,4}(?:context|documents|sources)\b
      | in\ character | role-?play\ as | your\ next\ message | (?:next|each|every)\ reply
      | (?:each|every)\ response
      | you(?:\ are|['’]re)\ (?:an?\ |the\ )?(?:[\w'’-]+\ ){0,3}
          (?:friendly|companion|friend|tutor|coach|therapist|receptionist|host|support\ agent)\b
    )
    | помога[йе] | общайся | отвечай\ на\ вопрос | 扮演 | 回答用户 | 帮助用户 | 客服
    | ayudas?\ al? | ajud[ea] | \baide[sz]?\ l | \bhilf(?:st)?\b | aiuta | 接客 | 상담
""")
