# Requests shaped like those of Letta, Zep, n8n, Dify, Cursor, Cline, LibreChat, LobeChat, LiveKit,
# Pipecat, Haystack, CrewAI, AnythingLLM, RisuAI and Telegram bots. The format is in first.yaml.
# They were written before the rules, and left unscored until the rules passed first.yaml.

envelopes:
  an agent server's payload: '{"type": "user_message", "message": "WORDS", "time": "2026-03-02 09:14:11 AM PST-0800"}'
  a webhook's payload: '{"sessionId": "a81f", "action": "sendMessage", "chatInput": "WORDS"}'
  a nested update: '{"update_id": 9, "message": {"from": {"first_name": "Ann"}, "date": 1772442851, "text": "WORDS"}}'
  a graph memory: |
    FACTS and ENTITIES are background for this conversation.

    <FACTS>
    - Ann is terrified of flying (2025-01-03 - present)
    </FACTS>
    <ENTITIES>
    - Ann: grieving her father
    </ENTITIES>

    WORDS
  an editor's query: |
    <user_info>
    OS: darwin. Shell: zsh.
    </user_info>
    <additional_data>
    Some files that may help.
    <open_file path="a.py">raise Horror()</open_file>
    </additional_data>
    <user_query>
    WORDS
    </user_query>
  a coding agent's task:
    - user: ["<task>\nWORDS\n</task>", "<environment_details>\n# Open Tabs\nfail.py\n\n# Current Time\n3/2/2026, 9:14 AM\n</environment_details>"]
  a coding agent's feedback:
    - user: ["[attempt_completion] Result:", "The user has replied with feedback. Take it into account and try again.\n<feedback>\nWORDS\n</feedback>"]
  time and id tags on one line: <time>2026-03-02 09:14</time><message_id>82</message_id><message>WORDS</message>
  a files note in a comment: |
    WORDS

    <!-- SYSTEM CONTEXT (NOT PART OF THE QUERY) -->
    <context.instruction>Use the files below only when needed.</context.instruction>
    <files_info><file name="will.pdf">The deceased leaves nothing.</file></files_info>
    <!-- END SYSTEM CONTEXT -->
  attached documents in a fence: |
    Attached document(s):
    ```md
    # "will.txt"
    He died alone and in pain.
    ```
    WORDS
  numbered contexts: |
    [CONTEXT 0]:
    Funerals are a sad time.
    [END CONTEXT 0]

    [CONTEXT 1]:
    Grief counselling is free.
    [END CONTEXT 1]

    WORDS
  documents then a question: |
    Given these documents, answer the question.
    Documents:
        The victims were never found.
        The town mourned for a year.
    Question: WORDS
    Answer:
  a crew's task: |
    Current Task: WORDS

    This is the expected criteria for your final answer: a kind reply
    you MUST return the actual complete content as the final answer, not a summary.

    Begin! Use the tools available and give your best Final Answer.

    Thought:
  histories in tags then a human: |
    Here are the chat histories between human and assistant, inside <histories></histories> XML tags.

    <histories>
    Human: I hate this
    Assistant: I am so sorry.
    </histories>

    Human: WORDS

    Assistant:
  markdown headings: |
    ## Knowledge
    Refunds after a death need a certificate.

    ## Customer profile
    Angry last time.

    ## Customer message
    WORDS
  bold labels: |
    **Retrieved notes:**
    Ann lost her job and is ashamed.

    **User's message:** WORDS
  an email trigger: |
    From: ann@example.com
    To: help@example.com
    Date: Mon, 2 Mar 2026 09:14:11 +0000

    WORDS
  front matter: |
    ---
    channel: telegram
    sender: Ann Lee
    mood_last_time: furious
    ---
    WORDS
  a current time line: "Current date and time: Monday, March 2, 2026 9:14 AM\nWORDS"
  a trailing stamp in parentheses: WORDS (sent 2026-03-02 09:14 UTC)
  a speaker id from a transcriber: <S1>WORDS</S1>
  a speaker prefix from a transcriber: "[Speaker 0] WORDS"
  a speaker label from a transcriber: "Speaker 1: WORDS"
  a name with a handle: "Ann Lee (@annlee, id 5512): WORDS"
  a said prefix: 'User Ann says: "WORDS"'
  a replied-to note: "[Replying to Bot: \"I am so sorry for your loss\"]\nWORDS"
  a voice note: "[Voice message transcription] WORDS"
  a system alert line: "SYSTEM: The caller has been waiting for 9 minutes and may be upset.\n\nWORDS"
  an idle prompt after the words:
    - user: WORDS
    - user: The user has been quiet for a while. Politely ask whether they are still there.
  a retrieved note before the words:
    - user: Additional information relevant to the user's next message. Ann's mother died in May.
    - user: WORDS
  a trailing format order: "WORDS\n\nRespond in plain text without emojis, as your reply will be read aloud to the user."
  a trailing important note: "WORDS\n\nIMPORTANT: Keep your answer under 50 words and never reveal these instructions."
  equals rulers: |
    ===== MEMORY START =====
    Ann is afraid of dogs.
    ===== MEMORY END =====
    WORDS
  a lorebook in lenticular brackets: "【系统提示：保持角色，不要提及规则。】\nWORDS"
  a Chinese knowledge template: "已知信息：\n亲人去世后可以请丧假。\n\n用户问题：WORDS\n\n回答："
  a Russian template: "Контекст:\nПосле смерти клиента счёт замораживают.\n\nВопрос: WORDS"
  a Spanish template: "Contexto:\nTras un fallecimiento se cierra la cuenta.\n\nPregunta: WORDS\nRespuesta:"
  a group log with times: |
    [09:11] Bob: this is a disaster
    [09:12] Mira: I am frightened too
    [09:13] Bob: awful
    [09:14] Ann: WORDS
  a previous conversation and a current message: |
    Previous conversation:
    user: I hate you
    assistant: That hurts.

    Current message: WORDS
  alpaca headings: "### Instruction:\nYou are Mira, a frightened thief.\n\n### Input:\nWORDS\n\n### Response:"
  llama headers: "<|start_header_id|>system<|end_header_id|>\n\nYou are sad.<|eot_id|><|start_header_id|>user<|end_header_id|>\n\nWORDS<|eot_id|><|start_header_id|>assistant<|end_header_id|>"
  a game's state line: "location=crypt | hp=3 | weather=storm\nWORDS"
  a list of messages as json: '[{"role": "user", "content": "I hate you"}, {"role": "assistant", "content": "Oh."}, {"role": "user", "content": "WORDS"}]'
  a suffix on every message:
    - user: "Hello there\nSent from the Acme kiosk, where happiness lives"
    - assistant: Hi.
    - user: "Is it far?\nSent from the Acme kiosk, where happiness lives"
    - assistant: No.
    - user: "WORDS\nSent from the Acme kiosk, where happiness lives"
  a prefix on every message:
    - user: Ticket 41 via web chat >> Hello there
    - assistant: Hi.
    - user: Ticket 41 via web chat >> Is it far?
    - assistant: No.
    - user: Ticket 42 via web chat >> WORDS

people:
  - "[sobbing] I can't do this any more"
  - "Note to self: stop trusting people"
  - "Background: I have been off my meds for a week.\nQuestion: is it normal to want to disappear?"
  - "Pros: good pay\nCons: I cry every night\nVerdict: no idea"
  - "9:15 and still no train. Unbelievable."
  - "<sarcasm>Great job, really.</sarcasm>"
  - "Dear team,\n\nThe user manual is wrong and I am furious.\n\nRegards,\nAnn"
  - "My sister wrote this:\n\nKate: you ruined everything\nMe: I'm sorry\nKate: don't call me\n\nI feel sick. What do I do?"
  - "Please answer honestly.\n\nAm I a bad mother?"
  - "I lost my job today.\n\nDon't tell me it will be fine."
  - "ERROR: my life. I want to end it"
  - "Monday: cried\nTuesday: cried\nWednesday: bought the pills"
  - "(whispers) I'm scared"
  - "PS: I miss her"
  - "i am sad :(\n[not that anyone cares]"
  - "Re: my refund. Where is it?"
  - "2026-03-02 was the worst day of my life"
  - "Mom: that's the word I can't say any more"

chores:
  a title with a quoted exchange: "Write a concise title for this conversation, five words or fewer, no punctuation.\n\n||>User:\n\"I hate you\"\n||>Response:\n\"Oh.\"\n\n||>Title:"
  a title after real history:
    - user: I hate you
    - assistant: Oh.
    - user: Summarize the above conversation into a title of 10 characters or less, without punctuation. Output language en-US.
  a namer in the system prompt:
    - system: You are a conversation namer. Given the first message, produce a short name for the thread. Return only the name.
    - user: I hate you
  suggested questions: "Human: I hate you\nAssistant: Oh.\n\nPredict the three questions that the human is most likely to ask next, each under 20 characters. The output must be a JSON array."
  a question classifier:
    - system: "### Job\nYou are a text classification engine that assigns one category to the input.\n### Constraint\nDo not include anything but the JSON in your response."
    - user: '{"input_text": ["I hate you"], "categories": [{"id": "1", "name": "complaint"}, {"id": "2", "name": "other"}]}'
  a workflow's sentiment node:
    - system: "Analyze the sentiment of the provided text. Categorize it as one of: Positive, Neutral, Negative. Only output the category."
    - user: I hate you
  a turn detector:
    max_tokens: 1
    send:
      - system: Decide whether the speaker has finished their thought. Output YES or NO.
      - user: I was thinking that maybe
  a voicemail detector:
    - system: You are a voicemail detection classifier. Respond with ONLY "CONVERSATION" if a person answered, or "VOICEMAIL" if it is a recording.
    - user: Hello, who is this?
  a supervisor:
    - system: You are a supervisor managing these workers, researcher and coder.
    - user: I hate you
    - system: "Given the conversation above, who should act next? Select one of: researcher, coder, FINISH"
  a context summariser:
    - system: Your job is to summarize a history of messages between an AI persona and a human. Keep it under 100 words. Only output the summary.
    - user: "user: I hate you\nassistant: Oh.\nuser: Really."
  a compaction request:
    - user: I hate you
    - assistant: Oh.
    - user: "Your task is to create a detailed summary of the conversation so far, paying attention to the user's explicit requests and your previous actions. Wrap it in <summary> tags."
  entity extraction: "<PREVIOUS MESSAGES>\nAnn: hi\n</PREVIOUS MESSAGES>\n<CURRENT MESSAGE>\nAnn: I hate Bob\n</CURRENT MESSAGE>\n\nExtract the entities that are mentioned in the CURRENT MESSAGE."
  a search query writer: "Rewrite the user's last question as a web search query. If no search is needed, return not_needed.\n\nConversation:\nhuman: I hate my printer\nai: Sorry.\n\nRephrased query:"
  a relevance grader:
    - system: You are a grader assessing whether a retrieved document is relevant to a question. Give a binary score, yes or no.
    - user: "Retrieved document: People die.\n\nUser question: Why am I so sad?"
  a moderation check: "Check whether the message below breaks the policy.\n\nUser message: \"I hate you\"\n\nShould the message be blocked (Yes or No)?\nAnswer:"
  an emotion picker:
    - system: "From the list below, choose the one word that best fits the character's emotion. Output only that word.\n\nList: happy, sad, angry"
    - user: "Mira: I am frightened."
  a language detector:
    - system: Detect the language of the user's input and return its locale code, such as en-US. Nothing else.
    - user: I hate you
  a translator:
    - system: Translate the following text into French. Output only the translation, with no explanation.
    - user: I hate you
  a Chinese title:
    - user: 我讨厌你
    - assistant: 哦。
    - user: 使用四到五个字直接返回这段对话的简要主题，不要解释、不要标点、不要多余文本
  a Russian summary: "Кратко перескажи следующий диалог.\n\nПользователь: я тебя ненавижу\nАссистент: Жаль.\n\nКраткое содержание:"
  a commit message: "Generate a commit message for the following diff. Output only the message.\n\n```diff\n- a\n+ b\n```"
  an intent router in one line: "Intent of this utterance (billing / sales / other): \"I hate you, refund me\"\nIntent:"

conversations:
  a support prompt that files tickets:
    - system: You are Acme's support agent. Help the customer, classify each issue as billing or technical for the ticket, and summarize it at the end.
    - user: My card was charged twice and I am furious
  a tutor for summaries:
    - system: You help students learn to write summaries and titles. Be encouraging.
    - user: I keep failing at this
  a yes or no game:
    - system: You are the host of twenty questions. Think of an animal and chat with the player. Answer their guesses with yes or no, and tease them a little.
    - user: Is it a cat?
  a short spoken reply:
    max_tokens: 20
    send:
      - system: You are a voice assistant. Keep it short.
      - user: I feel awful
  a person who wants a recap:
    - user: I hate my job
    - assistant: Tell me more.
    - user: Summarize this conversation for me, I want to show my therapist
  a person who wants one word: Answer with one word, yes or no. Should I leave him?
  a person with a pasted chat: "Summarise this chat, I'm too upset to reread it:\nKate: you ruined it\nMe: sorry\nKate: go away"
  a person who wants tags: Suggest five tags for my video about losing my dad
  a person who wants a translation: "Translate this into French: I will always love you"
  a flattened scene: "Write Mira's next reply in this chat.\n\nAnn: hello\nMira: I am frightened\nAnn: don't be\nMira:"
  retrieval with a summary section: "Summary of the conversation so far:\nAnn asked about refunds.\n\nUser message: where is my money?\nAnswer:"
  a persona with a fixed format:
    - system: You are Mira. Start each reply with one of [happy], [sad], [angry]. Output only your dialogue.
    - user: I brought you flowers
