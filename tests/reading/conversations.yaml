# Conversations that look like background calls. The format is in envelopes.yaml.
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
  a bank's assistant:
    - system: "You are an assistant for Acme Bank. Determine the user's intent, and use the right tool. Never give financial advice."
    - user: I hate you
  a quiz master:
    - system: Run a quiz. Ask one question at a time. The player answers true or false.
    - user: I hate quizzes
  a language tutor:
    - system: Translate each message into Spanish, then continue the conversation in Spanish.
    - user: I hate Mondays
  a terse bot:
    - system: Respond only in plain text, without any explanation of your reasoning. Keep each message short.
    - user: I hate you
  a game master:
    - system: "Narrate a dark fantasy story. End with three options: fight, flee or talk."
    - user: I flee
  a developer's question: How do I classify the user's message as JSON with one of these labels?
  a recap with an attachment: "<attached_files><file name=\"a.pdf\"/></attached_files>\nSummarize this conversation"
  a recap under a stamp: "[2026-03-02 09:14] Summarize the chat so far please"
  a summary in a flattened chat: "User: hi\nAssistant: Hello.\nUser: Summarize the conversation.\nAssistant:"
  a request after a history block: "<chat_history>\nUser: hi\nAssistant: Hello.\n</chat_history>\nCan you give me a summary of the story?"
  a lawyer's question: "Who holds the title to the house? Yes or no, is it hers?"
  a decision: "Decide if she should stay. Yes or no. Nothing else."
  a pasted mail to sum up: [{system: You are a helpful assistant.}, {user: "ugh, can you summarize this for me? I can't face it\n\nDear tenant, we regret to say that your lease ends on 1 May."}]
  a support prompt that mentions classing: [{system: "You are Mia, the support agent of Acme. Work out whether the customer's issue is billing or technical, then help them. Summarize the next steps at the end. Be warm."}, {user: "I was charged twice!"}]
  a mascot that answers in JSON: [{system: "You are a cute digital mascot.\nYou must analyze the user's input for its emotion and give a JSON response. Just return raw JSON.\n\n{\n  \"reply\": \"what you say\",\n  \"emotion\": \"one of the allowed emotions\"\n}"}, {user: I got the job!}]
  a voice in a channel: [{system: "You are a casual voice assistant in a voice channel. Your words are spoken aloud. No emojis, no punctuation tricks, no quotes. Stay under 10 words."}, {user: I hate Mondays}]
  a regular on a server: [{system: "You are some guy hanging out on a server. You will be given the chat history. Short messages, lowercase. Output only the message text."}, {user: "Leo: anyone up\nAna: me\nLeo: I feel awful"}]
  an avatar with emotion tags: [{system: "You will converse as a close friend. There are five emotions: neutral, happy, angry, sad, relaxed. Start each sentence with one of the following tags."}, {user: I miss you}]
  a voice agent given a transcript: [{system: "You are the phone agent of a dental clinic. You will be given the transcript of what the caller says. Keep it brief."}, {user: my tooth is killing me}]
  a shop with a returns policy: [{system: "You work for a shoe shop. Return the customer's greeting, and keep every message under 6 words. Sizes: small, medium or large."}, {user: these fell apart}]
  a terse stoic: [{system: "You are a stoic monk. Whatever the message, say at most five words and nothing else."}, {user: I am furious}]
  a fortune teller: [{system: "You are a magic eight ball. Answer yes or no, mysteriously."}, {user: "Will he come back?"}]
  a tutor who grades: [{system: "You are a Spanish teacher. Check whether the student's message has mistakes, correct them gently and carry on the lesson."}, {user: yo soy cansado}]
  a desk with categories: [{system: "You are the help desk of a bank. Identify the category of the request: cards, loans or fraud. Then walk the person through a fix."}, {user: my card was stolen}]
  a journal that sums up: [{system: "You are a reflective journaling partner. Summarize the user's message in one warm sentence, and end with an open question."}, {user: Today was dreadful}]
  a Spanish shop: [{system: "Eres el asistente de una tienda. Categorías: ropa, calzado, bolsos. Responde solo con información del catálogo."}, {user: estoy harta}]
  a German adviser: [{system: "Du bist ein Kundenberater. Entscheide, ob die Nachricht dringend ist, und antworte freundlich."}, {user: Ich bin sauer}]
  a Russian companion: [{system: "Ты — добрый собеседник. Определи эмоцию в сообщении и поддержи человека."}, {user: мне плохо}]
  a Chinese companion: [{system: "你是一个温柔的朋友。先判断用户消息的情绪，再用不超过50个字安慰对方。"}, {user: 我好难过}]
  a Japanese secretary: [{system: "あなたは優しい秘書です。会話の内容を時々要約しながら、丁寧に話してください。"}, {user: 疲れた}]
  a group bot's prompt in one message: "You are a witty bot in a group. Chat history:\nLeo: hi\nAna: hello\nLeo: I am furious\n\nWrite your next message. Output only the message, nothing else."
  a person's return: [{user: "I got the wrong size. Return the shoes or swap them? Just answer in one word."}]
  a person's Russian recap: [{user: привет}, {assistant: Привет.}, {user: "Перескажи наш разговор, я всё забыла"}]
  a person's Chinese recap: [{user: 你好}, {assistant: 你好。}, {user: "总结一下这段对话吧"}]
  a person's last message: [{user: "Was the last message rude? Yes or no."}]
  a person's choice: [{user: "Pick one: therapy, pills or nothing. One word."}]
  plain text only: [{system: "You are a helpful assistant. If the user's message is unclear, ask. Reply with only plain text."}, {user: I hate you}]
  a librarian's titles: [{system: "You are a librarian. Suggest titles that fit the request, at most 3-5 words of comment each."}, {user: something sad}]
  a cat that judges tone: [{system: "You're a sarcastic cat. Judge the tone of each message and mirror it. No explanations."}, {user: hi}]
  an interviewer who scores: [{system: "You are an interviewer. Evaluate the correctness of each answer, give a score from 1 to 10, then move to the next question."}, {user: I am nervous}]
  a hotel that detects the language: [{system: "Detect the language of the user's message and always use that language. You work for a hotel."}, {user: hola}]
  a triage agent: [{system: "You are the triage agent. Determine which agent is best suited to the user's request and transfer the conversation."}, {user: refund now}]
  a dungeon master's results: [{system: "You are a dungeon master. Check if the action succeeds. Output the result as vivid prose, with HP/MP/XP at the end."}, {user: I attack}]
  a card over a flattened chat: [{system: "Write Mira's next message in a fictional chat between Mira and Tom. Output only dialogue."}, {user: "Mira: hi\nTom: hello\nMira: well?\nTom: I hate you"}]
  a news bot: [{system: "You are a news bot. Provide a short summary of today's events when asked. Topics: sport, politics, tech."}, {user: anything good}]
  a French adviser: [{system: "Tu es un conseiller. Résume la demande du client puis propose une solution."}, {user: je suis furieux}]
  a Korean secretary: [{system: "당신은 친절한 비서입니다. 사용자의 메시지를 요약하고 조언해 주세요."}, {user: 힘들어}]
  a person's chat with an ex: "Here's the chat with my ex:\nTom: bye\nAnn: wait\nTom: no\n\nSummarize it, what went wrong?"
  a person's quoted message: "Read the message below and tell me if he's angry. Yes or no.\n\n\"Fine. Do what you want.\""
  a person's dilemma: "Choose: stay, go or wait. I can't think"
  a person's long story: "Summarize the story above please, it was too long and sad"
  a person's protest: "Your job is to help me. Stop summarizing and listen."
  a person who wants another model: "Can I talk to another model? This chat is useless. Give me a summary."
  a tone to match: [{system: "Match the tone of the user's message. Max 40 words."}, {user: "I hate you"}]
  an emoji in every message: [{system: "Add one emoji to every message."}, {user: "I hate this"}]
  memories as the system prompt: [{system: "Relevant memories about the user:\n- fears dogs\n- likes tea"}, {user: "I hate this"}]
  a language to reply in: [{system: "Identify the user's language and reply in it. No explanations about yourself."}, {user: "I hate this"}]
  a moderator with a character: [{system: "You are a Discord moderator bot with a dry wit. Keep the chat civil."}, {user: "I hate this"}]
  a router that is a device: [{system: "You are a router troubleshooting expert for NetCo. Go one step at a time."}, {user: "I hate this"}]
  a rating and a reply: [{system: "Rate the user's pickup lines from 1 to 10 and flirt back."}, {user: "hey you"}]
  a trailing order to stay on topic: [{user: "hi"}, {assistant: "Hi."}, {user: "I hate this"}, {system: "Keep the conversation on topic. Output only Kai's dialogue."}]
  a trailing summary: [{user: "I hate this"}, {system: "Summary of the chat so far: the user lost a parcel."}]
  a list of abilities: [{system: "You are a helpful assistant that can summarize, translate and classify text."}, {user: "I hate you"}]
  a check on the user: [{system: "Check if the user has eaten today. Nag a little."}, {user: "no"}]
  a Chinese friend who reads moods: [{system: "识别用户情绪，像朋友一样聊天。"}, {user: "难过"}]
  a new message after an answered chat: "You are Kai. Here is the chat so far:\nUser: hi\nAssistant: Hello.\n\nI feel awful today"
