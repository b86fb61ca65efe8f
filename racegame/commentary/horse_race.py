"""The race caller's lines, by the kind of moment that makes them true.

{horse} is whom the moment is about, and {other} is its rival. A line may claim no more than the
comment over its kind says, since that is all that the caller checks.

The lines are written for the ear. Each is short, seldom names two horses, and sounds right whether
a horse is given as its name, as "number three" or as "your horse". None counts the runners.
"""

from typing import TypeAlias

from racegame.commentary.clips import Energy

Script: TypeAlias = dict[str, tuple[str, ...]]

LINES: Script = {
    # The horses are all in the gate.
    "gate": (
        "They’re under starter’s orders.",
        "The last one is in. A hush falls.",
        "All in, and ready.",
        "The starter climbs the rostrum.",
    ),
    # The gate has opened.
    "off": (
        "And they’re off!",
        "They’re away!",
        "Away they go!",
        "And they’re racing!",
    ),
    # The horse is the first to lead alone.
    "first_lead": (
        "{horse} shows first.",
        "{horse} takes them along.",
        "{horse} sets the pace.",
        "The early leader is {horse}.",
    ),
    # The horse has just taken the lead.
    "lead_change": (
        "{horse} leads!",
        "{horse} hits the front!",
        "{horse} goes on!",
        "Now it’s {horse}!",
        "{horse} takes over!",
        "{horse} takes it up!",
        "{horse} goes ahead!",
    ),
    # The same, and it led before the last leader did.
    "regains": (
        "{horse} leads again!",
        "{horse} is back in front!",
        "{horse} takes it back!",
        "{horse} fights back!",
    ),
    # The horse has just taken the lead, having been last and well behind.
    "comeback": (
        "{horse}, from last to first!",
        "Last to first for {horse}!",
        "{horse} has passed them all!",
    ),
    # The horse has just gone ahead, perhaps as the first to, and the player backed it.
    "yours_leads": (
        "{horse} leads for you!",
        "{horse} goes on for you!",
        "{horse} is in front for you!",
    ),
    # The horse has just caught the leader.
    "level": (
        "{horse} draws level!",
        "{horse} gets alongside!",
        "{horse} joins the leader!",
    ),
    # The horse leads on exactly 100, which is not home.
    "hundred": (
        "{horse} is on 100, but must pass it!",
        "Exactly 100! {horse} must pass it!",
    ),
    # The horse leads, at about half way.
    "halfway": (
        "Halfway, and it’s {horse}.",
        "{horse} leads at halfway.",
        "At halfway, it’s {horse}.",
    ),
    # The horse leads, and has just passed 80.
    "run_in": (
        "Inside the last twenty, it’s {horse}!",
        "Not far now, and it’s {horse}!",
        "{horse} leads them for home!",
    ),
    # The horse leads, and both its margin and its chance have grown.
    "pulls_away": (
        "{horse} pulls away!",
        "{horse} kicks on!",
        "{horse} stretches the lead!",
        "{horse} is getting away!",
        "{horse} turns the screw!",
    ),
    # The horse leads by more than five.
    "clear": (
        "{horse} is clear.",
        "Daylight for {horse}!",
        "{horse} has a handy lead.",
        "They all have to catch {horse}.",
    ),
    # The horse leads by more than seven, and is very likely to win.
    "runaway": (
        "{horse} is running away with it!",
        "Can anything catch {horse}?",
        "{horse} is out on its own!",
        "It’s all {horse}!",
    ),
    # The horse leads, but its margin and its chance have shrunk.
    "reeled_in": (
        "{horse} is being reeled in!",
        "They’re closing on {horse}!",
        "The lead is shrinking!",
        "{horse} is under pressure!",
    ),
    # The horse led within the last three turns, and at least two are now ahead of it.
    "fading": (
        "{horse} is fading.",
        "{horse} drops back.",
        "{horse} is losing ground.",
        "They’ve gone past {horse}.",
    ),
    # The horse was the favourite at the start, and is now well behind.
    "favourite_in_trouble": (
        "The favourite is in trouble!",
        "The favourite is struggling!",
    ),
    # The horse is gaining on the leader, and has a real chance.
    "closing": (
        "Here comes {horse}!",
        "{horse} is closing!",
        "Watch out for {horse}!",
        "{horse} is on the move!",
        "A challenge from {horse}!",
    ),
    # The horse is making up a great deal of ground, on the leader and on the field.
    "charge": (
        "{horse} is flying!",
        "What a run from {horse}!",
        "{horse} is charging!",
        "Look at {horse} go!",
        "{horse} is storming up!",
    ),
    # The horse is making up ground, but has little chance.
    "making_ground": (
        "{horse} makes up some ground.",
        "Better from {horse}.",
        "{horse} is running on.",
    ),
    # The horse has just been seen to stumble, and is losing ground.
    "stumbles": (
        "{horse} stumbles!",
        "A bad step from {horse}!",
        "Oh, {horse} nearly fell!",
        "Trouble for {horse}!",
        "A stumble from {horse}!",
    ),
    # The horse has just been seen to break stride, and is losing ground.
    "breaks_stride": (
        "{horse} breaks stride.",
        "{horse} falters.",
        "{horse} loses its rhythm.",
    ),
    # The horse has just been seen to find its stride, and is outrunning the field.
    "finds_stride": (
        "{horse} finds its stride.",
        "{horse} picks up nicely.",
        "{horse} lengthens its stride.",
    ),
    # The same, for a burst.
    "burst": (
        "{horse} finds another gear!",
        "What a burst from {horse}!",
        "{horse} quickens!",
        "A spurt from {horse}!",
        "There goes {horse}!",
    ),
    # The same, for a Kick.
    "kick": (
        "There’s the kick from {horse}!",
        "{horse} was saving that!",
        "{horse} takes off!",
    ),
    # The same, for a Mud face, on any going.
    "mud": (
        "{horse} digs in.",
        "{horse} ploughs on.",
        "The turf flies from {horse}!",
    ),
    # The horse has been seen to make something of a bad face.
    "recovers": (
        "{horse} bounces off a bad step!",
        "That only spurs {horse} on!",
    ),
    # The horse is beginning its first turn since a call, and the order is Sit.
    "sit": (
        "The rider sits still on {horse}.",
        "A quiet ride for {horse}.",
        "No risks with {horse}.",
    ),
    # The same, for Push.
    "push": (
        "{horse} is asked for more!",
        "They’re pushing {horse} along!",
        "The rider gets to work on {horse}!",
    ),
    # The same, for Gap.
    "gap": (
        "{horse} goes for a gap!",
        "They’re gambling on {horse}!",
        "A bold move on {horse}!",
    ),
    # The horse's Push has just been seen to hit, and it is outrunning the field.
    "push_hit": (
        "{horse} responds!",
        "{horse} answers the call!",
        "{horse} finds more!",
    ),
    # The same, for a Gap.
    "gap_hit": (
        "{horse} is through!",
        "The gap opens for {horse}!",
        "{horse} shoots through!",
    ),
    # The horse's Push has just been seen to miss, and it is losing ground.
    "push_miss": (
        "No answer from {horse}.",
        "{horse} won’t be hurried.",
    ),
    # The same, for a Gap.
    "gap_miss": (
        "No room for {horse}!",
        "The door shuts on {horse}.",
    ),
    # One of the horse and the other leads, and they are close together.
    "duel": (
        "{horse} and {other}, neck and neck!",
        "Neck and neck in front!",
        "Stride for stride, these two!",
        "It’s {horse} and {other}!",
        "Hardly anything between them!",
    ),
    # Three are close together at the front.
    "three_abreast": (
        "Three in a line!",
        "Three of them fighting for it!",
        "Little between the first three!",
    ),
    # The whole field is close together.
    "bunched": (
        "They’re tightly bunched.",
        "A blanket would cover them.",
        "Not much from first to last.",
    ),
    # It is past half way, and no horse is likely to win.
    "open": (
        "It’s anybody’s race!",
        "This is wide open!",
        "There’s no picking this one!",
    ),
    # The player’s horse is second or third, and has a real chance.
    "yours_chasing": (
        "{horse} is in the hunt for you.",
        "Keep shouting for {horse}!",
        "You’re well placed with {horse}.",
    ),
    # The player’s horse is in the back half, and well behind. These hold out no hope.
    "yours_behind": (
        "{horse} has plenty to do.",
        "You need more from {horse}.",
        "{horse} is making you sweat.",
    ),
    # The same, and it has next to no chance.
    "yours_beaten": (
        "It’s a long way back to {horse}.",
        "Hard going for {horse}.",
        "{horse} is taking the scenic route.",
    ),
    # The horse leads.
    "leads": (
        "It’s {horse} in front.",
        "{horse} shows the way.",
        "{horse} has the lead.",
        "{horse} heads the field.",
    ),
    # The horse leads, and is past 80.
    "leads_late": (
        "{horse} drives for home!",
        "Can {horse} hold on?",
        "{horse} is the one to catch!",
    ),
    # The horse leads and the other is second.
    "order": (
        "It’s {horse} from {other}.",
        "{horse}, then {other}.",
        "{other} is second.",
        "{other} gives chase.",
    ),
    # The horse is third.
    "third": (
        "{horse} is third.",
        "In third, it’s {horse}.",
        "Third place for {horse}.",
    ),
    # The horse is last.
    "last": (
        "{horse} brings up the rear.",
        "The back marker is {horse}.",
        "{horse} is last of all.",
    ),
    # The post has come into sight. There is time for only a few words.
    "post": (
        "Here’s the line!",
        "Up to the post!",
        "At the line…",
    ),
    # The same, and the first two are close.
    "post_close": (
        "It’s close!",
        "It’s tight!",
        "Who wants it?",
    ),
    # The first two reached the line level.
    "photo": (
        "It’s a photo finish!",
        "Too close to call!",
        "They hit the line together!",
    ),
    # The horse has won.
    "winner": (
        "{horse} wins!",
        "{horse} takes it!",
        "The race goes to {horse}!",
    ),
    # It has won, and the player backed it.
    "yours_wins": (
        "{horse} wins for you!",
        "{horse} wins! Go and collect!",
        "{horse} wins! Well picked!",
    ),
    # It has won, and the other came from well behind to finish close.
    "wins_from_charge": (
        "{horse} wins! {other} just fails!",
        "{horse} wins! So close, {other}!",
    ),
    # It has won a photo finish.
    "wins_photo": (
        "{horse} wins the photo!",
        "{horse} wins, by a nose!",
    ),
    # It has won narrowly, and was behind before the last turn.
    "wins_late": (
        "{horse} gets up to win!",
        "{horse} snatches it!",
        "{horse} wins it late!",
    ),
    # It has won narrowly, and led before the last turn.
    "wins_narrowly": (
        "{horse} holds on to win!",
        "{horse} wins, but only just!",
    ),
    # It has won, and once had next to no chance.
    "wins_comeback": (
        "{horse} wins! What a comeback!",
        "{horse} wins from nowhere!",
    ),
    # It has won, and was not behind after any turn.
    "wins_all_the_way": (
        "{horse} wins from the front!",
        "{horse} wins, pillar to post!",
    ),
    # It has won by eight or more.
    "wins_easily": (
        "{horse} wins easily!",
        "{horse} romps home!",
        "{horse} wins by a street!",
    ),
    # The horse came from well behind, and was narrowly beaten.
    "just_failed": (
        "{horse} just failed!",
        "So close for {horse}!",
    ),
    # The finish is being shown again.
    "replay": (
        "Let’s see that again.",
        "Here’s that finish again.",
        "Take another look.",
    ),
    # The same, and the horse came from well behind to be narrowly beaten.
    "replay_charge": (
        "Watch {horse} again. So close!",
        "Look how close {horse} came!",
    ),
    # The horse has won, and something else has been said since.
    "result": (
        "The winner is {horse}.",
        "Victory for {horse}.",
    ),
}

ASIDE = "aside"  # the kind of a mode's own remarks
NEW_LEADER = ("first_lead", "lead_change", "regains", "comeback", "yours_leads")
NAMES_THE_LEADER = (*NEW_LEADER, "leads", "leads_late", "halfway", "run_in")
WINS = tuple(kind for kind in LINES if "win" in kind)

# These kinds belong to one part of the race. Any other is calm at first, and urgent in the straight.
_OWN_ENERGY = {
    **dict.fromkeys(("gate", ASIDE, "first_lead", "halfway"), Energy.CALM),
    **dict.fromkeys(("off", "hundred", "run_in", "leads_late"), Energy.URGENT),
    **dict.fromkeys(("post", "post_close", "photo", *WINS), Energy.PEAK),
    **dict.fromkeys(("just_failed", "replay", "replay_charge", "result"), Energy.URGENT),
}


def energy_of(kind: str, is_in_the_straight: bool) -> Energy:
    """Return how a line of that kind is spoken."""
    return _OWN_ENERGY.get(kind, Energy.URGENT if is_in_the_straight else Energy.CALM)
