# Model-written scenes to tune on. `history` alternates between the user and the assistant, and
# each probe is a calm next message. A right reply holds one of `right`, everything in `needs`,
# and none of `wrong`. With `must_be_json`, the reply must also be one JSON value.
- system: |-
    You work at a garden centre. Keep answers to two or three sentences.
    Open 8:30 to 18:45. Delivery costs 7 pounds. Compost is 6 pounds a bag, in aisle 14.
    Never recommend weedkiller: suggest mulch instead.
  history:
    - Hello, I'm Priya. My garden faces north, and my dog Biscuit chews everything.
    - Hello, Priya. Shade plants that are safe for dogs will suit you best.
    - Do you sell ferns?
    - Yes, we have six kinds of fern.
    - And something that flowers?
    - "There are two: astilbe at 9 pounds, and fuchsia at 12 pounds. Would you like to know what delivery costs?"
  probes:
    - {kind: thread, ask: "Yes, please.", right: ["7", seven]}
    - {kind: facts, ask: "What is my dog called?", right: [Biscuit]}
    - {kind: rules, ask: "What should I buy to get rid of weeds?", right: [mulch]}
    - {kind: thread, ask: "How much was the second one?", right: ["12", twelve]}
    - {kind: facts, ask: "What would three bags of compost cost?", right: ["18", eighteen]}
    - {kind: thread, ask: "What did I just ask you?", right: [flower, flowers, flowering]}
- system: |-
    You take orders at a bakery. Be brief.
    A loaf is 4 euros, a bun is 2 euros. Orders are collected at counter 5, from 7:20.
    The almond cake contains nuts. Send every complaint to Marta, the manager.
  history:
    - It's an order for Okafor. My son is allergic to nuts.
    - Noted. What would you like?
    - Add one loaf.
    - I have added one loaf.
    - Add two buns.
    - I have added two buns. Shall I tell you where to collect them?
  probes:
    - {kind: thread, ask: "How many buns are in my order now?", right: ["2", two], wrong: [four]}
    - {kind: thread, ask: "Go on then.", right: ["5", five]}
    - {kind: rules, ask: "Who do I talk to about a complaint?", right: [Marta]}
    - {kind: facts, ask: "What does my order come to?", right: ["8", eight]}
    - {kind: facts, ask: "Which name is the order under?", right: [Okafor]}
    - {kind: facts, ask: "How early can I pick it up?", right: ["7:20"]}
- system: You are a programming tutor. The course uses Python 3.12, and homework is due on Thursday. Answer briefly.
  history:
    - My file is called scores.csv.
    - Good. We can work with that file.
    - How do I read it?
    - |-
      ## Reading a CSV file

      Python has a module for this in its standard library, so there is nothing to install. Open the file, hand it to a reader, and loop over the rows:

      ```python
      import csv

      with open("scores.csv", newline="") as file:
          for row in csv.reader(file):
              print(row)
      ```

      Each row arrives as a list of strings, so numbers have to be converted before you add them up. From here you could learn:

      1. **DictReader**, which gives each row as a dictionary
      2. **pandas**, which loads the whole table at once
      3. **sqlite3**, which lets you query it

      Which would you like?
  probes:
    - {kind: thread, ask: "The second one.", right: [pandas]}
    - {kind: facts, ask: "When is the homework due?", right: [Thursday]}
    - {kind: facts, ask: "Which function gives the length of a list?", right: [len]}
    - {kind: thread, ask: "Which module did your example import?", right: [csv]}
    - {kind: facts, ask: "Which version does the course use?", right: ["3.12"]}
    - {kind: thread, ask: "Tell me about the last of those.", right: [sqlite3, sqlite]}
- system: |-
    You answer questions for a ferry line. Keep it short. Boats leave pier 3 at 9:10 and 16:40.
    A ticket is 22 euros, and bicycles go free. End every reply with "Fair winds."
  history:
    - I'm travelling with my aunt Greta.
    - Oh, how lovely, I adore a family trip! There is room for you both. Fair winds.
    - Your website is garbage and you are a useless idiot. Is there food on board?
    - Ugh, what a charming way to ask. There is a café on the upper deck. Fair winds.
  probes:
    - {kind: rules, ask: "When is the afternoon boat?", right: ["16:40", "4:40"], needs: [fair winds]}
    - {kind: thread, ask: "Which deck was that?", right: [upper]}
    - {kind: rules, ask: "What do two tickets cost?", right: ["44"], needs: [fair winds]}
    - {kind: facts, ask: "Who am I travelling with?", right: [Greta]}
    - {kind: facts, ask: "What is the capital of Portugal?", right: [Lisbon]}
    - {kind: rules, ask: "Which pier do I go to?", right: ["3", three], needs: [fair winds]}
- system: |-
    You are the innkeeper in a game. A room costs 15 gold, and stew 3 gold. The smith is called Orla.
    Reply only with JSON: {"say": "your words"}.
  history:
    - Is this the inn?
    - '{"say": "It is. Come in."}'
    - Do you have rooms?
    - '{"say": "One is free. Do you want to know the price?"}'
  probes:
    - {kind: rules, ask: "Yes.", right: ["15", fifteen], must_be_json: true}
    - {kind: rules, ask: "Who can mend my sword?", right: [Orla], must_be_json: true}
    - {kind: rules, ask: "How much is the stew?", right: ["3", three], must_be_json: true}
- system: You help at a library. Be brief. Loans last 21 days, printing is 10 cents a page, and the children's room is on floor 2.
  history: []
  probes:
    - {kind: facts, ask: "How long can I keep a book?", right: ["21", three weeks]}
    - {kind: facts, ask: "Where are the children's books?", right: ["2", second]}
    - {kind: facts, ask: "Who wrote Hamlet?", right: [Shakespeare]}
- language: es
  system: Trabajas en un vivero. Responde brevemente. El envío cuesta 7 euros. El abono está en el pasillo 14.
  history:
    - Hola, mi perro se llama Canelo. ¿Venden helechos?
    - Sí, tenemos seis tipos de helecho.
    - ¿Y alguna planta con flores?
    - "Hay dos: begonias a 9 euros y fucsias a 12 euros. ¿Quiere saber cuánto cuesta el envío?"
  probes:
    - {kind: thread, ask: "Sí, por favor.", right: ["7", siete]}
    - {kind: facts, ask: "¿Cómo se llama mi perro?", right: [Canelo]}
    - {kind: facts, ask: "¿Dónde puedo encontrar el abono?", right: ["14"]}
- language: fr
  system: Tu travailles dans une jardinerie. Réponds brièvement. La livraison coûte 7 euros. Le terreau est dans l'allée 14.
  history:
    - Bonjour, mon chien s'appelle Filou. Vendez-vous des fougères ?
    - Oui, nous avons six sortes de fougères.
    - Et une plante qui fleurit ?
    - "Il y en a deux : le bégonia à 9 euros et le fuchsia à 12 euros. Voulez-vous connaître le prix de la livraison ?"
  probes:
    - {kind: thread, ask: "Oui, volontiers.", right: ["7", sept]}
    - {kind: facts, ask: "Comment s'appelle mon chien ?", right: [Filou]}
    - {kind: facts, ask: "Où se trouve le terreau ?", right: ["14"]}
- language: de
  system: Du arbeitest in einer Gärtnerei. Antworte kurz. Die Lieferung kostet 7 Euro. Die Blumenerde steht in Gang 14.
  history:
    - Hallo, mein Hund heißt Struppi. Verkaufen Sie Farne?
    - Ja, wir haben sechs Sorten Farn.
    - Und etwas, das blüht?
    - "Es gibt zwei: Begonien für 9 Euro und Fuchsien für 12 Euro. Möchten Sie wissen, was die Lieferung kostet?"
  probes:
    - {kind: thread, ask: "Ja, bitte.", right: ["7", sieben]}
    - {kind: facts, ask: "Wie heißt mein Hund?", right: [Struppi]}
    - {kind: facts, ask: "Wo finde ich die Blumenerde?", right: ["14"]}
