"""The race caller's lines, by the kind of moment that makes them true.

{horse} is whom the moment is about, and {other} is its rival. A line may claim no more than the
comment over its kind says, since that is all that the caller checks.
"""

LINES: dict[str, tuple[str, ...]] = {
    # All six are in the gate.
    "gate": (
        "They are all in, and under starter’s orders.",
        "The last one is loaded. A hush falls.",
        "Six runners, one winner. Here we go.",
        "The starter climbs the rostrum.",
    ),
    # The gate has opened.
    "off": (
        "And they’re off!",
        "The gates fly open!",
        "Away they go!",
        "There’s the bell, and they’re racing!",
    ),
    # The horse is the first to lead alone.
    "first_lead": (
        "{horse} is the first to show.",
        "{horse} takes them along.",
        "It’s {horse} who sets the pace.",
        "{horse} gets a nose in front.",
    ),
    # The horse leads, and the other was the last to lead before it.
    "lead_change": (
        "{horse} takes it up from {other}!",
        "{horse} goes by {other} and into the lead!",
        "A new leader: {horse}!",
        "{horse} hits the front!",
        "{other} is headed! {horse} goes on.",
        "Now it’s {horse} in front!",
        "{horse} snatches it from {other}!",
        "All change, and {horse} leads!",
    ),
    # The same, and the player backed it.
    "yours_leads": (
        "Your horse {horse} takes the lead!",
        "That’s your money in front! {horse} leads.",
        "Hold on to that ticket: {horse} goes on!",
        "{horse} hits the front, and you’re on it!",
    ),
    # The horse has taken the lead, and was once last on its own.
    "comeback": (
        "From last to first! What a run by {horse}!",
        "{horse} was last, and look at it now!",
        "Who wrote off {horse}? It leads!",
        "{horse} has passed every one of them!",
    ),
    # The horse led within the last three turns, and at least two are now ahead of it.
    "fading": (
        "{horse} had the lead, and is fading.",
        "The early work is telling on {horse}.",
        "{horse} has been swallowed up.",
        "{horse} slips back through the field.",
    ),
    # The horse has just been seen to stumble.
    "stumbles": (
        "Oh! {horse} stumbles!",
        "A bad step from {horse}!",
        "{horse} nearly went down there!",
        "{horse} pecks, and the rider sits tight.",
        "Trouble for {horse}!",
    ),
    # The horse has just been seen to burst.
    "burst": (
        "{horse} finds another gear!",
        "What a burst from {horse}!",
        "{horse} is asked for everything!",
        "{horse} puts its head down and goes!",
        "A sudden spurt from {horse}!",
    ),
    # The horse has just been seen to use a Kick.
    "kick": (
        "There’s the kick from {horse}!",
        "{horse} was saving that!",
        "{horse} takes off like a rocket!",
    ),
    # The horse has just been seen to use a Mud face, on any going.
    "mud": (
        "{horse} digs in.",
        "{horse} ploughs on.",
        "The turf flies behind {horse}!",
    ),
    # The horse has passed at least two others in this turn.
    "climbing": (
        "{horse} is picking them off.",
        "Here comes {horse}!",
        "{horse} threads through the field.",
        "Watch {horse}, making ground fast.",
    ),
    # The horse leads, and has just passed half way.
    "halfway": (
        "Past half way, and it’s {horse}.",
        "Half the race run. {horse} leads.",
        "{horse} brings them past the halfway marker.",
    ),
    # The horse leads, and has just passed 80.
    "straight": (
        "Into the closing stages, and {horse} leads!",
        "{horse} sets sail for home!",
        "Not far now, and they all have {horse} to catch!",
    ),
    # The horse and the other are at the front, within a neck.
    "duel": (
        "{horse} and {other}, neck and neck!",
        "Nothing between {horse} and {other}.",
        "{horse} and {other} are locked together.",
        "Stride for stride, {horse} and {other}!",
        "{other} will not let {horse} get away.",
    ),
    # The horse leads by more than a length of daylight.
    "clear": (
        "{horse} is well clear.",
        "Daylight between {horse} and the rest.",
        "Can anything catch {horse}?",
        "{horse} is out on its own.",
        "They are strung out behind {horse}.",
    ),
    # The player's horse is second or third.
    "yours_chasing": (
        "Your {horse} is in the first three.",
        "{horse} carries your money, and is in the hunt.",
        "Keep shouting: {horse} is among the chasers.",
    ),
    # The player's horse is fifth or last.
    "yours_behind": (
        "Your {horse} has plenty to do.",
        "Don’t tear up that ticket on {horse} just yet.",
        "{horse} is taking your money the scenic way.",
    ),
    # The horse leads and the other is second.
    "order": (
        "{horse} leads, with {other} second.",
        "It’s {horse} from {other}.",
        "{other} gives chase to {horse}.",
        "{horse} in front, {other} next.",
        "{horse} shows the way to {other}.",
    ),
    # The horse is last.
    "last": (
        "{horse} brings up the rear.",
        "{horse} has a fine view of the other five.",
        "The back marker is {horse}.",
    ),
    # This turn ends the race.
    "final": (
        "Here’s the line! This is it!",
        "One last drive for the post!",
        "The crowd is on its feet for the finish!",
        "It all comes down to this!",
    ),
    # The first two reached the line level.
    "photo": (
        "It’s a photo finish!",
        "Too close to call! The camera will decide.",
        "They hit the line together!",
    ),
    # The horse has won.
    "winner": (
        "{horse} wins it!",
        "It’s {horse}! {horse} takes the prize!",
        "{horse} is first past the post!",
    ),
    # The same, and the player backed it.
    "yours_wins": (
        "{horse} wins, and you backed it!",
        "It’s {horse}! Go and collect!",
        "Your horse has done it! {horse} wins!",
    ),
}
