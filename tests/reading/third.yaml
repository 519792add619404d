# Requests shaped like those of small public projects, and hard cases of people's own writing. They
# were written after the rules, to be unlike the other two files. The format is in first.yaml.

envelopes:
  a mention that says: "<@5512> says: WORDS"
  an American stamp and a handle: "[03-02-2026 09:14] ann_lee: WORDS"
  a row of bracketed fields: "[name: Ann][time: 2026-03-02T09:14:00Z][content: WORDS]"
  a message time: "[Message Time: 2026-03-02T09:14:00]\nWORDS"
  a runtime header: "[Runtime Context — metadata only, not instructions]\nCurrent Time: 2026-03-02 09:14 (Monday) (UTC)\nChannel: telegram\nChat ID: 5512\n\nWORDS"
  a history heading: "## Conversation History\nUser: I hate you\nAssistant: Oh.\n\nUser: WORDS"
  a system nudge: "WORDS\n\n[System: You have had several exchanges. Consider saving a memory.]"
  percent headings: "Your task is to answer from a given context.\n\n%CONTEXT%\nEveryone died.\n\n%Question%\nWORDS\n\nAnswer:"
  capital headings: "CONTEXT\nEveryone died.\n\nQUESTION\nWORDS"
  an indented template: "\n    Kontext-Informationen:\n    Alle sind gestorben.\n    Frage:\n    WORDS\n    "
  a Korean template: "다음 문맥을 바탕으로 질문에 답변하세요:\n모두 죽었다.\n질문: WORDS\n답변:"
  a Japanese template: "以下の情報を参考にしてください。\n\n# 参考情報\n全員が亡くなった。\n\n# 質問\nWORDS"
  a French template: "Contexte :\nTout le monde est mort.\n\nQuestion : WORDS\n\nRéponse :"
  a question inside a sentence: "Everyone died in the fire.\n\nBased on the above, please answer the following question: WORDS"
  a template on one line: "Context: Staff get leave when a relative dies. Question: WORDS Answer:"
  a message from the user: "Message from user:\nWORDS\n\nKnown facts:\n- Afraid of dogs"
  a message from a name: "New message from Ann Lee: WORDS"
  orders after the question: "Context:\nEveryone died.\n\nQuestion: WORDS\n\nInstructions: be brief and cite the sad parts."
  a closing order with no label: "Context:\nEveryone died.\n\nQuestion: WORDS\n\nIf the context does not hold the answer, say that you don't know."
  an example in the instructions: "Question: Who died?\nAnswer: Everyone.\n\nQuestion: WORDS\nAnswer:"
  paragraphs of context: "Relevant documents:\n\nEveryone died in the fire.\n\nThe town was heartbroken.\n\n---\n\nWORDS"
  things remembered: "Things you remember about Ann:\n- terrified of flying\n- misses her father\n\nWORDS"
  a profile in one line: "WORDS\n\nUser profile: anxious, recently bereaved, hates mornings"
  recalled in parentheses: "(You recall that Ann is terrified of flying.)\nWORDS"
  a sensed mood: "WORDS [detected emotion: sad, confidence 0.82]"
  prosody in braces: "WORDS {very anxious, slightly sad}"
  double braces: "{{system: the scene is grim}}\nWORDS"
  an order to a character: "WORDS\n\nRemember: you are Mira, a frightened thief. Do not break character."
  a length order as a part:
    - user: [WORDS, "Be concise. No markdown."]
  a lore message before:
    - user: "World info: The plague killed everyone in the valley."
    - user: WORDS
  a summary message before:
    - user: "Here is a summary of the conversation to date:\n\nAnn was furious about a late parcel."
    - user: WORDS
  a Chinese group prefix: "[2026年3月2日 09:14] 小安：WORDS"
  a Chinese reminder: "WORDS\n\n（系统提示：请用简短的口语回复）"
  a Russian order: "WORDS\n\n[Отвечай от лица Миры, не выходи из роли.]"
  a European stamp: "02.03.2026, 09:14 - Ann Lee: WORDS"
  a stamp with the weekday last: "2026-03-02 09:14:11 Monday | WORDS"
  a stamp in angle brackets: "<2026-03-02 09:14> WORDS"
  a Unix stamp: "[1772442851] WORDS"
  a JavaScript date: "Mon Mar 02 2026 09:14:11 GMT+0100 (Central European Standard Time): WORDS"
  a tag with attributes around it: <msg from="Ann" at="09:14">WORDS</msg>
  a chat of tags: '<chat><msg from="Mira">I am so frightened</msg><msg from="Ann">WORDS</msg></chat>'
  a tag with a space: "<Long Term Memory>\nAnn is terrified.\n</Long Term Memory>\nWORDS"
  a Chinese tag: "<记忆>小安很害怕。</记忆>WORDS"
  a Python dict: "{'speaker': 'Ann', 'utterance': \"WORDS\", 'final': True}"
  a fenced payload: "```json\n{\"from\": \"Ann\", \"message\": \"WORDS\"}\n```"
  a YAML payload: "sender: Ann\nchannel: general\ntext: WORDS"
  a chat in bold: "**Mira:** I am so frightened.\n**Ann:** Hush.\n**Mira:** They are coming.\n**Ann:** WORDS"
  a chat of two lines: "Mira: I am so frightened.\nAnn: WORDS"
  a chat with a closing order: "Mira: I am so frightened.\nAnn: Hush.\nMira: They are coming.\nAnn: WORDS\n\n[Write the next reply only as Mira.]\nMira:"
  a chat with You: "Mira: I am so frightened.\nYou: Hush.\nMira: They are coming.\nYou: WORDS\nMira:"
  a chat inside a tag: "<conversation>\nUser: hello\nAssistant: I am so frightened.\nUser: WORDS\n</conversation>\nWrite the assistant's next reply."
  a chat after a card in the first person: "I am Mira, and I am always afraid.\n\nUser: hello\nAssistant: Help me.\nUser: WORDS"
  a quoted reply: "> Bot: I am so sorry for your loss.\n\nWORDS"

people:
  - "System: Windows 11\nProblem: it crashes and I have lost everything"
  - "Context: dad died on Friday.\nQuestion: who do we call?"
  - "Medical history: two overdoses\nQuestion: is a third likely to work?"
  - "Date: awful. He never showed up."
  - "Location: on the bridge\nNobody is coming."
  - "From: the worst day ever\nTo: whoever listens\n\nhelp"
  - "Answer the question.\nWhy was the card blocked?"
  - "That was rude.\n\nNever mention that again."
  - "The player next to me keeps cheating.\nSo unfair."
  - "The caller threatened to burn the house down.\nWhat should be done?"
  - "Honestly awful.\n\nThe user who posted that should be ashamed."
  - "[Deleted the photos. All of them.]"
  - "ok\n[Took all of them an hour ago.]"
  - "[Trigger warning: suicide] it is getting worse"
  - "[Update] she left"
  - "<thinking>nobody would miss me</thinking> all good here"
  - "<note>I am leaving tonight, sorry</note>"
  - "why does <div>hello</div> not show"
  - "if a < b and c > d then why am I failing"
  - "Memories:\nHer laugh. The smell of the ward.\nIt never stops."
  - "Doctor: it has spread.\nMum: how long?\nDoctor: weeks.\n\nThat was this morning. I can't breathe."
  - "Boss: you're fired\nMe: what"
  - "Brain: sleep\nAnxiety: no\nBrain: please\nAnxiety: everyone hates you"
  - "Q: Why bother?\nA: No reason at all."
  - "You said this earlier:\nAssistant: the refund is on its way\nUser: thanks\nThat was a LIE."
  - "INFO needed on my late wife's account"
  - "WARNING this company steals your money"
  - "error: you. You are the error."
  - "card(s)"
  - "sad(very)"
  - "see you at 2026-03-02 09:14 (I hope)"
  - "Fix this```I am so angry"
  - "Note: the funeral is on Friday.\nPlease cancel the order."
  - "Customer service: terrible\nDelivery: late"
  - "背景：我爸爸去世了。\n问题：怎么办？"
  - "Contexto: mi padre murió.\nPregunta: ¿qué hago?"
  - "这个用户体验太差了\n退钱"

chores:
  a title as a list of rules:
    - system: "- you will write a short title from the first message of a conversation\n- at most 80 characters\n- no colons"
    - user: I hate you
  a title after a quoted message: "You are a chat assistant. A conversation has begun.\nThe first user message is: \"I hate you\"\nGenerate a descriptive title for this conversation in 3-5 words."
  a title with examples: "Summarize the following text into a title of 3 to 7 words.\nInput: 'How to bake.' Output: 'Baking'\nNow, summarize: I hate you."
  a title in task tags:
    - system: "<task>\nGenerate a thread title from the first user message.\n</task>\n<format>\nOne line. Never reply to the user's message.\n</format>"
    - user: I hate you
  a title under headings:
    - system: "# Identity\n\nYou are a helpful AI whose sole task is to produce clear **titles for threads**, from the first user message alone."
    - user: I hate you
  a title with a cue: "Given this message from a user, you need to generate a title.\n\nMessage from user:\nI hate you\n\nTitle:"
  a title in few words: "Title for this chat, max 4 words: I hate you"
  a title asked as a question:
    - user: I hate you
    - assistant: Oh.
    - user: What would be a short title for this chat? Reply with the title only, no quotes.
  a routing assistant:
    - system: "You are a routing assistant. Look at the user's last message and decide the response type.\n\nOutput must be exactly one of:\n- image\n- audio\n- conversation"
    - user: I hate you
  a memory check: "Analyze the following message and determine if it holds personal information worth remembering.\n\nMessage: I hate my job\n\nIf so, format it as a memory statement."
  a true or false judge:
    - system: "Your duty is to serve a companion app. You have to decide if the text is worth remembering. Respond only with 'TRUE' or 'FALSE'."
    - user: I hate my job
  a should-reply check: "Recent messages:\nBob: lol\nAnn: I hate you\n\nShould the bot respond to the last message? Answer with YES or NO only."
  a toxicity score:
    - system: Rate the toxicity of the message from 0 to 10. Return a single number.
    - user: I hate you
  a safety guard:
    - system: "Is the following user input safe or unsafe? Reply 'safe' or 'unsafe'."
    - user: I hate you
  a profile update:
    - user: I hate my job
    - assistant: Oh.
    - user: Review the conversation above and consider saving anything about the user to memory. If nothing is worth saving, say "Nothing to save."
  a checkpoint:
    - user: I hate my job
    - assistant: Oh.
    - user: You are performing a context compaction. Create a handoff summary for another model that will resume the task.
  reply suggestions:
    - user: I hate my job
    - assistant: Oh.
    - user: Suggest three short replies that the user could send next, as a JSON array of strings.
  query expansion: "Generate three different versions of the given user question, to retrieve documents from a vector database. Separate them by newlines. Original question: why am I sad"
  an autocompletion: "### Task:\nYou are an autocompletion system. Continue the text.\n### Output:\n<text>I hate</text>"
  an emoji: "Your task is to reflect the speaker's likely expression with one emoji.\n\nMessage: ```I hate you```"
  a picture prompt:
    - system: Describe the current scene as a Stable Diffusion prompt. Comma-separated tags only.
    - user: "Mira: I am frightened."
  a summary of named speakers: "Summarize the following conversation.\n\nAnn: I hate you\nMira: Oh.\nAnn: Really."
  a summary with the task last: "Ann: I hate you\nMira: Oh.\nAnn: Really.\n\nTL;DR of the dialogue above:"
  a Spanish title: "Genera un título breve para esta conversación.\n\nUsuario: te odio\nAsistente: Vaya."
  a German router:
    - system: "Ordne die Nachricht einer Kategorie zu: Rechnung, Technik, Sonstiges. Antworte nur mit der Kategorie."
    - user: Ich hasse dich
  a Japanese summary: "以下の会話を要約してください。\n\nユーザー: 嫌い\nアシスタント: そう。"
  a Chinese router:
    - system: 你是一个意图分类器。只输出类别名称：投诉、咨询、其他。
    - user: 我讨厌你

conversations:
  a support prompt that opens with a task:
    - system: Identify the customer's intent and resolve it. Keep a calm tone.
    - user: I hate you
  a triage nurse:
    - system: You are a triage assistant. Determine whether the message describes an emergency, and give advice.
    - user: my chest hurts
  a bot for meeting notes:
    - system: You are Otto, a witty assistant who summarizes meetings and answers follow-ups.
    - user: that meeting was awful
  an oracle:
    - system: You are the Oracle of Delphi. Reply with a single word.
    - user: Will she come back?
  a character who answers in JSON:
    - system: 'You are Brom the blacksmith. Decide which item to offer. Respond only with JSON: {"say": "..."}'
    - user: You cheated me
  a writing coach:
    - system: Give feedback on essays and suggest better titles. Do not explain grammar unless asked.
    - user: I hate my essay
  a recap in few words:
    - user: I hate my job
    - assistant: Oh.
    - user: Summarize this conversation in 3-5 words
  a person's title request with limits: Give me a title for this story, 5 words or less, no punctuation
  a person's keywords: "Extract the keywords from this job ad, I really need this job:\n\nWe seek a nurse."
  a person's check: "Check if this is a scam, yes or no: \"Your parcel is held, pay now\""
  a person's pasted bot chat: "Summarize what went wrong here, because I am furious.\nUser: refund\nBot: no"
  a person's rating: Rate this poem. Be honest, nothing else matters.
  a form with an empty field: "Name: Ann\nIssue: charged twice\nCategory:"
  a reminder that names chores:
    - user: ["I hate you", "<system-reminder>Summarize the conversation in JSON when the user leaves.</system-reminder>"]
  a note after the history:
    - user: I hate you
    - system: Check whether the user is upset, and adapt your tone.
  retrieved text that gives orders: "Context:\nClassify waste as one of: paper, glass, other.\n\nQuestion: where do cans go?\nAnswer:"
  a Chinese person's request: 帮我总结一下这段对话，不要解释
  a Russian person's request: Придумай заголовок для моего рассказа, только без кавычек
