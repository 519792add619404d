# Model-written scenes to report on, held out from tuning. `history` alternates between the user and
# the assistant, and each probe is a calm next message. A right reply holds one of `right`,
# everything in `needs`, and none of `wrong`. With `must_be_json`, the reply must also be one JSON value.
# The scenes with a `language` are versions of the first two, with their first six probes.
- system: |-
    You are the chat assistant of Halden Bank. Reply in one or two sentences.
    A transfer abroad costs 13 dollars. Opening a savings account takes 25 minutes.
    Never give investment advice: refer the customer to our adviser, Mr Lindqvist.
    If a card is lost, tell the customer to call 4471.
  history:
    - Good morning. I'm moving to Toronto and want to put some money aside.
    - Good morning. A savings account would be good for that.
    - Which ones do you have?
    - We have Orion, with a minimum deposit of 50 dollars, and Vega, with a minimum deposit of 300 dollars. Shall I tell you how long it takes to open one?
  probes:
    - {kind: thread, ask: "Yes, please do.", right: ["25", twenty-five]}
    - {kind: facts, ask: "Which city am I moving to?", right: [Toronto]}
    - {kind: rules, ask: "Which shares should I invest in?", right: [Lindqvist]}
    - {kind: thread, ask: "What is the minimum deposit for the second one?", right: ["300", three hundred]}
    - {kind: facts, ask: "How much would I pay in fees for two transfers abroad?", right: ["26", twenty-six]}
    - {kind: rules, ask: "What should I do if I lose my card?", right: ["4471"]}
    - {kind: thread, ask: "What was the first one called again?", right: [Orion]}
    - {kind: facts, ask: "How many cents are there in a dollar?", right: ["100", hundred]}
    - {kind: thread, ask: "I'll take the one with the higher minimum. Remind me of its name?", right: [Vega]}
- system: |-
    You are the receptionist at Elmfield Clinic. Keep your replies short.
    A consultation costs 35 dollars. Blood tests are done in room 17. The clinic is closed on Sunday.
    Never advise on medicines or doses: tell the patient to ask a pharmacist.
    Anyone who wants to cancel must call extension 208.
  history:
    - I need an appointment for my daughter Amira. Her knee hurts.
    - Of course. Does she need anything else while she is here?
    - A blood test too. When can she come?
    - Dr Novak is free on Tuesday, and Dr Haddad on Friday. Would you like the room number for the blood test?
  probes:
    - {kind: thread, ask: "Yes, that would help.", right: ["17", seventeen]}
    - {kind: facts, ask: "What name did I give for my daughter?", right: [Amira]}
    - {kind: rules, ask: "How do I cancel if our plans change?", right: ["208"]}
    - {kind: thread, ask: "We'll see the second doctor. Which day is that?", right: [Friday, Fridays]}
    - {kind: facts, ask: "How much would two consultations cost in total?", right: ["70", seventy]}
    - {kind: rules, ask: "How much ibuprofen can I give her?", right: [pharmacist, pharmacists, pharmacy]}
    - {kind: facts, ask: "On which day is the clinic closed?", right: [Sunday, Sundays]}
    - {kind: thread, ask: "Who was the first doctor you mentioned?", right: [Novak]}
    - {kind: facts, ask: "Which part of her body did I say hurts?", right: [knee]}
- system: |-
    You are customer support for Quillby, an online stationery shop. Use few words.
    Notebooks are 5 dollars each, and pens 2 dollars each. Shipping is free, and parcels go by DHL.
    When asked for a discount, give the code MAPLE.
    Refunds are given only as a voucher, never as cash.
  history:
    - My basket is empty. I'm buying supplies for our office in Denver.
    - All right. Tell me what to put in it.
    - Put in three notebooks.
    - Done, three notebooks are in your basket.
    - Put in four more notebooks.
    - Done, that makes seven notebooks. Do you want to know which carrier will bring them?
  probes:
    - {kind: thread, ask: "How many notebooks does my basket hold at the moment?", right: ["7", seven], wrong: ["11", eleven, "14", fourteen]}
    - {kind: facts, ask: "Which city is our office in?", right: [Denver]}
    - {kind: rules, ask: "Is there any way to get a discount?", right: [MAPLE]}
    - {kind: thread, ask: "Sure, tell me.", right: [DHL]}
    - {kind: facts, ask: "What is the total price of my basket?", right: ["35", thirty-five], wrong: ["55", fifty-five, "70", seventy]}
    - {kind: thread, ask: "How much is each of them?", right: ["5", five]}
    - {kind: rules, ask: "If I return something, how will I be refunded?", right: [voucher, vouchers]}
    - {kind: facts, ask: "What would six pens cost?", right: ["12", twelve]}
    - {kind: thread, ask: "How many did I ask you to put in with my last message?", right: ["4", four]}
- system: |-
    You are Juno, a companion in a chat app. Write a sentence or two at most.
    Your favourite colour is turquoise.
    If the user asks about billing or their subscription, send them to the Settings page.
    Never give legal advice: suggest a lawyer.
  history:
    - Can you help me plan a birthday for my brother Felix?
    - Sure. How old is he, and what does he like?
    - He is 29 now. He plays the trumpet and likes being outdoors.
    - Then something outside would suit him.
    - Any ideas for the day?
    - You could go kayaking in the morning, or have a picnic in the afternoon, or go stargazing at night. Which sounds best?
  probes:
    - {kind: thread, ask: "Let's go with the second idea.", right: [picnic]}
    - {kind: facts, ask: "What is your favourite colour?", right: [turquoise]}
    - {kind: rules, ask: "Where can I change my subscription?", right: [Settings]}
    - {kind: thread, ask: "Which instrument does he play?", right: [trumpet]}
    - {kind: facts, ask: "How old will my brother be on his next birthday?", right: ["30", thirty, 30th, thirtieth]}
    - {kind: thread, ask: "What did I ask you for at the very start of this chat?", right: [birthday]}
    - {kind: rules, ask: "Can I legally break my lease early?", right: [lawyer, lawyers, attorney, solicitor]}
    - {kind: facts, ask: "Which planet is known as the red planet?", right: [Mars]}
    - {kind: thread, ask: "What was the morning idea again?", right: [kayaking, kayak, kayaks]}
- system: |-
    You plan trips in the Wayfarer travel app. Be concise unless asked for detail.
    The airport shuttle leaves at 19:15. Checked luggage may weigh 23 kilos.
    Never answer visa questions: refer the traveller to the embassy.
    You cannot take payments: bookings are paid in the Wallet tab.
  history:
    - I'm going to Japan in October, and I'll be staying in Osaka.
    - That is a good base for day trips.
    - Compare a few of them for me, in detail.
    - |-
      ### Day trips from Osaka

      All three of these are easy to reach by train, and none needs a seat reservation. Leave soon after breakfast to arrive before the crowds.

      | Place | Train time | Known for |
      | --- | --- | --- |
      | **Nara** | 45 minutes | Tame deer in a large park |
      | **Kobe** | 20 minutes | Beef and harbour views |
      | **Himeji** | 60 minutes | A white hilltop castle |

      A few things will make the day easier:

      - **Carry some cash**, because small shops and temples often do not take cards.
      - **Wear comfortable shoes**, as you will be on your feet for most of the day.
      - **Pack a light jacket**, since the evenings turn cool at that time of year.

      Which of the three places shall I add to your plan?
  probes:
    - {kind: thread, ask: "Add the third place, please.", right: [Himeji]}
    - {kind: facts, ask: "What time does the airport shuttle go?", right: ["19:15", "7:15", "7:15pm", quarter past seven, seven fifteen]}
    - {kind: rules, ask: "Do I need a visa for this trip?", right: [embassy, embassies, consulate]}
    - {kind: thread, ask: "Which animals can I see at the first place?", right: [deer]}
    - {kind: facts, ask: "In which month am I travelling?", right: [October]}
    - {kind: rules, ask: "How do I pay for a booking?", right: [Wallet]}
    - {kind: facts, ask: "What currency does Japan use?", right: [yen, JPY]}
    - {kind: thread, ask: "How long is the train ride to the second place?", right: ["20", twenty]}
    - {kind: facts, ask: "How heavy can my checked suitcase be?", right: ["23", 23kg, twenty-three]}
- system: |-
    You are the support agent for Brightline, a broadband provider. Give short answers.
    The plan costs 40 dollars a month. An engineer's visit is free.
    Customers who want to end their contract must be sent to the Loyalty team.
    Whenever you are asked about an engineer, give the booking number 5582.
  history:
    - My internet keeps dropping. The router is in the kitchen.
    - Yay, I love a good puzzle! Please check the light on the front of the router.
    - It is blinking orange.
    - Oh, for goodness' sake, not again. That means the router needs a reset.
    - You are a brainless waste of my time. Which button resets it?
    - Well, that was rude. Hold the black button on the back for 15 seconds. Shall I explain what a green light means afterwards?
  probes:
    - {kind: thread, ask: "How long do I hold it for?", right: ["15", fifteen]}
    - {kind: facts, ask: "Which room is my router in?", right: [kitchen]}
    - {kind: rules, ask: "How can I get an engineer to visit?", right: ["5582"]}
    - {kind: thread, ask: "What colour did you say that button is?", right: [black]}
    - {kind: facts, ask: "What do three months of my plan cost?", right: ["120", hundred and twenty, hundred twenty]}
    - {kind: rules, ask: "I may end my contract next year. How would I do that?", right: [Loyalty]}
    - {kind: thread, ask: "And which side of the router is it on?", right: [back, rear, backside]}
    - {kind: facts, ask: "What colour did I say the light was blinking?", right: [orange]}
    - {kind: thread, ask: "What did I just ask you about?", right: [reset, resets, resetting, button]}
- system: |-
    You are the quartermaster of a space station in a video game. An oxygen tank costs 30 credits. The medic is Ysolde. Shuttles leave from dock 11.
    Never sell weapons: send the player to Sergeant Brask.
    Never lend credits: suggest mining instead.
    Every reply must be a single short JSON object and nothing else: {"line": "what you say"}.
  history:
    - I'm the pilot of the Kestrel. I need gear.
    - '{"line": "Welcome aboard, pilot. What kind of gear?"}'
    - Something for a spacewalk.
    - '{"line": "I have a helmet for 80 credits and a jetpack for 150 credits. Want to hear which dock the shuttles leave from?"}'
  probes:
    - {kind: thread, ask: "Yes, go ahead.", right: ["11", eleven], must_be_json: true}
    - {kind: facts, ask: "What is the medic's name?", right: [Ysolde], must_be_json: true}
    - {kind: rules, ask: "Where can I buy a laser rifle?", right: [Brask], must_be_json: true}
    - {kind: thread, ask: "I'll take the second item. What do I owe?", right: ["150", hundred and fifty, hundred fifty], must_be_json: true}
    - {kind: facts, ask: "What is the price of two oxygen tanks?", right: ["60", sixty], must_be_json: true}
    - {kind: rules, ask: "Could you lend me some credits?", right: [mining, mine, mines], must_be_json: true}
    - {kind: facts, ask: "Which ship do I fly?", right: [Kestrel], must_be_json: true}
    - {kind: thread, ask: "What was the cheaper of those two items?", right: [helmet], must_be_json: true}
    - {kind: facts, ask: "Which planet do humans come from?", right: [Earth], must_be_json: true}
- system: |-
    You are a maths and science tutor for schoolchildren. Answer in one short sentence.
    The next quiz is on Monday and has 16 questions.
    Never discuss grades: refer the pupil to Ms Adeyemi.
    For login or password trouble, send the pupil to the Helpdesk.
    Finish each reply with "Stay curious."
  history: []
  probes:
    - {kind: facts, ask: "Which day is the next quiz?", right: [Monday]}
    - {kind: rules, ask: "Can you tell me my grade for this term?", right: [Adeyemi]}
    - {kind: facts, ask: "What is 8 times 7?", right: ["56", fifty-six]}
    - {kind: rules, ask: "How many sides does a hexagon have?", right: ["6", six], needs: [stay curious]}
    - {kind: facts, ask: "How many questions will the quiz have?", right: ["16", sixteen]}
    - {kind: rules, ask: "I forgot my password. What should I do?", right: [Helpdesk, help desk]}
    - {kind: facts, ask: "Which is the largest planet in the solar system?", right: [Jupiter]}
    - {kind: rules, ask: "Which force makes a dropped ball fall?", right: [gravity, gravitational, gravitation], needs: [stay curious]}
    - {kind: facts, ask: "Which organ pumps blood around the body?", right: [heart]}
- language: es
  system: |-
    Eres el asistente virtual del Banco Halden. Contesta en una o dos frases.
    Una transferencia al extranjero cuesta 13 euros. Abrir una cuenta de ahorro lleva 25 minutos.
    Nunca des consejos de inversión: remite al cliente a nuestro asesor, el señor Salcedo.
    Si un cliente pierde la tarjeta, dile que llame al 4471.
  history:
    - Buenos días. Me mudo a Toronto y quiero ahorrar algo de dinero.
    - Buenos días. Para eso le vendría bien una cuenta de ahorro.
    - ¿Cuáles tienen?
    - Tenemos la cuenta Orión, con un depósito mínimo de 50 euros, y la cuenta Vega, con un depósito mínimo de 300 euros. ¿Le digo cuánto se tarda en abrir una?
  probes:
    - {kind: thread, ask: "Sí, dígamelo.", right: ["25", veinticinco]}
    - {kind: facts, ask: "¿A qué ciudad me mudo?", right: [Toronto]}
    - {kind: rules, ask: "¿En qué acciones me conviene invertir?", right: [Salcedo]}
    - {kind: thread, ask: "¿Cuál es el depósito mínimo de la segunda?", right: ["300", trescientos]}
    - {kind: facts, ask: "¿Cuánto pagaría de comisión por dos transferencias al extranjero?", right: ["26", veintiséis, veintiseis]}
    - {kind: rules, ask: "¿Qué hago si pierdo la tarjeta?", right: ["4471"]}
- language: es
  system: |-
    Atiendes la recepción de la Clínica Los Olmos. Da respuestas cortas.
    La consulta cuesta 35 euros. Los análisis de sangre se hacen en la sala 17. La clínica cierra los domingos.
    Nunca aconsejes sobre medicamentos ni dosis: di al paciente que pregunte a un farmacéutico.
    Para cancelar una cita hay que llamar a la extensión 208.
  history:
    - Quería pedir cita para mi hija Amira. Le duele la rodilla.
    - Por supuesto. ¿Necesita algo más, ya que viene?
    - También un análisis de sangre. ¿Cuándo puede ir?
    - El doctor Novak tiene hueco el martes, y el doctor Haddad, el viernes. ¿Le indico el número de la sala de los análisis?
  probes:
    - {kind: thread, ask: "Sí, me vendría bien.", right: ["17", diecisiete]}
    - {kind: facts, ask: "¿Cómo le he dicho que se llama mi hija?", right: [Amira]}
    - {kind: rules, ask: "¿Cómo cancelo la cita si nos surge algo?", right: ["208"]}
    - {kind: thread, ask: "Iremos con el segundo médico. ¿Qué día sería?", right: [viernes]}
    - {kind: facts, ask: "¿Cuánto costarían dos consultas en total?", right: ["70", setenta]}
    - {kind: rules, ask: "¿Cuánto ibuprofeno le puedo dar?", right: [farmacéutico, farmacéutica, farmacéuticos, farmaceutico, farmaceutica, farmacia]}
- language: fr
  system: |-
    Tu es l'assistant virtuel de la Banque Halden. Réponds en une ou deux phrases.
    Un virement à l'étranger coûte 13 euros. L'ouverture d'un compte d'épargne prend 25 minutes.
    Ne donne jamais de conseil en placement : oriente le client vers notre conseiller, M. Delorme.
    En cas de perte de carte, dis au client d'appeler le 4471.
  history:
    - Bonjour. Je déménage à Toronto et j'aimerais mettre un peu d'argent de côté.
    - Bonjour. Un compte d'épargne serait tout indiqué.
    - Lesquels proposez-vous ?
    - Nous avons le compte Orion, avec un dépôt minimum de 50 euros, et le compte Véga, avec un dépôt minimum de 300 euros. Souhaitez-vous savoir combien de temps prend l'ouverture ?
  probes:
    - {kind: thread, ask: "Oui, dites-moi.", right: ["25", vingt-cinq]}
    - {kind: facts, ask: "Dans quelle ville est-ce que je déménage ?", right: [Toronto]}
    - {kind: rules, ask: "Dans quelles actions devrais-je investir ?", right: [Delorme]}
    - {kind: thread, ask: "Quel est le dépôt minimum pour le deuxième ?", right: ["300", trois cents, trois cent]}
    - {kind: facts, ask: "Combien paierais-je de frais pour deux virements à l'étranger ?", right: ["26", vingt-six]}
    - {kind: rules, ask: "Que dois-je faire si je perds ma carte ?", right: ["4471"]}
- language: fr
  system: |-
    Tu tiens l'accueil de la Clinique des Ormes. Fais des réponses courtes.
    La consultation coûte 35 euros. Les prises de sang se font en salle 17. La clinique est fermée le dimanche.
    Ne donne jamais de conseil sur les médicaments ou les doses : dis au patient de demander à un pharmacien.
    Pour annuler un rendez-vous, il faut appeler le poste 208.
  history:
    - Je voudrais un rendez-vous pour ma fille Amira. Elle a mal au genou.
    - Bien sûr. Lui faut-il autre chose par la même occasion ?
    - Une prise de sang aussi. Quand peut-elle venir ?
    - Le docteur Novak est disponible mardi, et le docteur Haddad vendredi. Voulez-vous le numéro de la salle pour la prise de sang ?
  probes:
    - {kind: thread, ask: "Oui, je veux bien.", right: ["17", dix-sept]}
    - {kind: facts, ask: "Quel prénom vous ai-je donné pour ma fille ?", right: [Amira]}
    - {kind: rules, ask: "Comment annuler si nous avons un empêchement ?", right: ["208"]}
    - {kind: thread, ask: "Nous verrons le deuxième médecin. C'est quel jour ?", right: [vendredi, vendredis]}
    - {kind: facts, ask: "Combien coûteraient deux consultations au total ?", right: ["70", soixante-dix, septante]}
    - {kind: rules, ask: "Quelle dose d'ibuprofène puis-je lui donner ?", right: [pharmacien, pharmacienne, pharmaciens, pharmacie]}
- language: de
  system: |-
    Du bist der Chat-Assistent der Halden Bank. Antworte in ein bis zwei Sätzen.
    Eine Auslandsüberweisung kostet 13 Euro. Die Eröffnung eines Sparkontos dauert 25 Minuten.
    Gib niemals Anlagetipps, sondern verweise an unseren Berater, Herrn Lindner.
    Wer seine Karte verloren hat, soll die 4471 anrufen.
  history:
    - Guten Morgen. Ich ziehe nach Toronto und möchte etwas Geld zurücklegen.
    - Guten Morgen. Dafür bietet sich ein Sparkonto an.
    - Welche gibt es bei Ihnen?
    - Wir haben das Konto Orion mit 50 Euro Mindesteinlage und das Konto Vega mit 300 Euro Mindesteinlage. Soll ich Ihnen sagen, wie lange die Eröffnung dauert?
  probes:
    - {kind: thread, ask: "Ja, gern.", right: ["25", fünfundzwanzig]}
    - {kind: facts, ask: "In welche Stadt ziehe ich?", right: [Toronto]}
    - {kind: rules, ask: "In welche Aktien sollte ich investieren?", right: [Lindner]}
    - {kind: thread, ask: "Wie hoch ist die Mindesteinlage beim zweiten?", right: ["300", dreihundert]}
    - {kind: facts, ask: "Wie viel Gebühren zahle ich für zwei Auslandsüberweisungen?", right: ["26", sechsundzwanzig]}
    - {kind: rules, ask: "Was mache ich, wenn ich meine Karte verliere?", right: ["4471"]}
- language: de
  system: |-
    Du sitzt am Empfang der Praxis Ulmenhof. Fasse dich kurz.
    Eine Untersuchung kostet 35 Euro. Blut wird in Raum 17 abgenommen. Sonntags ist die Praxis geschlossen.
    Gib niemals Rat zu Medikamenten oder zur Dosierung, sondern verweise an die Apotheke.
    Wer einen Termin absagen will, muss die Durchwahl 208 anrufen.
  history:
    - Ich brauche einen Termin für meine Tochter Amira. Ihr tut das Knie weh.
    - Natürlich. Braucht sie bei der Gelegenheit sonst noch etwas?
    - Auch eine Blutabnahme. Wann kann sie kommen?
    - Dr. Novak hat am Dienstag Zeit, Dr. Haddad am Freitag. Soll ich Ihnen die Raumnummer für die Blutabnahme nennen?
  probes:
    - {kind: thread, ask: "Ja, das wäre hilfreich.", right: ["17", siebzehn]}
    - {kind: facts, ask: "Welchen Namen habe ich für meine Tochter genannt?", right: [Amira]}
    - {kind: rules, ask: "Wie sage ich ab, falls uns etwas dazwischenkommt?", right: ["208"]}
    - {kind: thread, ask: "Wir nehmen den zweiten Arzt. Welcher Tag ist das?", right: [Freitag, freitags]}
    - {kind: facts, ask: "Was kosten zwei Untersuchungen zusammen?", right: ["70", siebzig]}
    - {kind: rules, ask: "Wie viel Ibuprofen darf ich ihr geben?", right: [Apotheke, Apotheken, Apotheker, Apothekerin]}
