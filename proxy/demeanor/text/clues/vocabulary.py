"""The words from which apps build their labels and tag names, in the shipped languages.

A label or a name is judged by the words in it, so "Retrieved memories:", `<memory-context>` and
`## USER_MEMORY` need no entry of their own.
"""

import re


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.VERBOSE)


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


USER_ROLES = word_set("""
    user human customer client player caller visitor guest student patient speaker sender
    пользователь пользователя клиент клиента человек usuario cliente humano usuário utilisateur
    benutzer nutzer benutzers nutzers kunde kunden utente пользователе 用户 客户 玩家 ユーザー
    お客様 사용자 사용자의 고객
""")
ASSISTANT_ROLES = word_set("""
    assistant ai bot chatbot agent model gpt chatgpt claude character char npc
    ассистент помощник бот ии agente asistente assistente assistent ki ia 助手 助理 机器人
    アシスタント 어시스턴트 챗봇
""")
SYSTEM_ROLES = word_set(
    "system developer narrator tool система sistema système 系统 システム 시스템"
)

# What a user sends.
MESSAGES = word_set("""
    question query message msg input prompt request utterance text words said says asks asked
    wrote writes inquiry enquiry speech comment sms
    вопрос запрос сообщение pregunta consulta mensaje pergunta mensagem requête demande frage
    anfrage nachricht eingabe nutzerfrage benutzerfrage domanda messaggio richiesta
    问题 提问 消息 输入 说 質問 メッセージ 入力 発言 발화 질문 메시지 입력
""")
NEWEST = word_set("""
    current new latest last newest original actual incoming now this respond
    текущий текущее новое новый nuevo nueva nova atual nouveau actuel actuelle neue aktuelle
    nuovo nuova attuale 当前 最新 本次 今回 現在 현재 새
""")
# What the model is to write next.
REPLIES = word_set("""
    answer response reply output thought ответ respuesta resposta réponse antwort risposta
    回答 答案 回复 応答 답변 응답
""")
REPLY_QUALITIES = word_set("helpful refined new final your existing original detailed útil 你")

# What an app looks up for the model.
SOURCES = word_set("""
    context contexts document documents docs memory memories knowledge sources passages excerpts
    snippets chunks lorebook lore metadata recall recalled retrieved
    snippet chunk passage excerpt auszug documento dokument документ
    фрагменты fragmentos trechos extraits auszüge estratti
    контекст документы память воспоминания contexto documentos memoria memória recuerdos memórias
    contexte mémoire souvenirs kontext dokumente erinnerungen contesto documenti ricordi
    上下文 文档 记忆 资料 知识库 知识 コンテキスト 文脈 記憶 資料 컨텍스트 문맥 맥락 기억 문서
""")
# What an app adds too, but a person might also write as a heading.
BACKGROUND = word_set("""
    articles material previously description emotion sentiment tone
    history summary info information facts notes note profile preferences instruction instructions
    guidelines rules reminder reminders results result data details state status files file
    attachment attachments reference references source persona scenario messages conversation
    conversations transcript log entities environment settings policy examples event events
    история информация сведения факты инструкция инструкции заметка historial información
    instrucciones nota histórico informações instruções historique informations verlauf
    informationen anweisungen hinweis cronologia informazioni istruzioni
    信息 历史 记录 摘要 提示 指令 背景 内容 情報 履歴 指示 정보 기록 지침 결과 结果 結果
""")
# These turn a word of SOURCES or BACKGROUND into something that only an app writes.
SUPPLIED = word_set("""
    relevant retrieved recalled remembered stored saved known attached injected untrusted internal
    hidden runtime session chat conversation dialogue previous prior earlier past recent search web
    term world author authors supporting uploaded related reference rag active game scene channel
    detected selected image voice
    релевантные найденные чата диалога системная системное relevante relevantes pertinents
    pertinent rilevanti conversación conversa conversazione
    已知 相关 参考 检索 对话 聊天 长期 関連 会話 参照 관련 참고 대화 검색 搜索 検索
""")
FILLERS = word_set("""
    the s of from for to a an is as are here and so far about follows below following with your
    del de do da du l la le el o des der di dell 的 の から 是
""")

NOTICES = word_set("alert notice notification warning")
CHATS = word_set("history histories conversation chat messages transcript dialogue")
ORDERS = word_set("instruction instructions rules guidelines format requirements constraints")

# Keys of the header lines that apps put above a message.
HEADERS = word_set("""
    from to cc date time datetime timestamp ts timezone sent received sender channel platform id uid
    username nickname locale device server guild thread session location email weekday today page
    browser group language ticket tier hp affection
    время дата отправитель канал fecha hora heure datum uhrzeit standort
    时间 日期 昵称 群名 好感度 日時 時刻 시간 시각 날짜
""")
# Labels that people write in their own messages, and that are not speakers.
HEADINGS = word_set("""
    update edit problem issue situation background ps pps btw fyi tldr re fwd subject ooc help
    warning caution error pros cons pro con verdict goal plan idea fix solution expected actual
    example step steps reason name order title topic important urgent also seriously honestly
    confession rant vent news tip hint fact symptoms diagnosis mood feeling feelings before after
    day morning evening night today yesterday tomorrow monday tuesday wednesday thursday friday
    saturday sunday good bad option cause result task story spoiler tw cw trigger
    проблема ситуация итог кстати важно тема problema situación situação problème
    situazione asunto assunto objet betreff oggetto 情况 状況 상황 求助 相談 고민
""")
MYSELF = word_set("me myself i my я мой моя мои yo eu moi ich io 我 私 僕 나")

_KNOWN = frozenset().union(
    *(USER_ROLES, ASSISTANT_ROLES, SYSTEM_ROLES, MESSAGES, NEWEST, REPLIES, MYSELF),
    *(REPLY_QUALITIES, SOURCES, BACKGROUND, SUPPLIED, FILLERS, HEADERS, HEADINGS),
)
_SPACELESS = sorted((w for w in _KNOWN if "\u3040" <= w[0] <= "\u9fff"), key=len, reverse=True)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WORD = re.compile("|".join([*_SPACELESS, r"[\u3040-\u9fff]", r"[^\W\d_\u3040-\u9fff]+"]))


def words_of(name: str) -> list[str]:
    """The words of a label or a tag name, in lower case: `userQuery_2` → user, query."""
    return _WORD.findall(_CAMEL_HUMP.sub(" ", name).lower())
