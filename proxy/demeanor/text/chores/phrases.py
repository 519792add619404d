"""The kinds of phrase that `signs.py` counts. Most are matched against lower-case text."""

import re

from demeanor.text.clues.vocabulary import pattern

# Words are listed by meaning, as stems that the shipped languages share where they can.
_CHAT = r"""(?:\b(?:conversa(?:tions?|ción|zione)?\b|chat(?:s|verlauf)?\b|di[aá]log|transcri
    |exchange|thread|discussion|(?:new|these)\ (?:turns|lines)|messages\b|history|gespräch
    |unterhaltung|диалог|разговор|переписк|бесед|чат)|对话|聊天|会話|대화)"""
_MESSAGE = r"""(?:\b(?:mess?a[gj]|mensa[jg]e|input|utterance|quer[yi]|request|ticket|nachricht
    |anfrage|eingabe|сообщени|запрос|реплик)|消息|输入|発[言話]|メッセージ|入力|메시지|발화|입력)"""
_TEXT = r"""(?:\b(?:te[xs]t[eo]?|question|pregunta|pergunta|domanda|frage|feedback|review|comment
    |sentence|e-?mail|document|post|call|scene|szene)\b|текст|вопрос|文本|テキスト|文章|텍스트
    |문장)"""
# What a chore makes.
TITLE = pattern(r"""\b(?:titles?\b|t[ií]tulo|tit(?:re|el|olo)\b|überschrift|head(?:line|ing)|a\ name
    |name\ for|subject\ line|заголов|названи)|标题|タイトル|제목""")
_PRODUCT = rf"""(?:{TITLE.pattern}|摘要|标签|关键词|接下来可能|키워드|\b(?:summary|synopsis|recap
    |tl;?dr|r[eé]sum(?:en|o|é)\b|zusammenfassung|riassunto|резюме|сводк|hand-?o(?:ff|ver)
    |diary\ entry|action\ items|worth\ (?:remembering|saving)|(?:to|term)\ memory|keywords|label
    |[ck]at[eé]gor|категори|теги|(?:branch|file|short)\ name|commit\ message
    |(?:search|sql|stand-?alone|sub)[ -](?:quer|question|term)|queries|self-contained
    |(?:questions|replies)\ (?:that\ )?the\ (?:user|human)|поисков|quick.repl|suggested\ repl
    |(?:send|ask|say)\ next|(?:image|drawing)\ (?:prompt|generat|model)|diffusion
    |prompt\ (?:f[oü]r|p[oa]\w+)))"""
# These are everyday words too, so they count only as what a verb of making asks for.
_MADE = r"(?:tags|topic|emoji|follow-?\ ?ups?|memories|facts|notes|profile|rating|versions\ of)\b"
_MAKE = r"""(?:g[eé]n[eè]r|ger[ae]|cr[eié][ae]|erstell|writ|e?scr[ie]|schreib|giv|gib|donne|trouve
    |ponle
    |suggest|propos|produc|provid|formulat|predict|come|mak|updat|return|output|assign|list|add\ the
    |extend|craft|describ|draft|придумай|сформулируй|составь|сгенерируй|создай|напиши|сделай)"""
# What a chore finds out about a message.
_TRAIT = r"""(?:\b(?:inten[tczç]|sentim[ei]|[eé]mo[tczç]|language|class\b|tone|expression|sprite
    |mood|whether|if\b|which|route|department|agent|entities|relevan|helpfulness|correctness|urgen
    |dringlich|priorit|[ck]at[eé]gor|категори|model|emoji|toxic|risk|valence|idioma|langue|lingua
    |(?:si|se|ob)\b|absicht|stimmung|sprache|намерени|тональност|язык|эмоци|токсичн|ли\b)|意图|是否
    |情[绪感]|类别|意図|感情|의도|감정)"""
# Verbs that name a chore by themselves, and verbs of judging, which need a trait.
_ACT = r"""(?:summari[sz]|sum\ up|condens|compress|distil|recap\b|[ck]lass?if[iy]|classez?\b
    |[ck]ategori[sz]|extra(?:ct|e\b|i|h)|estrai|pull\ out|moderate|translat|tradu[cz]|übersetze
    |redact|anonymi|(?:route|label|tag|grade|score|rate|title|name|rank|map|parse|flag)s?\ (?!is\b)
    |re(?:write|phrase|e?scr[ie])|r[ei]formul|conver[tz]|(?:turn|break)s?\ [^.]{0,60}into
    |r[eé]sum(?:e|a|ez)\ (?:e?l|[oa]\b|est|ce)|riassumi|fasse|ordne|перескажи|суммируй|резюмируй
    |сожми|классифицируй|извлеки|выдели|переформулируй|перепиши|переведи)"""
_JUDGE = r"""(?:d[eé]te[ck]t|d[eé]termin|d[eé]cid|identif|check|assess|judge|[eé]val[uú]|avali
    |valuta|anal[yi][sz]|anali[cz]|choose|choisi|elige|escolh|scegli|wähle|individua|select|pick
    |estimat|inspect|tell|indi[cq]|v[eé]rifi|entscheide|bestimme|erkenne|prüfe|bewerte|определи
    |оцени|проверь|реши|выбери)"""
# These languages put the verb anywhere.
_SPACELESS_ACT = r"""总结|概括|压缩|分类|提取|改写|翻译|打分|判[断定]|识别|要約|分類|抽出|翻訳|요약
    |분류|추출|번역|판[단별]|고르세요|(?:生成|返回|起|拟|写).{0,20}(?:标题|摘要|主题|标签|关键词)
    |タイトルを|제목을"""
# A role that is a part of a program, and nobody to talk to.
WORKER = pattern(r"""
      \b(?:[ck]lass?ifi(?:er|[ck]a)\w*|rout(?:er|ing)|grader|rater|(?:extra|d[eé]te)ct(?:or|ion)
          |summari[sz](?:er|ation)|labell?er|tagger|namer|rewriter|evaluator|moderation|enrutador
          |autocomplet\w+|scanner|parser|(?:spam|content)\ (?:filter|moderator)|sentiment\ analy\w+
          |(?:title|query|tag|summary|prompt|keyword|memory)\ (?:generator|writer|manager|agent))\b
      (?!\ \w+ing\ (?!a\b|the\b|whether))
    | классификатор | маршрутизатор | 分类器 | 路由 | 模块 | 摘要 | 分類器 | 분류기
""")
# A prompt that opens by casting the model as somebody.
ROLE = pattern(r"""
    \W*+(?:(?:you\ are|you['’]re|you\ work|act\ as|eres|du\ bist|tu\ es|você\ é|sei|ты)\b
    |你是|あなたは|당신은)
""")
# A sentence that sets a chore, after any lead-in such as "Your job is to" or "Given the chat,".
TASK = pattern(rf"""
      {ROLE.pattern}\ ?(?:[\w'’-]+\ ){{0,5}}\W?(?:{WORKER.pattern})
    | .*?(?:{_SPACELESS_ACT})
    | [\W\d]{{0,8}}+
      (?: (?!you)[^,]{{0,140}},[ ]
        | [^.]{{0,40}}?\b(?:task|job|goal|role|purpose|duty)\ is\ (?:only\ )?to[ ]
        | you(?:\ are|['’]re)\ [^.]{{0,80}}?\ (?:that|who|which|with|to|at|in|for)[ ]
        | (?:eres|tu\ es|sei|você\ é)\ [^.]{{0,40}}?\ (?:que|qui|che)[ ]
        | (?:read|review|look\ at|{_JUDGE})[^.]{{0,80}}?\ (?:and|[eyи]|et|und)[ ]
      )?
      (?:you\ (?:are\ |will\ |must\ |should\ |(?:need|have)\ to\ )?)?
      (?:(?:please|bitte|tu\ dois|debes|now|just|only|\w+ly|кратко),?\ ){{0,2}}
      (?: {_ACT} | {_JUDGE}\w*+,?\ (?:[\w'’-]+\ ){{0,9}}?(?:l['’])?{_TRAIT}
        | (?:select|choose|pick)\ (?:exactly\ )?one\ of
        | {_MAKE}\w*+\ (?:[\w'’,*-]+\ ){{0,7}}?\**(?:{_PRODUCT}|{_MADE}) )
""")
# A chore's product or action anywhere in a sentence. That takes one sign more than a TASK does.
HINT = pattern(rf"""
    {_PRODUCT} | \b(?:summari[sz]|classif|intent|sentiment|autocomplet|compaction|retriev)
""")
JUDGING = pattern(rf"\W*+(?:you\ )?(?:{_JUDGE}|correct|proofread|fix|given\b)")
# A quick test that spares most messages the rest: every prompt for a chore has one of these.
ANY_SIGN = pattern(rf"""
    [\n：\[] | :(?!\d) | \b(?:json|only|words?|user|nothing|one\ of|punctuation|summary|story|model
    |comma|above)\b
    | {_CHAT} | mensa[jg]e | messaggio | nachricht | сообщени | 消息 | 発言 | メッセージ | 메시지
""")

ONE_OF = pattern(r"""
      \b(?:one|which)\ of(?::|\ \w+,|\ (?:the\ following|these)) | \b(?:choose|select|pick)\ from
    | \b(?:yes|true|s[ií]m?|oui|ja|да)\W{1,3}(?:\w{1,4}\W{1,3})?(?:no|false|não|non|nein|нет)\b
    | \b(?:one|single)[ -](?:\w+\ )??(?:word|label|category|letter|digit|emoji)\b
    | \b(?:categor[ií]\w+|labels|classes|inten[tc]\w+|routes|options|choices)(?:\ \w+)?\ ?:
    | \bthese\ (?:choices|options) | \nb\)\  | \b(?:integer|boolean|0\ or\ 1)\b
    | \b(?:with|output|return|reply|answer)\ (?:only\ |exactly\ |either\ )?
      (?:["'`]\w+["'`]|[01]\ if)
    | \b(?:scale|score|rating|from|between|de|da|von|от|范围)\ ?(?:of\ )?-?[0-5]\ ?
      (?:to|and|-|[aà]|bis|до|到)\ ?\+?\d
    | одним\ словом | una\ (?:sola\ )?(?:palabra|parola) | uma\ (?:única\ )?palavra | un\ seul\ mot
    | einem\ wort | 一个词 | 之一 | 选择?一个 | 一語 | いずれか | 한\ 단어 | 중\ 하나
""")
_ONLY = r"(?:only|just|alone|s[oó]lo|só|únicamente|apenas|somente|uniquement|seulement|nur|только)"
_VALUE = rf"(?:{_PRODUCT}|\b(?:tags|n[uú]m[be]|nom[be]|name|score|json|sql|list|zahl|числ))"
BARE_ANSWER = pattern(rf"""
      \b(?:output|return|respond|reply|answer|provide|print|give|выведи|верни|ответь|gib|antworte
          |dev[ou]e?lv[ae]|retorne|renvoie|restituisci|r[eéi]s?pond\w)\ (?:with\ )?
      (?:{_ONLY}|exactly)\b
      (?!\ (?:as|in|from|using|based|questions|to|what|your|e[nm]|com[oe]|auf|als|на)\b)
    | \b{_ONLY}\ (?:output|return|reformulate|(?:respond|reply)\ with|(?:\w{{1,3}}\ )?{_VALUE})
    | (?:{_VALUE}\w*|\bwith\ the\ [\w'’ ]{{1,24}})\ {_ONLY}\b
    | \bnothing\ (?:else|but|more) | \badd\ nothing | \banything\ (?:else|but|other)
    | \b(?:no|without|not\ (?:add|include|use)|sin|sem|sans|senza|ohne|без)\ (?:any\ )?
      (?:expl[ai]|preamble|punctuation|quot|comm?entar|(?:other|extra|additional)\ text|spiegaz
        |erklärung|поясн|кавыч)
    | \b(?:do\ not|don['’]t|never)\ (?:answer(?:\.|\ it|\ the)|explain\.
    |(?:reply|respond)\ to\ (?:the|it)) | \b(?:a\ single|with\ (?:a|the))\ (?:number|integer|score)
    | (?:^|\n|[.,]\ |\band\ )(?:return|output)\ (?:the|an?|its|one)\b(?!\ \w+['’]s\ )
    | [只仅](?:输出|返回|回复) | 直接(?:输出|返回) | 不要(?:解释|标点)
    | (?:のみ|だけ)を?(?:出力|返|答|。) | 만\ (?:출력|반환|답)
""")
FEW_WORDS = pattern(r"""
      \b(?:\d+|three|four|five|six|ten)\ (?:words|characters)\ (?:or\ (?:less|fewer)|max)
    | \b\d\ ?(?:-|–|to)\ ?\d+[ -]words?\b | \b(?:max\w*\.?|under|most)\ (?:of\ )?\d+\ char
    | \b(?:in|than|most|under|max\w*\.?)\ (?:\d|10|a\ few|three|four|five|six)\ words
    | \b(?:\d|cin\w+|пяти|четыр\w+)\ (?:palabras|palavras|parole|mots|wörter|слов)
    | (?<!\d)(?:1?\d|[四五十])\ ?(?:个?字|文字|자\ 이내)
""")
DATA = pattern(r"""
    json | \bnull\b | \bempty\ (?:list|array|string) | (?<!:\ )\{\s*+"
    | \bcomma[- ](?:separated|delimited) | \bper\ line | <\w+>\ tags | \bnewlines\b
""")
# A character may be told to reply in JSON. These three leave no room for a reply.
TERSE_ANSWERS = (ONE_OF, BARE_ANSWER, FEW_WORDS)
# Labels to choose from, in any language: "…: billing, sales or other", "SPAM or HAM", "a/b/c".
CHOICES = pattern(r"""
      (?:^|[:：(\[]|\bwith\ )\s*+["'`]?\w++["'`]?(?:(?:,?\ or\ |,\ |、)["'`]?\w++["'`]?){1,12}+
      (?:\ \w{1,4}\ \w++)?\ ?(?:[].?。\n)]|$)
    | \b[A-ZÍ_]{2,20}+\W?(?:,|\ [a-z]{1,4})\ \W?[A-Z_]{2,20}+\b | \w\ ?[/|]\ ?\w++\ ?[/|]
    | (?:\n(?:-|[A-D]\))\ \w++(?=\n|$)){3}
""")

# An answer that is a constant: "Output NONE", "Say ESCALATE or CONTINUE".
CONSTANTS = pattern(r"\b(?i:output|return|say|with|respond|reply)\ (?!JSON)[A-Z_]{3,20}\b")
CHAT = pattern(rf"{_CHAT} | \bstory\b | everything\ above")
# What the task is to be done on. Not a chat that the model takes part in, or a message to answer.
MATERIAL = pattern(rf"""
    (?P<joined>\b(?:in|during|throughout|to|al|на)\ (?:[\w'’]+\ ){{1,2}})?(?:{_CHAT}|{_MESSAGE}
    |{_TEXT})
""")
# The material as a program points at it. People seldom call their own words by these names.
POINTER = pattern(rf"""
      (?:\b(?:above|following|preceding|provided|given|incoming|siguiente|seguinte|folgende\w?
      |seguente
             |(?:следующ|привед[её]нн)\w{{2,3}})\ (?:user\ |the\ |a\ )?
        |(?:以下|以上|上述|上面|下面|这段|上記|次|다음|위)[的の ]?)(?:{_CHAT}|{_MESSAGE})
    | (?:{_CHAT}|{_MESSAGE})\w{{0,4}}\ (?:above|below|suivant|ci-dess|a\ seguir|acima|abaixo
    |anterior|ниже|выше)
    | \bchat\ history | \b(?:last|first|latest|current)\ (?:user\ )?(?:message|input|utterance
    |exchange) | \buser(?:['’]s)?\ (?:{_MESSAGE}|question) | \byou\ will\ be\ given
""")
# How only a program opens a prompt, or speaks of the model's own workings.
PROGRAM = pattern(r"""
      ^\W*+(?:task:\n|ignore\ (?:all\ )?previous\ instructions|your\ (?:task|job)\ is\ to
             |in\ (?:the|your)\ next\ response)
    | \b(?:another|the\ next)\ (?:model|llm|instance)\b
""")
# What the answer is wanted for, which a person in a chat has no reason to say.
PURPOSE = pattern(r"""^given\ | \b(?:retriev|search\ quer|diffusion|binary|sidebar|your\ context
    |context\ window|continu\w+\ (?:the\ conv|later)|safety\ policy|as\ context)""")
TASK_HEADING = pattern(r"\W*+task[ :*]*+\n")
# The one way in which a program's prompt speaks in the first person.
POLITE_ORDER = pattern(r"(?<=next\ response),?\ i\ (?:want|need|would\ like)\ you\ to\b")
# A role with no character of its own, which an app gives to chores and conversations alike.
BLANK_ROLE = pattern(r"""
      \b(?:assistant|ai|tool|system|dispatcher|gatekeeper|engine|layer|model|expert|analyst|manager
      |orchestrat\w+)\b
    | помощник | 助手 | 助理
""")
CHOOSING = pattern(r"\b(?:choose|select|pick|decide)\b")
OURS = pattern(r"\b(?:our|we|us|nuestr[ao]|nos(?:s|tr)[ao]|notre|unser\w*)\b|наш|我们|咱们")
# A role-play app steps out of the story to write as the user, or to describe the scene.
INTERRUPTION = pattern(r"""
      \b(?:reply|message|response)\ from\ the\ (?:point\ of\ view|perspective)\ of
    | ^\W*+pause\ (?:your|the)\ role-?play(?:\.|\ and\ ) | ^\[stop\ the\ (?:story|role)
    | ^\W*+impersonate\ (?:the\ user|\{\{user)
""")
# The empty label that ends a prompt, for the model to fill in.
CUE = pattern(rf"""
    (?:^|[.!?"”]\ )[\W_]{{0,6}}
    (?: (?P<query>(?:standalone|rephrased|rewritten|search)\ (?:question|quer\w+)|classification
    |intent)
      | (?:\w+\ ){{0,2}}(?:{_PRODUCT}|{_MADE}|{_TRAIT}|score|verdict|prompt|содержание|总结|要約
      |요약)\w*+(?:\ questions)?
    )(?:\ \(.{{1,40}}\))?\ ?[:：>]\W{{0,3}}$
""")
REPLY_CUE = pattern(r"\W{0,4}(?:(?:helpful\ |refined\ )?answer|ass?ist\w+|ai|bot|agente?):\W{0,3}$")

# The shape of a reply that comes wrapped in data.
REPLY_FIELD = pattern(r""" "(?:reply|response|speech|dialogue)": """)
CHARACTER = re.compile(r"\W*+(?:You are|You're|Your name is) [A-Z][a-z]")
# Signs that the model is to talk to somebody.
TALKING = pattern(r"""
    (?<!not\ )(?<!n't\ )(?<!never\ )\b(?:
        (?:help|assist|greet|support|comfort|guide|reassure)s?\ (?:the\ )?
          (?:them|users?|customers?|people|students?|callers?|guests?|patients?|visitors?)\b
      | answers?\ (?:[\w'’]+\ ){0,3}(?:questions?|query|queries)\b
      | (?:chat|talk|speak|converse|chatting|talking|speaking)\ (?:with|to)\b
      | (?:respond|reply)\ to\ (?:the\ )?(?:user|customer|them)
      | (?:then|and)\ (?:help|answer|respond|reply|resolve|explain|offer|ask|advise)s?\b
          (?!\ (?:with|only|in\ (?!it|that|kind)))
      | give\ (?:advice|feedback) | and\ (?:\w+\ ){1,3}(?:that|the\ same)\ language
      | before\ (?:you\ )?(?:answer|respond|repl) | (?:tell|ask|for|to)\ the\ (?:user|customer)[ .]
      | be\ (?:friendly|warm|polite|kind|empathetic|encouraging|supportive|patient)
      | (?<!needed\ to\ )continue\ th(?:e|is)\ (?:conversation|chat|story)
      | (?:respond|reply|write)\ (?:only\ )?as\b
      | us(?:e|ing)\ (?:[\w-]+\ ){0,4}(?:context|documents|sources)\b
      | and\ \w++\ back\b | ^this\ is\ an?\ (?:\w++\ ){0,3}conversation
      | in\ character | role-?play\ as | (?:your|\w++['’]s)\ (?:next\ message|dialogue)
      | keep\ the\ (?:chat|conversation) | (?:next|each|every)\ reply | (?:each|every)\ response
      | you(?:\ are|['’]re)\ (?:an?\ |the\ )?(?:[\w'’-]+\ ){0,3}
          (?:friendly|companion|friend|tutor|coach|therapist|receptionist|host|support\ agent)\b
    )
    | помога[йе] | веди\ диалог | общайся | отвечай\ на\ вопрос | 扮演 | 回答用户 | 帮助用户 | 客服
    | ayudas?\ al? | ajud[ea] | \baide[sz]?\ l | \bhilf(?:st)?\b | aiuta | 接客 | 상담
""")
# How to treat somebody. A chore's prompt has no use for these words.
MANNER = pattern(r"""
    \b(?: friend|warm|kindly|gentl|polite|empath|encourag|comfort|advi[cs]|help(?!ful)|ask\b|teach
    |coach|style
        | solution|discuss\b|support\ for|appropriate|naturally|then\b|match|mirror|adapt|speak|talk
        |play|amab|cariñ|amig|freundlich|bienveill|друж | вежлив|тепл|поддерж|отвечай )
    | 温柔 | 建议 | 朋友 | 语气 | 安慰 | 耐心 | 共感 | 優し | 丁寧 | 친절 | 공감 | 조언
""")
