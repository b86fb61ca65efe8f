"""What the caller says at a hosted night: in its races, and as announcements between them."""

from racegame.commentary.clips import Clip, Energy, Utterance, utterance_of
from racegame.commentary.horse_race import Script
from racegame.commentary.words import LANE_NAMES, OWN_NAMES, money_words, number_words

# {who} is the horse's owner, who may be several people.
OWNERS: Script = {
    "yours_leads": (
        "{horse} leads[ for {who}]!",
        "{horse} goes on[ for {who}]!",
        "{horse} is in front[ for {who}]!",
        "{horse} hits the front!",
    ),
    "yours_chasing": (
        "{horse} is in the hunt[ for {who}].",
        "Keep shouting for {horse}[, {who}]!",
        "{horse} gives chase[ for {who}].",
        "{horse} is well placed[ for {who}].",
    ),
    "yours_behind": (
        "{horse} has plenty to do[ for {who}].",
        "{horse} is a worry[ for {who}].",
        "Have a word with {horse}[, {who}].",
    ),
    "yours_beaten": (
        "What did you feed {horse}[, {who}]?",
        "{horse} is taking[ {who}] the scenic way.",
        "{horse} is a long way back.[ Sorry, {who}.]",
    ),
    "yours_wins": (
        "{horse} wins[ for {who}]!",
        "{horse} wins! Take a bow[, {who}]!",
    ),
}
# These take the place of the lines that count the distance.
WITHOUT_DISTANCES: Script = {
    "hundred": (
        "{horse} is almost there!",
        "{horse} is within a stride of it!",
    ),
    "run_in": (
        "Into the home straight, it’s {horse}!",
        "Not far now, and it’s {horse}!",
        "{horse} leads them for home!",
    ),
}
PATTER = (
    "Let them hear you at the back!",
    "Hold on to your tickets!",
    "Give your horse a shout!",
    "Just listen to those hooves.",
    "The turf is flying tonight.",
    "Nobody knows how this ends.",
    "Who are you cheering for?",
    "A race can turn on one stride.",
    "The riders are earning their supper.",
    "What a sight they make.",
)

# Facts that fill a lull. Most are made of what the host typed, and so are only written.
FACTS = {
    "sponsor": "Our thanks to the sponsor[, {detail}].",
    "pool": "[There is {detail} in the pool.]",
    "silks": "Look out for {horse}[, in {detail}].",
    "pays": "[{horse} would pay {detail}.]",
    "owner": "[{horse} runs tonight for {detail}.]",
    "jockey": "[{detail} rides {horse}.]",
}

ANNOUNCEMENTS = {
    "race": "Here are the runners for race {number}.",
    "re-run": "Here are the runners for the re-run of race {number}.",
    "closing": "Last tickets, please. Betting is about to close.",
    "closed": "No more tickets. Betting is now closed.",
    "reopened": "Tickets are on sale again.",
    "correction": "Here is a correction.",
    "winner": "The winner is {horse}.",
    "named winner": "The winner is {horse}, {name}.",
    "pays": "Each ticket pays {amount}.",
    "pays too much": "The payout is on the screen.",
    "carried": "There are no winning tickets. The pool is carried over.",
    "to the cause": "There are no winning tickets. The pool goes to the cause.",
}
ANNOUNCING = Energy.CALM
BETWEEN_SENTENCES = 0.45  # seconds
AFTER_THE_BUGLE = 2.0  # which opens a parade


def announcement(kind: str, **slots: list[str]) -> Utterance:
    return utterance_of(ANNOUNCEMENTS[kind], ANNOUNCING, slots)


def of_race(number: int, is_rerun: bool) -> Utterance:
    first, *rest = announcement("re-run" if is_rerun else "race", number=number_words(number))
    return (first._replace(pause=AFTER_THE_BUGLE), *rest)


def of_payout(cents: int, sign: str) -> Utterance:
    amount = money_words(cents, sign)
    return announcement("pays", amount=amount) if amount else announcement("pays too much")


def of_winner(lane: int, name: str) -> Utterance:
    """Return the winning number, which is what is on the tickets, and any name that has a clip."""
    number = [LANE_NAMES[lane - 1]]
    if name in OWN_NAMES:
        return announcement("named winner", horse=number, name=[name])
    return announcement("winner", horse=number)


def in_turn(*sentences: Utterance) -> Utterance:
    """Join announcements, with a pause between them. Any that is empty is left out."""
    clips: list[Clip] = []
    for first, *rest in filter(None, sentences):
        clips += [first._replace(pause=BETWEEN_SENTENCES if clips else 0), *rest]
    return tuple(clips)
