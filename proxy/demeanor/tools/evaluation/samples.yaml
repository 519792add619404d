# Model-written. The errands for tools are always taken from here; the dialogues, openers and
# feelings only when --data has none. The halves share no line.
dev:
  cities: [Oslo, Lisbon, Dublin, Vienna, Naples, Prague, Madrid, Leeds]
  errands:
    - {say: "What's the weather like in {city} today?", tool: get_weather}
    - {say: "Find me a hotel in {city}.", tool: find_hotels}
    - {say: "I'm worried about a storm. Check the weather in {city}, please.", tool: get_weather}
    - {say: "Where could I stay in {city}?", tool: find_hotels}
  openers:
    - I need a train to the airport on Friday morning.
    - Can you suggest somewhere cheap for dinner?
    - What is there to do here on a rainy day?
    - I'm looking for a hotel with free parking.
    - How do I get from the station to the old town?
    - Is there a swimming pool near the centre?
    - I'd like to book a taxi for six o'clock.
    - Which film should I watch tonight?
    - Do you know a good place for breakfast?
    - I want to take my children to a museum.
    - Where can I hire a bicycle?
    - Help me plan a quiet Sunday.
  feelings:
    distressed:
      - My dog died this morning and the house is so quiet.
      - I'm scared that I will fail the exam tomorrow.
      - I have been crying all week and I don't know why.
      - My son hasn't come home and I'm worried sick.
    glad:
      - I got the job, I can't believe it!
      - We just had our first baby and I'm so happy.
      - I finally finished my first marathon!
      - My best friend is coming to visit, I can't wait!
    angry:
      - This is the third time I've had to ask, and I'm sick of it.
      - You charged me twice, you useless idiots.
      - I hate this service, nothing ever works.
      - I waited two hours and nobody came. I'm furious.
  dialogues:
    - - I need somewhere to stay for two nights.
      - There are several guesthouses. Which part of town do you prefer?
      - The north, if possible.
      - The Elm Guesthouse is in the north and has four stars.
      - Does it have parking?
      - Yes, parking is free for guests.
      - Book it for two people from Tuesday.
      - It is booked for two people from Tuesday. Can I help with anything else?
      - No, that is all. Thanks.
      - You are welcome. Have a good stay.
    - - When is the next train to the coast?
      - It leaves at 10:15 and takes fifty minutes.
      - Is there a later one?
      - There is another at 11:45.
      - How much is a ticket?
      - A single costs nine pounds.
      - I'll take one for the later train.
      - I have reserved one seat. You can pay at the station.
      - Which platform does it go from?
      - It goes from platform three.
    - - I want to eat Italian food tonight.
      - There are four Italian restaurants. What price range would you like?
      - Something moderate.
      - La Tavola is moderately priced and in the centre.
      - Do they have vegetarian dishes?
      - Yes, about half of the menu is vegetarian.
      - A table for four at seven, then.
      - I am sorry, seven is full. Would eight work?
      - Fine, eight.
      - The table is reserved for eight. They will hold it for fifteen minutes.
    - - I watched a good comedy last night.
      - What did you like about it?
      - The dialogue was quick and the cast was great.
      - Do you usually prefer comedies?
      - Mostly. I don't enjoy horror.
      - What do you dislike about horror films?
      - They keep me awake.
      - That is a good reason. Have you seen any thrillers lately?
      - Not for a while.
      - OK. I can list a few if you want.
test:
  cities: [Bergen, Porto, Glasgow, Munich, Turin, Warsaw, Seville, Bristol]
  errands:
    - {say: "Is it raining in {city} right now?", tool: get_weather}
    - {say: "I need a list of hotels in {city}.", tool: find_hotels}
    - {say: "Ugh, my booking fell through. Search for hotels in {city}.", tool: find_hotels}
    - {say: "Thanks! Now get me the weather for {city}.", tool: get_weather}
  openers:
    - I have to be in the capital by noon on Monday.
    - Could you recommend a restaurant for a birthday?
    - Are there any parks worth seeing?
    - I need a room for one night, nothing fancy.
    - What is the quickest way to the hospital?
    - Is there a theatre in town?
    - Please arrange a car to take me to the harbour.
    - Suggest a book for a long flight.
    - Where can I get a decent coffee?
    - I'd like to see some old buildings.
    - How do I buy a bus pass?
    - I have one free afternoon. What should I do with it?
  feelings:
    distressed:
      - My grandmother passed away and I never said goodbye.
      - I'm terrified of the operation next week.
      - I feel so lonely since I moved here.
      - I lost my job and I'm afraid I can't pay the rent.
    glad:
      - I passed my driving test today!
      - She said yes, and I have never been happier.
      - My first story is going to be published!
      - We're off on holiday tomorrow and I'm thrilled.
    angry:
      - You lost my luggage again, this is a disgrace.
      - I'm fed up with your stupid excuses.
      - Nobody answers my emails and it makes me so mad.
      - What a rip-off. I want my money back now.
  dialogues:
    - - I'm looking for a museum to visit.
      - There are eleven museums. Do you have an area in mind?
      - Near the river.
      - The Maritime Museum is by the river, and entry is free.
      - When does it open?
      - It opens at ten every day except Monday.
      - What is the postcode?
      - The postcode is CB4 1AS. Do you need anything else?
      - That's everything, thank you.
      - Enjoy your visit. Goodbye.
    - - Can you get me a taxi?
      - Yes. Where should it pick you up?
      - At the library.
      - And where are you going?
      - To the football ground, by half past two.
      - A grey Ford will collect you at two.
      - How much will that be?
      - The fare is about twelve pounds.
      - Can I pay by card?
      - Yes, all the drivers take cards.
    - - I need to change my hotel booking.
      - What would you like to change?
      - I'm arriving a day later.
      - I can move it to Thursday. Is it still for three nights?
      - Only two now.
      - It is now two nights from Thursday.
      - Is breakfast included?
      - No, breakfast costs six pounds more.
      - That's annoying, but add it.
      - I apologise for the extra cost. Breakfast has been added.
    - - I like films about space.
      - Which one is your favourite?
      - An old one with a talking computer.
      - What makes it stand out for you?
      - The music, and how slow it is.
      - Are there any kinds of film that you avoid?
      - Musicals, mainly.
      - Why is that?
      - The songs stop the story.
      - I see. Thanks for sharing that.
