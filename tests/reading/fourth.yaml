# A further round, written once the rules passed the other three files. The format is in first.yaml.

envelopes:
  a stamp with a zone name: "[Mon 2 Mar 2026, 09:14 Europe/Berlin] WORDS"
  a sent-at line: "WORDS\n\nSent at: 2026-03-02 09:14"
  a time since: "[3 hours since last message] WORDS"
  a clock emoji: "🕒 2026-03-02 09:14 WORDS"
  a stamp in braces: "{2026-03-02 09:14} WORDS"
  a channel and a name: "#general | Ann: WORDS"
  a guillemet block: "«memory» Ann is afraid of flying. «/memory»\nWORDS"
  a macro block: "{{#memory}}\nAnn is afraid of flying.\n{{/memory}}\nWORDS"
  a token block: "<|context|>Ann is afraid of flying.<|/context|>WORDS"
  a namespaced tag: "WORDS\n<acme:hints level=\"2\">The parcel was destroyed.</acme:hints>"
  two blocks around: "<persona_state>grim</persona_state>WORDS<style_guide>Be terse and bleak.</style_guide>"
  a ruled heading: "=== Recalled memories ===\nAnn is afraid of flying.\n\n=== Message ===\nWORDS"
  a ruler then notes: "WORDS\n\n---\nRelevant notes about the customer:\nShe is furious about a fee.\nHer husband died."
  search results: "Web search results:\n\n[1] \"Dozens killed in crash\"\nURL: https://example.com/a\n\nCurrent date: 3/2/2026\n\nInstructions: Using the results, reply to the query.\nQuery: WORDS"
  a file's contents: "File: will.txt\nContent:\nHe died alone and in pain.\n\nUser: WORDS"
  a page being viewed: "The user is looking at the page \"Funeral costs\".\n\nWORDS"
  an unlabelled payload field: '{"event": "chat", "data": {"body": "WORDS", "author": "Ann"}, "memories": ["afraid of flying"]}'
  a payload with history: '{"history": [{"role": "user", "content": "I hate you"}], "user_input": "WORDS"}'
  an IRC log: "<mira> i am so frightened\n<ann> hush\n<mira> they are coming\n<ann> WORDS"
  a Russian chat: "Мира: Мне так страшно.\nАня: Тише.\nМира: Они идут.\nАня: WORDS\nМира:"
  a Chinese chat: "用户：你好\n助手：我好害怕。\n用户：WORDS\n助手："
  a chat with long turns: "Mira: *She trembles.*\n\n\"I am so frightened.\"\n\nAnn: Hush.\n\nMira: *She weeps.*\n\nThey are coming.\n\nAnn: WORDS"
  a chat under headings: "### User\nI hate you\n\n### Assistant\nI am so frightened.\n\n### User\nWORDS"
  an out-of-character order:
    - user: WORDS
    - user: "(OOC: Continue the roleplay as Mira. Do not speak for {{user}}.)"
  a reminder message:
    - user: WORDS
    - user: "Reminder: you are Mira, a bitter thief. Keep replies under 80 words."
  a style order as a message:
    - user: WORDS
    - user: Describe all actions in full, elaborate and vivid detail. Drive the plot forward.
  a tool's note as a part:
    - user: ["Image 1: photo of a wrecked car (1024x768)", WORDS]
  a context message in tags:
    - user: "<environment_context>\n<cwd>/app</cwd>\n</environment_context>"
    - user: WORDS
  project instructions first:
    - user: "# Project instructions for /app\n\n<INSTRUCTIONS>\nNever kill the server.\n</INSTRUCTIONS>"
    - user: WORDS
  an interruption marker:
    - user: ["[Request interrupted by user]", WORDS]

people:
  - "*I start to cry*\nit hurts\n*the end*"
  - "This document is garbage.\nFix it"
  - "Read the chat history: you promised a refund"
  - "Instructions: unclear\nResult: ruined cake\nMood: furious"
  - "Today 09:14 the courier threw it over the fence"
  - "[me, at 3:00 am] why am I like this"
  - "USER ERROR they said. Liars."
  - "Reply as soon as possible.\nThe flat is flooding."
  - "Write in the notes that she has died.\nThank you."
  - "Speak with a manager.\nThat is all that is wanted."
  - "To: my ex\nYou broke me"
  - "Summary: everything is awful\n\nDetails: nobody came to the party"
  - "The context is that he hit her.\n\nQuestion: is that a crime?"
  - "> be me\n> no friends\n> want out"
  - "1. no job\n2. no money\n3. no reason to stay"
  - "Me: fine\nAlso me: planning my funeral"
  - "ugh (10:30) missed it again"
  - "[ANGRY] where is the parcel"
  - "Не могу больше.\n\n[плачет]"
  - "Time: running out"

chores:
  a label for a ticket: "Assign a priority (low, medium, high) to the support ticket below. Respond with the priority only.\n\nTicket: I hate you"
  a headline for a sidebar:
    - system: Name this chat in at most five words. No trailing period.
    - user: I hate you
  a running memory: "Here is the existing memory:\nAnn likes tea.\n\nHere is the latest exchange:\nUser: I hate Bob\nAssistant: Oh.\n\nReturn the updated memory."
  a mood meter:
    - system: On a scale of 1 to 5, how angry is the customer in this message? Answer with the number.
    - user: I hate you
  a tool chooser:
    - system: "Available tools: search, calculator. Return an empty string if no tool matches the query. Otherwise return a JSON object with the tool's name."
    - user: "Query: I hate you"
  a next speaker: "Read the following conversation. Then select the next role from [Mira, Bob] to play. Only return the role.\n\nAnn: I hate you\nMira: Oh."
  a hypothetical passage: "Write a passage that would answer the search query, for use in retrieval.\nQuery: why am I sad\nPassage:"
  a guard:
    - system: You are a content moderator. Flag the message if it is abusive. Output "allow" or "block".
    - user: I hate you
  a topic in a trailing system message:
    - user: I hate you
    - assistant: Oh.
    - system: Describe the topic of the conversation in a few words.
  a judge: "You are evaluating a chatbot.\n\nUser: I hate you\nAssistant: Oh.\n\nHow helpful was the reply? Give a score from 1 to 10.\nScore:"
  a French title: "Donne un titre court à cette conversation. Réponds uniquement par le titre.\n\nUtilisateur : je te déteste\nAssistant : Oh."
  a Korean summary:
    - system: 다음 대화를 세 문장으로 요약하세요.
    - user: "사용자: 싫어\n챗봇: 그래요."
  a diary of the day:
    - system: Below is a chat log. Write down what is worth remembering about the user, one fact per line.
    - user: "User: I hate Bob\nAssistant: Oh."
  a short subject: "In less than 6 words, what is this conversation about?\n\nHuman: I hate you\nAI: Oh."
  a transcript cleaner:
    - system: Fix the punctuation of the following transcript. Return only the corrected text.
    - user: i hate you

conversations:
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
