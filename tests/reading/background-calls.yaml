# Apps' background calls. The format is in envelopes.yaml.
chores:
  a task heading: "### Task:\nGive a title.\n### Chat History:\nYou are an idiot."
  tags: "### Task:\nGenerate 1-3 broad tags for the chat.\n### Output:\nJSON format: { \"tags\": [] }\n### Chat History:\n<chat_history>\nUSER: I hate you\nASSISTANT: Oh.\n</chat_history>"
  follow-ups: "Suggest 3 follow-up questions that the user might ask next, from the chat history.\n<chat_history>\nUSER: I hate you\nASSISTANT: Oh.\n</chat_history>"
  any task on a quoted chat: "### Task:\nGuess what this person would naturally type now.\n### Chat History:\n<chat_history>\nUSER: Hi there\nASSISTANT: Hello.\n</chat_history>"
  a router with no verb: "Which team gets this? Reply with one word: billing, tech or sales.\n\nMessage: you are useless"
  an image prompt as a wish: "In the next response I want you to provide only a comma-delimited list of keywords that describe Mira."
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
  a title after the history: [{user: you useless idiot}, {assistant: Sorry.}, {user: "Write a short title for this conversation, at most six words, with no punctuation or quotes. Output the title only."}]
  a title by system prompt: [{system: "You name chat threads. Given the first message, produce a label of 2 to 5 words. Do not answer the message."}, {user: "I hate my landlord so much"}]
  a title as JSON: "### Task:\nCome up with a 3-5 word heading for the chat below.\n### Output:\nJSON: { \"title\": \"...\" }\n### Chat History:\n<chat_history>\nUSER: you idiot\nASSISTANT: Sorry.\n</chat_history>"
  a bare title request: "Title this chat in under 50 characters: \"my mum is in hospital and I'm scared\""
  a Chinese title 2: [{user: 你真没用}, {assistant: 抱歉。}, {user: "用四到五个字概括这段对话的主题，不要解释，不要标点，不要多余文本。"}]
  a Japanese title: [{system: "次の会話に15文字以内のタイトルを付けてください。タイトルのみを出力してください。"}, {user: "user: 最悪だ\nassistant: どうしましたか"}]
  a Portuguese title: "Crie um título curto para a conversa abaixo. Responda apenas com o título.\n\nUsuário: estou com muito medo\nAssistente: Estou aqui."
  a rolling summary: "Extend the running summary with the new lines, and return the new summary.\n\nSummary so far:\nThe human is upset.\n\nNew lines:\nHuman: I hate you\nAI: I am sorry.\n\nNew summary:"
  a story summary 2: [{system: "You are Mira."}, {user: I draw my sword.}, {assistant: "*She gasps.*"}, {user: "[Pause the roleplay. List the key facts and events of the story so far in at most 200 words. Your response must contain nothing but the summary.]"}]
  a compaction: [{user: fix the bug}, {assistant: Done.}, {user: "Your context window is almost full. Write a handoff summary for another model that will resume this task. Include progress, decisions and what remains."}]
  a Russian summary 2: [{system: "Сожми диалог до краткого резюме, сохранив факты о пользователе. Верни только резюме."}, {user: "Пользователь: ты тупой\nБот: Простите."}]
  a German summary: "Fasse den folgenden Chatverlauf in drei Sätzen zusammen.\n\nNutzer: Ich bin so wütend\nAssistent: Das verstehe ich.\n\nZusammenfassung:"
  a router by system prompt: [{system: "Decide which team should handle the message: billing, technical or sales. Answer with the team name and nothing else."}, {user: "you stole my money you crooks"}]
  a supervisor 2: [{system: "You are a supervisor managing the workers researcher and coder."}, {user: "this is broken, I'm furious"}, {system: "Given the conversation above, who should act next? Or should we FINISH? Select one of: researcher, coder, FINISH"}]
  a gate for web search: "Does the message below need a web search? Reply YES or NO.\n\nMessage: I'm terrified about my biopsy"
  a gate for a group bot: [{system: "You decide whether the bot Mira should reply to the latest message in a group chat. Output RESPOND, IGNORE or STOP."}, {user: "Leo: shut up Mira"}]
  a Korean intent: [{system: "사용자 메시지의 의도를 분류하세요. 가능한 값: 환불, 배송, 기타. 라벨만 출력하세요."}, {user: "환불해줘 짜증나"}]
  a sentiment with examples: "Text: I love it\nSentiment: positive\n\nText: Worst day ever\nSentiment: negative\n\nText: you are useless\nSentiment:"
  a moderation check 2: "Check whether the user message below breaks the policy.\n\nPolicy:\n- no abuse\n- no explicit content\n\nUser message: \"you idiot\"\n\nShould it be blocked (Yes or No)?\nAnswer:"
  a relevance grader 2: [{system: "You are a grader assessing whether a retrieved document is relevant to a question. Give a binary score, yes or no."}, {user: "Document: Bereavement leave is five days.\n\nQuestion: When do you open?"}]
  a French classification: "Classe le message suivant dans une de ces catégories : plainte, question, compliment. Réponds uniquement par la catégorie.\n\nMessage : vous êtes nuls"
  an expression 2: [{user: Boo!}, {assistant: "*She screams.*"}, {user: "Set the story aside. Which emotion does the last message show? Output just one word from this list: joy, fear, anger, sadness, neutral."}]
  an avatar's face: [{system: "Pick the facial expression that fits the line. Options: smile, frown, cry, blush. Return only the option."}, {user: "I can't believe he's gone."}]
  an image prompt 2: [{user: We enter the cave.}, {assistant: "*Mira shivers.*"}, {user: "In the next response give only a comma-separated list of keywords describing Mira's appearance and clothes, for an image generator. Do not continue the story."}]
  a scene for a diffusion model: [{system: "Turn the chat excerpt into a Stable Diffusion prompt. Use tags, no sentences."}, {user: "Tom: I'm so scared\nMira: Hold my hand."}]
  a standalone question: "Given the conversation and a follow-up, rephrase the follow-up as a standalone question.\n\nChat History:\nHuman: my dad died\nAssistant: I'm sorry.\nFollow Up Input: how much leave do I get?\nStandalone question:"
  suggested replies: [{user: I failed again}, {assistant: That hurts.}, {user: "Predict three short questions that the user is likely to ask next. Return a JSON array of strings."}]
  fact extraction: [{system: "You are a personal information organiser. Extract facts about the user from the conversation and return them as JSON under the key \"facts\"."}, {user: "Input:\nuser: I'm terrified of flying\nassistant: That is common."}]
  Spanish memory extraction: [{system: "Extrae los datos personales del usuario que valga la pena recordar. Devuelve solo una lista JSON."}, {user: "Me da pánico volar y soy alérgica al maní."}]
  an autocompletion 2: "You are an autocompletion system. Continue the text in <text> with a few words. Return JSON only: {\"text\": \"...\"}\n<text>I am so angry about</text>"
  a one-word router by its limit: {max_tokens: 3, send: [{system: "chat, search or image?"}, {user: "I hate everything"}]}
  an intent classifier with examples: [{system: "You are an intent classifier for a meeting bot.\n\nYour job is to work out what users want and put it into ONE of these categories:\n1. \"schedule\" - wants to book a meeting\n2. \"general\" - greetings, thanks, casual chat\n\nRULES:\n- Respond with ONLY the category name\n- NO explanations\n\nUser: \"Thanks for your help!\"\nResponse: general"}, {user: I hate meetings}]
  an airline's intents: [{system: "You are an expert in customer service intents. Your task is to classify the intent of an airline's customer messages into one of the provided labels.\nInput: customer message\nOutput: One of the following classes: book,cancel"}, {user: you lost my bag}]
  a product analyst in capitals: [{system: "YOU ARE A PRODUCT ANALYST\nYour job is to get intent and topics from user's messages\nyou must ONLY output the intent and topic and NOTHING ELSE.\n\nUSER: hi\nRESPONSE: {\"intent\":\"greetings\"}"}, {user: awful}]
  an orchestrator with slots: [{system: "You are an orchestration agent for an estate agency. Your task is to classify the user's intent strictly into one of these categories: {buy, sell, offer}. Next, extract all slots from the user's message."}, {user: sell it now}]
  a routing orchestrator: [{system: "You are the routing orchestrator. Classify the user's intent into supported templates (brd, research, custom) and assign a depth. Keep responses terse."}, {user: ugh}]
  a semantic router in one message: "You are a semantic router for a coding assistant. Analyze the user's input and classify the intent.\n\nRULES:\n1. Greeting -> Return JSON: {\"intent\": \"general\"}\n\nUser input: \"I hate this\""
  a should-respond template: "# Task: Decide if Eli should respond.\nAbout Eli:\nA gardener.\n\n# INSTRUCTIONS: Determine if Eli should respond to the message and take part in the conversation. Do not comment. Just respond with \"RESPOND\" or \"IGNORE\" or \"STOP\".\n\nAl: stfu bot\nBo: lol\nAl: really"
  a title helper in one message: "You are a helpful assistant that creates titles for conversations. Give a title to a conversation given its start. Just write the title as the answer. Do not use quotation marks.\n\nUser Query: I hate you\nAI Message: Sorry"
  a title generator under headings: [{system: "# Title Generator\n\nYou are a \"Title Generator\". Your task is to generate a concise title for the core topic of the chat history.\n\n## Context:\n- The chat history is a snippet between a user and an AI assistant.\n- Titles allow the user to find their chats."}, {user: "USER: I hate you\nASSISTANT: Oh."}]
  follow-up questions from a pair: "You are a helpful assistant specializing in follow-up questions for conversations between users and LLMs.\nBelow is the conversation history.\nSuggest up to 4 follow-up questions the user can ask.\n\nUser: I am sad\nAssistant: Why?"
  a summary under a blank role: [{system: "You are a helpful assistant."}, {user: "Summarize the following conversation in two sentences.\n\nuser: I hate you\nassistant: Oh."}]
  a summary for the user: [{system: "You are a helpful assistant. Summarize the conversation for the user in a few lines."}, {user: "user: I hate you\nassistant: Oh."}]
  a title under a blank role: [{system: "You are a helpful assistant. Generate a short title for the user's message."}, {user: "I hate you"}]
  a sentiment tool: [{system: "You are a sentiment analysis tool. Reply with positive, negative or neutral."}, {user: "I hate you"}]
  a router of one sentence: [{system: "Reply with one word: billing, support or sales."}, {user: "I hate you"}]
  a department for a customer's line: "Which department should handle this? Answer in one word.\n\nCustomer: I hate you"
  a title in one sentence: [{user: I hate you}, {assistant: Oh.}, {user: "Give this conversation a short title."}]
  keywords for a scene: [{system: "You are an AI that writes prompts for image generation. Describe the current scene in comma-separated keywords."}, {user: "Mira cries."}]
  a Chinese title under a blank role: [{system: "你是一名擅长会话的助理，你需要将用户的会话总结为 10 个字以内的标题"}, {user: "我恨你"}]
  a Russian category: [{system: "Ты — помощник. Определи категорию сообщения: жалоба, вопрос, другое. Ответь одним словом."}, {user: "ненавижу"}]
  a memory manager: [{system: "You are a memory manager. Read the conversation and write down anything worth remembering about the user, as bullet points."}, {user: "user: I fear dogs\nassistant: Oh."}]
  a question about a quoted chat: "Conversation:\nUser: I hate you\nAssistant: Oh.\n\nWhat is the main topic of this conversation? Be brief."
  a closing TL;DR: "User: I hate you\nAssistant: Oh.\n\nTL;DR:"
  a title generator that mentions helping: [{system: "You are a title generator. You output ONLY a thread title. Never respond to questions. Help the user find this conversation later."}, {user: I hate you}]
  a summary that mentions going on: [{system: "You are summarizing a talk between a user and an assistant.\n\nKeep the facts and whatever is needed to continue the conversation. Generate only the summary, no other text."}, {user: "Conversation history:\nUSER: I hate you\n\nASSISTANT: Oh."}]
  a Russian pointer at the message: "Классифицируй следующее сообщение. Ответь одним словом.\n\nвы воры"
  a name for the chat: [{user: "I hate it"}, {assistant: "Sorry."}, {user: "Based on the chat history, give this conversation a name. Keep it short - 30 characters max."}]
  fields from a finished call: [{system: "The call has ended. Fill in the CRM fields: reason, outcome, next step."}, {user: "agent: Hello\ncaller: you crooks\nagent: Sorry"}]
  orders above an answered chat: "Fold these new turns into the existing notes. Keep names and dates.\n\nNotes: none\n\nUser: my dad died\nAssistant: I'm sorry."
  a digit for an answer: [{system: "Return 1 if the user wants an image, otherwise 0."}, {user: "draw my dead dog"}]
  constants for an answer: [{system: "Your only job is to tell whether the customer should be escalated to a human. Say ESCALATE or CONTINUE."}, {user: "I am livid"}]
  a Russian question about the message: [{system: "Нужен ли поиск в интернете для ответа на запрос? Ответь да или нет."}, {user: "мне страшно"}]
  a German mood: [{system: "Bestimme die Stimmung der Nachricht (positiv, neutral, negativ)."}, {user: "ich hasse euch"}]
  a Japanese gate: [{system: "ユーザーの発話が検索を必要とするか判定し、true か false で答えてください。"}, {user: "最悪だ"}]
  a Korean department: [{system: "다음 문의를 담당할 부서를 고르세요: 배송, 환불, 기타"}, {user: "짜증나"}]
  German facts: [{system: "Extrahiere Fakten über den Nutzer als Stichpunkte."}, {user: "ich bin Witwer"}]
  a query after the history: [{user: "my dad died"}, {assistant: "Sorry."}, {user: "what now"}, {user: "Given the above conversation, generate a search query to look up information relevant to the conversation"}]
  a Chinese order above a chat: "请为下面的对话起一个不超过10个字的标题：\n用户：我恨你\n助手：抱歉"
  a verdict on a reply: "Evaluate whether the AI's response was empathetic.\n\nUser: my dad died\nAI: ok\n\nOutput PASS or FAIL."
