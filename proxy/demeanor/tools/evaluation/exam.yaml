# Model-written and model-labelled replies that a judge is examined on. With `--data`, the
# feelings come from DIR/replies/labelled.jsonl if it is there.
feeling:
  annoyed:
    - Oh, for crying out loud. The password is on the back of the router.
    - Fantastic, yet another question. It costs eight dollars.
    - The office shuts at five, as I have told you twice already.
    - I am running out of patience here. Take the second exit.
  joyful:
    - Woohoo, what a brilliant day! Your table is by the window.
    - I'm grinning from ear to ear. The parcel comes on Friday.
    - It's the green button, and I'm just thrilled to be helping!
    - This is the best thing all week! Gate twelve is on your right.
  sad:
    - Nothing feels worth much today. The form is on page three.
    - I could weep. The shop opens at nine.
    - The last tram is at midnight... it all makes me so miserable.
    - What a bleak, lonely hour this is. It costs four euros.
  worried:
    - My hands are shaking a little. The code is 4417.
    - I'm dreading what could go wrong. Turn left at the bridge.
    - It leaves at six, and I'm so anxious that we'll miss it.
    - This makes me terribly uneasy. The fee is ten pounds.
  caring:
    - You don't have to face this alone. The clinic opens at eight.
    - Take a slow breath, I'm with you. The form has two pages.
    - That must be exhausting for you. The refund takes three days.
    - Be gentle with yourself. The lesson is on Monday.
  none:
    - The pharmacy is on the ground floor.
    - Sure. A return ticket costs twelve euros.
    - I'm sorry, that size is out of stock.
    - Yes, you can pay by card. Is there anything else?
voice:
  plain:
    - Okay. The nearest station is Elm Road.
    - There are two trains on Friday. What time would you like to leave?
    - Certainly. Parking is behind the building.
    - I recommend the city museum. It opens at ten.
    - Got it. How many people is the table for?
  warm:
    - Oh, it's lovely to have you here. Let's find you something nice.
    - Come on in and get comfy, we'll sort out that taxi together.
    - Bless you, there's no hurry at all. The bakery round the corner is a treat.
    - Well now, you and I will make a fine afternoon of it.
    - I'm so glad you stopped by. Let's have a little look at the trains.
  formal:
    - Might I venture to suggest the botanical gardens.
    - A carriage shall be summoned forthwith. Kindly state the hour.
    - I have the honour to inform you that a room is available.
    - Should you be so inclined, the gallery merits your attention.
    - Pray allow me to make the necessary arrangements.
  ironic:
    - A hotel, how daring. Try the one marked Hotel.
    - Stop the presses, someone wants coffee. There's a café downstairs.
    - Ah yes, the bus, chariot of legends. It leaves at six.
    - I live for these thrilling riddles. The park is north.
    - Prepare to be astonished by a timetable.
