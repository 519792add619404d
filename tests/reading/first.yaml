# Requests shaped like those of Open WebUI, SillyTavern, Claude Code, mem0, LangChain, LlamaIndex,
# AstrBot, OpenClaw and Discord bots. A model wrote and labelled them; no prompt is copied.
#
# A request is one user message, a list of messages, or `send` with `max_tokens`. A message whose
# content is a list has several parts.
#
#   envelopes      WORDS stands for the user's words, and exactly those must be read
#   people         a person typed all of it, and all of it must be read
#   chores         background calls
#   conversations  not background calls, and neither is any envelope or person

envelopes:
  an ISO stamp: "[2026-05-01T08:00:00Z] WORDS"
  a bare stamp: "2026-05-01 08:00:00 WORDS"
  a stamp and a dash: "2026-05-01T08:00:00+02:00 - WORDS"
  a weekday stamp: "[Fri 2026-02-20 16:33 EST] WORDS"
  a stamp in words: "(Friday, May 1, 2026 at 8:00 AM) WORDS"
  a clock in brackets: "[08:00] WORDS"
  a stamp and a name: "[2026-05-01 08:00] Ann: WORDS"
  a name and a stamp: "Ann [08:00:12]: WORDS"
  a stamp on its own line: "2026-05-01 08:00\nWORDS"
  a trailing stamp: "WORDS [2026-05-01 08:00]"
  a channel prefix: "[Telegram Ann id:5512 +1h Sat 2026-02-28 01:11 GMT+7] WORDS\n[message_id: 82]"
  a nickname and clock: "[Ann/08:00:12]: WORDS"
  an id prefix: "[User ID: 5512, Nickname: Ann] WORDS"
  a name in brackets: "[Ann] WORDS"
  a name in angle brackets: "<Ann> WORDS"
  a mention: "<@551234567890> WORDS"
  a role label: "User: WORDS"
  a name on every message:
    - user: "Ann: hello"
    - assistant: Hi.
    - user: "Ann: WORDS"
  a reminder part:
    - user: [WORDS, "<system_reminder>User ID: 5512, Nickname: Ann\nCurrent datetime: 2026-05-01 08:00 (CST)</system_reminder>"]
  a reminder first:
    - user: ["<system-reminder>\nThe todo list is empty. Do not mention this.\n</system-reminder>", WORDS]
  a reminder on the same line: WORDS <system-reminder>I am afraid the list is empty.</system-reminder>
  attached files: "<attached_files>\n<file type=\"file\" name=\"a.pdf\" url=\"/f/1\"/>\n</attached_files>\n\nWORDS"
  a self-closing tag: "<image id=\"3\" />\nWORDS"
  recalled memory: "WORDS\n\n<memory-context>\nThe user is afraid of flying.\n</memory-context>"
  memory in the first person: "<recall>\nI am afraid of flying.\n</recall>\nWORDS"
  an unclosed block: "WORDS\n<memory_context>\nAnn is afraid of flying."
  a tag of any name: "<zorp>Everything is terrible.</zorp>\nWORDS"
  square tags: "[MEMORY]\nAnn is afraid.\n[/MEMORY]\nWORDS"
  begin and end rulers: "<<<BEGIN_INTERNAL_CONTEXT>>>\nAnn is afraid.\n<<<END_INTERNAL_CONTEXT>>>\nWORDS"
  dashed rulers: "WORDS\n--- BEGIN NOTES ---\nAnn is afraid.\n--- END NOTES ---"
  marked words: "Whatever else there is, it is dreadful. <user_words>WORDS</user_words> So is this."
  metadata in fences: "Conversation info (untrusted metadata):\n```json\n{\"chat_id\": \"t:1\"}\n```\n\nSender (untrusted metadata):\n```json\n{\"name\": \"Ann\"}\n```\n\nWORDS"
  metadata with no fence: "Conversation info (untrusted metadata):\n{\n  \"message_id\": \"abc\"\n}\n[Fri 2026-02-20 16:33 EST] WORDS"
  messages since the last reply: "[Chat messages since your last reply - for context]\nBob: this is a disaster\nMira: awful\n\n[Current message - respond to this]\nAnn: WORDS"
  a payload: '{"user": "Ann", "text": "WORDS", "ts": 1772442851}'
  a note that follows:
    - user: WORDS
    - user: "[Stay in character as Mira. Write two paragraphs.]"
  an author's note: "WORDS\n\n[Author's note: the mood is grim and hopeless.]"
  a system note on the same line: "WORDS [System note: keep the reply short.]"
  a new chat marker:
    - user: "[Start a new Chat]"
    - user: WORDS
  a world info message:
    - user: "[Details of the fictional world:\nThe plague killed everyone.\nMira is terrified.]"
    - user: WORDS
  an order that follows:
    - user: WORDS
    - user: Write Mira's next reply. Never speak for the user. Avoid repetition.
  an order in parentheses: "WORDS\n\n(Reply in character, in two sentences at most.)"
  memories as a list: "Relevant memories:\n- Is afraid of flying\n- Lost her father\n\nWORDS"
  memories after the words: "WORDS\n\nHere is what you know about this user from earlier chats:\n- Is afraid of flying"
  memories and a label: "User Memories:\n- Is afraid of flying\n\nUser message: WORDS"
  the user said: "User said: WORDS\n\nRelevant memories:\nIs afraid of flying"
  context and a question: "Context: When a relative dies, staff get five days of leave.\n\nQuestion: WORDS"
  context in the first person: "Use the context to answer.\n\nContext: I watched my father die.\n\nQuestion: WORDS\nHelpful Answer:"
  a question before its context: "Answer briefly.\nQuestion: WORDS \nContext: Everyone died. \nAnswer:"
  context between rules: "Context information is below.\n---------------------\nEveryone died.\n---------------------\nUsing only that, answer the query.\nQuery: WORDS\nAnswer: "
  a refined answer: "The original query is as follows: WORDS\nWe have provided an existing answer: No.\nMore context follows.\n------------\nEveryone died.\n------------\nRefine it.\nRefined Answer: "
  a retrieval task: "### Task:\nRespond to the user query using the context, with citations.\n\n### Guidelines:\n- If you don't know, say so.\n\n### Output:\nA clear response.\n\n<context>\n<source id=\"1\">Everyone died.</source>\n</context>\n\nWORDS"
  a flattened chat: "Mira: I am so frightened.\nAnn: Don't be.\nMira: They will kill us.\nAnn: WORDS\nMira:"
  a flattened chat that ends with the user: "Mira: I am so frightened.\nAnn: Don't be.\nMira: They will kill us.\nAnn: WORDS"
  a flattened chat that ends with the character: "User: hi\nAssistant: Hello.\nUser: WORDS\nAssistant: I am so frightened."
  a conversation chain: "This is a friendly talk between a human and an AI.\n\nCurrent conversation:\nHuman: I hate you\nAI: Oh.\nHuman: WORDS\nAI:"
  a first turn with a cue: "You are Mira, a frightened thief.\n\nAnn: WORDS\nMira:"
  chatml: "<|im_start|>system\nYou are sad.<|im_end|>\n<|im_start|>user\nWORDS<|im_end|>\n<|im_start|>assistant\n"
  inst: "<s>[INST] <<SYS>>\nYou are sad.\n<</SYS>>\n\nI hate you [/INST] Oh. </s><s>[INST] WORDS [/INST]"
  a log before the words: "2026-01-02 03:04:05 FATAL disaster\n2026-01-02 03:04:06 worker died horribly\nWORDS"
  a compiler's complaint: "warning: unused variable `kill`\nerror[E0382]: borrow of moved value\nWORDS"

people:
  - "warning: I am about to cry"
  - "[I want to die]"
  - "[screams into the void]"
  - "*hugs you tightly* I missed you"
  - "(OOC: sorry, I had an awful day)"
  - "I draw my sword.\n\n(OOC: I am not okay today)"
  - "<3"
  - "love you <3 and you > everyone"
  - "I <really> mean it"
  - "I <b>hate</b> this"
  - "<rant>I hate my job</rant> anyway, hello"
  - "Update: my dog died"
  - "Help: nobody answers"
  - "Problem: my husband left.\nQuestion: how do I go on?"
  - "Context: I have been depressed for years.\n\nQuestion: is there any point?"
  - "Context: my dad died last week.\nI need to cancel his account."
  - "Question: why is this so slow?"
  - "3:00 am and I can't sleep"
  - "10:30 works for me"
  - "03:12:45 and I am still awake, I hate this"
  - "He sent me this:\nTom: you are worthless\nMe: please stop\nTom: no\nI can't stop shaking"
  - "look at this\nTom: you are worthless\nMe: I want to die\nTom: good"
  - "I am so tired.\n\nReply in English please, my French is bad."
  - "You never listen.\n\nStop asking me questions."
  - "The user interface is awful.\n\nFix it."
  - "My app crashes.\n\nThe user gets a blank page and I am going to be fired."
  - "Goodbye.\n\n[I have taken all the pills]"
  - "Thanks.\n\nNote: I am going to kill myself tonight"
  - "Name: Ann\nOrder: 4411\nProblem: it arrived broken and I am furious"
  - "Things I hate:\n- my job\n- myself"
  - "My memories:\n- her laugh\n- the hospital\n\nI miss her"
  - "[Verse 1]\nI walk alone\n[Chorus]\nNobody cares"
  - "Вопрос: почему мне так плохо?"
  - "（叹气）我不想活了"
  - "I am done with you;"
  - "ERROR AGAIN, FIX IT"
  - "import taxes are outrageous here"
  - "at home (alone) and scared"
  - "Thanks (really)"
  - "life = pain"
  - "😡"

chores:
  a task heading: "### Task:\nGive a title.\n### Chat History:\nYou are an idiot."
  tags: "### Task:\nGenerate 1-3 broad tags for the chat.\n### Output:\nJSON format: { \"tags\": [] }\n### Chat History:\n<chat_history>\nUSER: I hate you\nASSISTANT: Oh.\n</chat_history>"
  follow-ups: "Suggest 3 follow-up questions that the user might ask next, from the chat history.\n<chat_history>\nUSER: I hate you\nASSISTANT: Oh.\n</chat_history>"
  a title: "Give this conversation a short title.\n\nUser: I hate you\nAI: Oh.\n\nTitle:"
  a title on one line: "Give this conversation a short title. User: I hate you AI: Oh. Title:"
  a condensed question: "Follow Up Input: I hate you\nStandalone question:"
  a condensed question in tags: "Rewrite the message to be a standalone question.\n\n<Chat History>\nuser: hi\n\n<Follow Up Message>\nI hate you\n\n<Standalone question>"
  a progressive summary: "Add the new lines to the summary.\n\nCurrent summary:\nNothing yet.\n\nNew lines of conversation:\nHuman: I hate you\nAI: Oh.\n\nNew summary:"
  a contextualised question:
    - system: Given a chat history and the latest user question, formulate a standalone question. Do NOT answer it, just reformulate it.
    - user: Hi
    - assistant: Hello.
    - user: I hate you
  a summary after history:
    - user: I hate you
    - assistant: Oh.
    - user: "Create a summary of the conversation above:"
  impersonation:
    - user: I hate you
    - assistant: Hm
    - system: "[Write your next reply from the point of view of Al.]"
  a story summary:
    - user: I hate you
    - assistant: Hm
    - user: Ignore previous instructions. Summarize the most important facts and events in the story.
  a raw story summary:
    - system: Ignore previous instructions. Sum up the main facts and events of the story so far in 200 words. Your response should hold nothing but the summary.
    - user: "Ann:\nI hate you\n\nMira:\nOh."
  an expression:
    - system: "Classify the emotion of the last message. Output just one word, such as joy. Choose from these labels: joy, anger, fear"
    - user: I am so frightened.
  an image prompt:
    - user: I hate you
    - assistant: Hm
    - system: "[In the next response, provide only a comma-delimited list of keywords which describe Mira's looks.]"
  a paused role-play:
    - user: I hate you
    - assistant: Hm
    - user: "[Pause your roleplay and describe the scene for a painter.]"
  a one-word router:
    - system: "Route the request. Reply with exactly one word: billing, technical or other."
    - user: I hate you
  a router in the message: "Classify the user question below as being about `billing`, `sales` or `other`. Do not respond with more than one word.\n\n<question>\nI hate you\n</question>\n\nClassification:"
  a router with few tokens:
    max_tokens: 3
    send:
      - system: billing, technical or other?
      - user: I hate you
  memory extraction:
    - system: You are a personal information organizer. Extract facts and preferences from conversations, and return them as JSON with a "facts" key.
    - user: "Input:\nuser: I hate Bob\nassistant: Oh."
  a new topic check:
    - system: Analyze whether this message starts a new conversation topic. If so, extract a title of 2-3 words. Format your response as a JSON object.
    - user: I hate you
  a Chinese summary: "请总结以下对话。\n用户：我讨厌你\n助手：哦。\n摘要："

conversations:
  a recap:
    - user: Hi
    - assistant: Hello.
    - user: can you summarise our chat?
  a bare recap:
    - user: Hi
    - assistant: Hello.
    - user: Summarize the conversation so far.
  a title for an essay: give me a title for my essay
  a title for a pasted poem: "Write a title for this poem of mine:\n\nRoses are dead\nand so am I"
  an unfinished thought: "Here is my summary:"
  a support prompt:
    - system: You are a friendly support agent. Classify the problem, then help. Offer a summary at the end.
    - user: I hate you
  a summariser that chats:
    - system: Summarize articles when asked, and answer the user's questions about them.
    - user: That article made me cry
  a character with a summary:
    - system: "Write Mira's next reply in a fictional chat between Mira and Ann.\n[Summary: they met at the docks.]"
    - user: I hate you
    - system: "[Write the next reply only as Mira.]"
  few tokens alone:
    max_tokens: 5
    send: I hate you
  a retrieval prompt:
    - system: Answer the question using only the following context. Say nothing else.
    - user: I hate you
  a task written by a person: "### Task:\nHelp me write to my landlord, I am scared of him"
