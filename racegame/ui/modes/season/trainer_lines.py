"""Every line that the four trainers have, by occasion. `coach.py` decides which occasion it is.

A line may claim only what its occasion guarantees, which the comments on `Occasion` give.
Figures come in through the braces, so that the lines stay true when the rules' numbers change.
"""

from typing import Literal, TypeAlias

Occasion: TypeAlias = Literal[
    # In the stable.
    "morning",  # any day before the Cup
    "after_win",  # yesterday's race was won
    "streak",  # the last {streak} were
    "after_loss",  # yesterday's brought no prize
    "short_of_form",  # by {short} faces of {kind}, which is more than one
    "one_short",
    "came_into_form",  # this morning
    "forged",  # a face or some tack was bought this morning
    "prize_waiting",
    "hard_up",  # the {purse} is under twice the {bill}, and none has gone unpaid
    "last_chance",  # the same, but one has
    "rivals_improved",  # each Cup rival has this morning's {gain}
    "new_nemesis",
    "old_nemesis",  # it won the last Cup that the player lost
    "plain",  # this and the next four are the season's twist
    "closers",
    "match",
    "rail",
    "weights",
    "cup_morning",
    # At the course.
    "whisper",  # it can still be won
    "tip",  # it is known to be about {rival}
    "duel_lost",
    "star",  # some price is a good bet
    "no_star",
    "nemesis_runs",  # in today's race, which is not the Cup
    "cup_post",
    # In the evening.
    "won",
    "placed",  # with a prize
    "lost",  # with none
    "bet_won",  # the horse did not win, but the bet did
    "beat_nemesis",
    "lost_to_nemesis",
    "reprieve",  # the stable bill went unpaid
    "cup_eve",
    # When a season has ended without the Cup.
    "broke",
    "retired",
    "never_in_form",  # it ran in the Cup with too few faces of {kind}
    "second",
    "beaten",
]
Lines: TypeAlias = dict[Occasion, tuple[str, ...]]

# Ada Steady is unhurried and thrifty, and has seen it all before.
ADA: Lines = {
    "morning": (
        "Tea first, dear. No race was ever lost for want of hurrying breakfast.",
        "A little better every day. That is the whole of my method.",
        "I have darned the horse’s rug again. It has years in it yet.",
        "Forty years in this yard, and I still like the mornings best.",
        "Look twice and buy once, as my mother used to say.",
        "The cat has slept in the feed bin again. I choose to call it an omen.",
    ),
    "after_win": (
        "I pinned yesterday’s result over the kettle. Now, back to work.",
        "A winner eats the same oats as a loser, dear. I did add an apple.",
        "People waved at me in the lane today. That is what a win does.",
    ),
    "streak": (
        "That makes {streak} wins running. I have nearly stopped knitting during the races.",
        "With {streak} in a row, we must try not to become unbearable.",
    ),
    "after_loss": (
        "Yesterday is mucked out with the straw, dear. Today is clean.",
        "No prize yesterday. I have lost more races than you have had hot dinners.",
        "We dropped a stitch yesterday. We shall pick it up.",
    ),
    "short_of_form": (
        "Another {short} {kind} faces and we are in form. One stitch at a time.",
        "We want {short} more {kind} faces for form. The forge has one each morning.",
    ),
    "one_short": (
        "One more {kind}, dear, and they are all in form.",
        "We are one {kind} from form. I can almost cast off.",
    ),
    "came_into_form": (
        "There. In form, and not a bit of fuss about it.",
        "In form at last! I may have a second biscuit.",
    ),
    "forged": (
        "The bookmaker has not seen that yet, and I shan’t be telling him.",
        "Very nice, dear. The bookmaker still has us down as we were.",
        "That will wear well. Now let us find it a race.",
    ),
    "prize_waiting": (
        "Our face from the fair is free until we leave the yard. Waste not, dear.",
        "Do forge our prize from the fair. It will be gone tomorrow.",
    ),
    "hard_up": (
        "We have {purse}, and tonight’s stable bill is {bill}. I can overlook one, but two ends us.",
        "There is {purse} in the teapot, and a stable bill of {bill}. A small prize would do.",
    ),
    "last_chance": (
        "Tonight’s stable bill is {bill}, dear, and I cannot overlook another.",
        "If we cannot find {bill} tonight, I am afraid that is the end of us.",
    ),
    "rivals_improved": (
        "The Cup horses have each gained {gain}. Other people get up early too.",
        "I hear the Cup horses are {gain} better today. We shall plod on.",
        "The vicar says every Cup horse has gained {gain}. He is never wrong.",
    ),
    "new_nemesis": (
        "They all talk of {nemesis} for the Cup. Let them talk.",
        "{nemesis} is the one to beat, dear. Flashy, I thought.",
        "I have had a look at {nemesis}. We shall need every day we have.",
    ),
    "old_nemesis": (
        "{nemesis} took a Cup from you. I do not hold grudges. I knit them.",
        "So {nemesis} is back, with your Cup on the mantelpiece.",
    ),
    "plain": ("No tricks in this Cup, dear. The others simply get faster on the day.",),
    "closers": ("The Cup horses will all finish fast. We had better be well up the road by then.",),
    "match": ("The Cup is between us and {nemesis}. The rest are there for the sandwiches.",),
    "rail": ("Our top row counts as Blanks in the Cup. Put the good china lower down.",),
    "weights": ("Nothing of ours is in form in the Cup, so we must be good without it.",),
    "cup_morning": (
        "Cup day, and no stable bill tonight. For once in my life I say: spend it.",
        "I have put on my good hat. There is nothing left to save for, dear.",
        "I plaited that mane at five this morning. Whatever happens, we look right.",
    ),
    "whisper": (
        "One of these has {bursts} secret Bursts. The stable lad knows which, if you care to duel.",
        "I don’t listen to gossip, dear, but one of these has {bursts} secret Bursts.",
    ),
    "tip": (
        "So it is {rival}. And the bookmaker has no idea, poor man.",
        "{rival}, is it? I thought it looked pleased with itself.",
    ),
    "duel_lost": ("The lad is not telling. One of them has {bursts} secret Bursts, and we must guess.",),
    "star": (
        "I am not a betting woman, but a starred price is simply good housekeeping.",
        "The bookmaker has dropped a stitch, dear. Look for the star.",
        "There is a star on the board. Stake only what we can spare.",
    ),
    "no_star": (
        "Nothing here is worth our money. Let us just run for the prize.",
        "No stars today, dear. The purse can stay in my handbag.",
        "Not a bargain on the board. Off we go.",
    ),
    "nemesis_runs": (
        "There is {nemesis}. Smile politely, dear, and watch how it runs.",
        "{nemesis} is here. A dress rehearsal, then.",
    ),
    "cup_post": (
        "I have done all I can, dear. Ride it your own way.",
        "Well, here we are. Hold my knitting, I want to watch this one.",
    ),
    "won": (
        "There now. Slow and steady, only faster.",
        "Lovely, dear. Just as we practised.",
        "I dropped my knitting. Well done.",
        "That calls for the good teapot.",
    ),
    "placed": ("A prize is a prize, dear.", "Not first, but it buys oats.", "Respectable. I like that."),
    "lost": ("Never mind. Home for tea.", "We all have such days, dear.", "Nothing a bran mash won’t mend."),
    "bet_won": ("No win, but the bet came in.", "At least the bookmaker is paying."),
    "beat_nemesis": ("Ahead of {nemesis}. Fancy that.", "{nemesis} saw our tail today."),
    "lost_to_nemesis": ("{nemesis} has this one. It isn’t the Cup.", "Let {nemesis} enjoy it, dear."),
    "reprieve": ("I’ll let the stable bill go, but just this once.",),
    "cup_eve": (
        "Early to bed. The forge opens once more, and then it is the Cup.",
        "The Cup tomorrow, and the forge first. I must air my hat.",
    ),
    "broke": (
        "The stable bill grows every day, dear. Next time, leave a little in the teapot.",
        "We ran out of money before we ran out of horse. Put some by next time.",
    ),
    "retired": ("There is always another spring, dear.", "A rest does nobody any harm. Come back soon."),
    "never_in_form": ("We went to the Cup out of form. Next time, {kind} faces before treats.",),
    "second": (
        "Second in the Gold Cup. I am proud, and I shall be cross tomorrow.",
        "Only one horse beat us, dear. We know which to look out for.",
    ),
    "beaten": (
        "It was not our day. I have waited forty years, and I can wait one more.",
        "Unpick it and start again, dear. The wool is still good.",
        "We got to the Cup, and came home sound. The kettle is on.",
    ),
}

# Major Flint runs the yard as a campaign, and wastes no words.
FLINT: Lines = {
    "morning": (
        "Reveille was at five. The horse was ready. Where were you?",
        "Boots polished. Hooves polished. Cat polished. Your orders?",
        "Speed is a plan. Most other plans are excuses.",
        "Inspect the die, pick a target, advance. Simple.",
        "I have run the gallops twice already. On foot.",
        "Morale is high. I have ordered it to be.",
    ),
    "after_win": (
        "Yesterday: victory. Today: no resting on it.",
        "Mentioned in dispatches, that run. Let’s have another.",
        "The winner has had extra rations. Parade dismissed.",
    ),
    "streak": (
        "That is {streak} victories running. Press the advantage!",
        "We have taken {streak} in a row. The enemy is writing home.",
    ),
    "after_loss": (
        "Yesterday was a reconnaissance. That is my report, and I stand by it.",
        "No prize yesterday. Regroup, rearm, go again.",
        "We do not say “beaten” in this yard. We say “delayed”.",
    ),
    "short_of_form": (
        "Requisition: {short} more {kind} faces. Then we are in form.",
        "We are {short} {kind} faces short of form. The forge issues one daily.",
    ),
    "one_short": (
        "One more {kind} and the whole battery is in form.",
        "One {kind} short of form. One! I can smell the powder.",
    ),
    "came_into_form": (
        "In form! Somebody sound a bugle.",
        "Full strength. Every {kind} is in form, and reporting for duty.",
    ),
    "forged": (
        "New kit, and the bookmaker has no intelligence of it. Surprise is ours.",
        "Fitted and inspected. The bookmaker is working from old maps.",
        "Good. Now choose a field of battle.",
    ),
    "prize_waiting": (
        "Spoils from the fair, free of charge. Forge that face before we march.",
        "One free face, captured at the fair. Use it this morning or lose it.",
    ),
    "hard_up": (
        "Supplies low: {purse} in hand, stable bill {bill}. I can excuse it once.",
        "War chest: {purse}. Tonight’s stable bill: {bill}. Objective: prize money.",
    ),
    "last_chance": (
        "Find {bill} for the stable bill tonight, or the campaign is over.",
        "No reserves left. We pay {bill} tonight or we surrender.",
    ),
    "rivals_improved": (
        "Enemy reinforced. Every Cup horse has gained {gain}.",
        "Scouts report {gain} more on each Cup horse. We must match them.",
        "The Cup horses gained {gain} apiece overnight. Good. I was getting bored.",
    ),
    "new_nemesis": (
        "Primary target: {nemesis}. Its picture is on my dartboard.",
        "{nemesis} leads the enemy. Know its die as you know your own.",
        "One name to remember for the Cup: {nemesis}.",
    ),
    "old_nemesis": (
        "{nemesis} took a Cup from you. This is the counter-attack.",
        "{nemesis} again. You lost that battle. We shall see about the war.",
    ),
    "plain": ("This Cup is a frontal assault. They get faster, so we get faster still.",),
    "closers": ("In the Cup they attack late, with Kicks. No lead is safe. Build a big one.",),
    "match": ("This Cup is single combat: us against {nemesis}.",),
    "rail": ("We lose our top row in the Cup. Station the best faces behind the line.",),
    "weights": ("No form for us in the Cup. We win it on raw faces and good kit.",),
    "cup_morning": (
        "This is the day. No stable bill, no tomorrow. Spend the reserves.",
        "Cup day. I had a speech. It was: “Win.”",
        "Medals on. Whatever is left in the chest is no use after today.",
    ),
    "whisper": (
        "Intelligence: one rival has {bursts} secret Bursts. Win the duel, and we learn which.",
        "One of them is hiding {bursts} Bursts. The stable lad can be made to talk.",
    ),
    "tip": (
        "Target identified: {rival}. The bookmaker is in the dark.",
        "{rival} has the secret Bursts. Adjust your aim.",
    ),
    "duel_lost": ("The lad gave only name and rank. One rival has {bursts} secret Bursts. Stay alert.",),
    "star": (
        "The bookmaker has left a flank open. See the star?",
        "Starred price sighted. Fire at will.",
        "A star marks a weak point in his line. Your decision.",
    ),
    "no_star": (
        "No weak prices. Hold your fire, and go for the prize.",
        "No price is in our favour today. Save the ammunition.",
        "Nothing worth a bet. To the gate, at the double.",
    ),
    "nemesis_runs": (
        "{nemesis}, dead ahead. Let’s test its defences.",
        "First we skirmish with {nemesis}. The battle comes later.",
    ),
    "cup_post": (
        "Every drill was for this. You have command.",
        "Whatever happens out there, it has been an honour. Now charge.",
    ),
    "won": (
        "Objective taken!",
        "Textbook. I shall write the textbook.",
        "Victory. You may smile until supper.",
        "That is how it’s done. At ease.",
    ),
    "placed": ("Ground gained. Not enough.", "In the money. Next, in front.", "Adequate. I hate adequate."),
    "lost": ("Fall back and regroup.", "Outgunned. It happens.", "Debrief at dawn. Bring a pencil."),
    "bet_won": ("Lost the race, raided the bookmaker.", "The diversion worked. Collect."),
    "beat_nemesis": ("{nemesis} can be beaten. Noted.", "We outran {nemesis}. Remember how."),
    "lost_to_nemesis": ("{nemesis} takes the skirmish.", "Beaten by {nemesis}. For now."),
    "reprieve": ("Stable bill excused. Never again.",),
    "cup_eve": (
        "Tomorrow: the forge, then the Gold Cup. Lights out.",
        "The forge opens at dawn. Then we march on the Cup.",
    ),
    "broke": (
        "We outran our supplies. Next campaign, guard the stable bill first.",
        "Beaten by the quartermaster. Hold a reserve next time.",
    ),
    "retired": ("An orderly withdrawal. Report back when ready.", "Stood down. The Cup will still be there."),
    "never_in_form": ("We reached the Cup out of form. Next time, {kind} faces have priority.",),
    "second": (
        "Second. One horse between us and glory. I have its name.",
        "So close that I could read the engraving. We go again.",
    ),
    "beaten": (
        "The Cup is lost. The next campaign begins at five tomorrow.",
        "They were better on the day. I intend to make that temporary.",
        "No excuses. Good troops, hard field. Again.",
    ),
}

# Sly Malone is in it for the bookmaker's money, and knows people.
SLY: Lines = {
    "morning": (
        "Morning, darling. I’m told they have one every day.",
        "Never lead early. It only tells people where you are.",
        "If anyone asks, the horse has a cough and I am in Paris.",
        "Prizes are wages. I prefer winnings.",
        "I had breakfast with the bookmaker. He paid. He usually does.",
        "The cat and I have an understanding. Neither of us saw anything.",
    ),
    "after_win": (
        "The trouble with winning, darling, is that people notice.",
        "I bought a hat on the strength of yesterday. Don’t worry, not with your money.",
        "Do try to look surprised about yesterday.",
    ),
    "streak": (
        "That’s {streak} in a row. It is getting hard to look innocent.",
        "After {streak} straight wins, the bookmaker crosses the road when he sees me.",
    ),
    "after_loss": (
        "Yesterday? Let them think that’s all we have.",
        "No prize yesterday. I’ve told everyone that we meant it.",
        "A bad hand, darling. Shuffle and deal again.",
    ),
    "short_of_form": (
        "Draw {short} more {kind} faces and we’re in form. I know a man at the forge.",
        "We’re {short} {kind} faces short of form. I do like collecting a set.",
    ),
    "one_short": (
        "One more {kind} and we’re in form. Keep a straight face.",
        "We’re one {kind} from form, darling. Just the one card.",
    ),
    "came_into_form": (
        "In form, and the bookmaker doesn’t know. I live for mornings like this.",
        "There’s our full hand. Every {kind} in form. Not a word.",
    ),
    "forged": (
        "What the bookmaker hasn’t seen, darling, he can’t put in the price.",
        "Throw a rug over that until we’re at the course.",
        "He’ll price the horse we had. We’ll run the one we have.",
    ),
    "prize_waiting": (
        "A free face from the fair, and honestly come by. Forge it before it vanishes.",
        "Never leave winnings on the table. That face is free this morning only.",
    ),
    "hard_up": (
        "We’re down to {purse}, with a stable bill of {bill}. I can lose that bill just once.",
        "Between us, {purse} is thin cover for a stable bill of {bill}.",
    ),
    "last_chance": (
        "I’m out of favours. It’s {bill} tonight, or we leave by the window.",
        "Miss tonight’s {bill} stable bill, darling, and the game is up.",
    ),
    "rivals_improved": (
        "A little bird says the Cup horses have each gained {gain}.",
        "Every Cup horse is {gain} better today. And they call me sly.",
        "They’ve raised us, darling: {gain} on each Cup horse.",
    ),
    "new_nemesis": (
        "All the clever money is on {nemesis}. I do enjoy upsetting clever money.",
        "{nemesis} holds the best cards for the Cup. So far.",
        "I’ve been asking about {nemesis}. Annoyingly, it’s all true.",
    ),
    "old_nemesis": (
        "{nemesis} owes you a Cup, darling. I collect debts.",
        "Look who’s back: {nemesis}, who walked off with your Cup.",
    ),
    "plain": ("A straight Cup this year: the others just get faster. How unimaginative.",),
    "closers": ("The whole Cup field will come late, with Kicks. They’ve stolen my act.",),
    "match": ("This Cup is a table for two, darling: us and {nemesis}.",),
    "rail": ("They blank our top row in the Cup. Hide the aces lower down.",),
    "weights": ("No form for us in the Cup. Somebody has been talking. We’ll need another trick.",),
    "cup_morning": (
        "Last hand, darling. No stable bill tonight, so every dollar can play.",
        "Cup day. I’ve booked a table for the party, and a train in case.",
        "I never get nervous. This is somebody else’s hand shaking.",
    ),
    "whisper": (
        "One of these has {bursts} Bursts up its sleeve. The stable lad plays dice, badly.",
        "Somebody here has {bursts} secret Bursts. Wouldn’t you love to know who?",
    ),
    "tip": (
        "{rival}. We know, and the bookmaker doesn’t. Delicious.",
        "So it’s {rival}. Walk to the bookmaker, darling. Never run.",
    ),
    "duel_lost": ("I should have lent you my dice. One of them still has {bursts} secret Bursts.",),
    "star": (
        "Oh, he’s made a mistake. See the star? It would be rude not to.",
        "A starred price, darling. That is what we came for.",
        "I spy a star. Try not to grin while you bet.",
    ),
    "no_star": (
        "He’s done his sums today. Even I wouldn’t bet.",
        "No stars. Knowing when to fold is half the game.",
        "Nothing worth stealing. We’ll have to earn it.",
    ),
    "nemesis_runs": (
        "{nemesis} is at our table. Let’s see how it plays.",
        "There’s {nemesis}. Blow it a kiss.",
    ),
    "cup_post": (
        "No more tricks, darling. Cards on the table.",
        "Of all my schemes, this horse is my favourite. Go on.",
    ),
    "won": (
        "Never in doubt. Well, hardly.",
        "Act natural, and take the money.",
        "Daylight robbery. I’m so proud.",
        "I do love it when that happens.",
    ),
    "placed": ("A slice, if not the cake.", "Paid, and nobody’s watching us.", "Small change still jingles."),
    "lost": ("We were never here, darling.", "The dice owe us one.", "I’ve had better. I’ve had worse."),
    "bet_won": ("Who needs to win? The bet did.", "Look sad, darling, and go and collect."),
    "beat_nemesis": ("Did you see {nemesis}’s face?", "So {nemesis} bleeds after all."),
    "lost_to_nemesis": ("Let {nemesis} get comfortable.", "{nemesis} takes a small pot."),
    "reprieve": ("I’ve mislaid the stable bill. That works once.",),
    "cup_eve": (
        "One last spree at the forge tomorrow, and then the Cup.",
        "Tomorrow the forge opens, and then the big table: the Cup.",
    ),
    "broke": (
        "Cleaned out. Even I hide the stable bill in my shoe, darling.",
        "The first rule is to stay at the table. Hold a little back next time.",
    ),
    "retired": ("Folding is a move too, darling.", "We’ll slip away quietly. You know where to find me."),
    "never_in_form": ("We sat down to the Cup out of form. Next time, collect the {kind} faces.",),
    "second": (
        "Second. The cruellest card in the pack. Deal again?",
        "One horse away from the perfect crime.",
    ),
    "beaten": (
        "The house wins one. I already have a new scheme.",
        "That’s dice, darling. They have no memory, and nor have I.",
        "No Cup. Still, nobody was arrested.",
    ),
}

# Pete Puddle is a countryman, who is happiest when it rains.
PETE: Lines = {
    "morning": (
        "My knee says rain. Mind, it always says rain.",
        "A clean horse is a horse that’s had no fun.",
        "Been up since four, talking to the ducks. They fancy our chances.",
        "You can’t hurry a turnip, and a horse is much the same.",
        "Found my other boot in the paddock. It’s going to be a good day.",
        "There’s no bad ground, only the wrong feet.",
    ),
    "after_win": (
        "Told the pigs about yesterday. They were that pleased.",
        "They stood me a cider for that win. Then another for the horse.",
        "I’ve not washed the coat I won in. Nor will I.",
    ),
    "streak": (
        "That’s {streak} on the trot. Never rains but it pours.",
        "I make it {streak} wins running. Best crop I’ve had in years.",
    ),
    "after_loss": (
        "Nowt for us yesterday. Some seed falls on the path.",
        "Yesterday’s gone on the muck heap. It’ll grow something.",
        "The horse has forgot yesterday already. Wise beast.",
    ),
    "short_of_form": (
        "Plant {short} more {kind} faces and we’ll come into form.",
        "We’re {short} {kind} faces off form. Forge has one fresh each morning.",
    ),
    "one_short": (
        "One more {kind} and the whole lot’s in form.",
        "Just one {kind} off form. I can feel it in my knee.",
    ),
    "came_into_form": (
        "In form! Happy as a pig in it, that horse.",
        "There she blooms. Every {kind} in form.",
    ),
    "forged": (
        "Bookmaker’s not seen that. He never comes down our lane.",
        "That’ll bed in nicely. And the bookmaker none the wiser.",
        "Proper job. Now, where are we running?",
    ),
    "prize_waiting": (
        "That face from the fair is free, but it won’t last. Forge it this morning.",
        "Don’t leave our fair prize to spoil. It’s today or never.",
    ),
    "hard_up": (
        "There’s {purse} in the tin and a stable bill of {bill}. I can let it slide the once.",
        "Bit of a drought: {purse} to our name, and {bill} due tonight.",
    ),
    "last_chance": (
        "It’s {bill} for the stable bill tonight, or we’re sold up.",
        "Well’s dry, friend. Miss tonight’s {bill} and that’s the season.",
    ),
    "rivals_improved": (
        "Them Cup horses have put on {gain} each. Growing like nettles.",
        "Postman says every Cup horse has gained {gain}.",
        "Cup horses are up {gain} apiece. Somebody’s been mucking their field.",
    ),
    "new_nemesis": (
        "That {nemesis} is the storm cloud. It’ll break on Cup day.",
        "Saw {nemesis} over the hedge. Big beast. Very clean.",
        "Folk say {nemesis} for the Cup. Folk said it’d be a dry summer.",
    ),
    "old_nemesis": (
        "{nemesis} had a Cup off you. Back again, like bindweed.",
        "You’ll remember {nemesis}. It’s been drinking out of your Cup.",
    ),
    "plain": ("Nowt fancy about this Cup. The others just come on stronger on the day.",),
    "closers": ("Cup horses will come late and all at once, like a cloudburst.",),
    "match": ("This Cup’s two bulls in one field: us and {nemesis}.",),
    "rail": ("Our top row lies fallow in the Cup. Sow the good stuff lower down.",),
    "weights": ("There’s no form for us in the Cup. We’ll need more than the one crop.",),
    "cup_morning": (
        "Harvest day. No stable bill tonight, so empty the tin.",
        "I’ve had a bath for the Cup. Don’t make a fuss about it.",
        "Whole village has come to see us off. Even the ducks.",
    ),
    "whisper": (
        "One of these has {bursts} Bursts on the quiet. Stable lad’ll throw dice for the name.",
        "There’s a fox in this lot, with {bursts} secret Bursts. The lad knows which.",
    ),
    "tip": (
        "{rival}, eh? And the bookmaker’s not heard a thing.",
        "So {rival} is the fox. Thought it had a look.",
    ),
    "duel_lost": ("Lad’s shut tight as a gate. One of them has {bursts} secret Bursts, mind.",),
    "star": (
        "Bookmaker’s been too generous with one price. It’s the one with the star.",
        "A starred price is ripe for picking, if you’ve a mind to.",
        "I’m no hand at sums, but a star means he’s got his wrong.",
    ),
    "no_star": (
        "Nowt ripe on that board. Let’s just have a run.",
        "No stars out. Leave the money in the tin.",
        "Thin pickings at the bookmaker’s. The prize will do us.",
    ),
    "nemesis_runs": (
        "There’s {nemesis}. Let’s get its socks dirty.",
        "{nemesis} is out today. We’ll see what it’s made of.",
    ),
    "cup_post": (
        "We’ve sown and we’ve weeded. Go and bring it in.",
        "Win or lose, that’s the best horse I ever muddied.",
    ),
    "won": (
        "Well, I’ll go to the foot of our field!",
        "Proper job, that.",
        "Wait till the ducks hear.",
        "I threw my cap. It’s not come down.",
    ),
    "placed": ("Half a crop’s still a crop.", "That’ll pay for some hay.", "Fair to middling, that."),
    "lost": ("Ah well. Can’t rain every day.", "Stuck in the gateway, we were.", "Some days nowt comes up."),
    "bet_won": ("No win, but the bet’s laid an egg.", "Bookmaker’s buying supper, then."),
    "beat_nemesis": ("That’s mud in {nemesis}’s eye.", "Left {nemesis} in the ditch!"),
    "lost_to_nemesis": ("{nemesis} today. Weather turns.", "That {nemesis} can shift, mind."),
    "reprieve": ("Never mind the stable bill. Just the once, though.",),
    "cup_eve": (
        "Gold Cup tomorrow, and the forge is open first. I’ll find a tie.",
        "One more sleep, one more trip to the forge, and it’s the Cup.",
    ),
    "broke": (
        "We ate the seed corn. Next year, put by for the stable bill.",
        "Tin’s empty. A small prize now and then would have seen us through.",
    ),
    "retired": ("Every field wants a fallow year.", "I’ll turn the horse out to grass. Gate’s always open."),
    "never_in_form": ("We got to the Cup out of form. Sow the {kind} faces earlier next time.",),
    "second": (
        "Second in the Gold Cup. My marrow was second once. Still stings.",
        "Just the one in front. Next year’s our year.",
    ),
    "beaten": (
        "Bad harvest. You plough it in and sow again.",
        "No Cup, but I’d only have kept eggs in it.",
        "That’s racing, and farming. There’s always next year.",
    ),
}

# By each trainer's kind of face.
LINES: dict[str, Lines] = {"finds_stride": ADA, "burst": FLINT, "kick": SLY, "mud": PETE}
