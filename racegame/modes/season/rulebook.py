"""Season's rules in words, with every figure taken from the tables that it is played from."""

from collections.abc import Callable, Sequence
from functools import partial

from racegame.betting.money import dollars
from racegame.games.rulebook import Page, Table
from racegame.modes.season import terms
from racegame.modes.season.forge import face_words
from racegame.modes.season.rivals import STYLES
from racegame.modes.season.tack_room import LABELS
from racegame.modes.season.twists import TWISTS
from racegame.sim.horse_race import FACES, LENGTH
from racegame.sim.mount import BAD, GOOD, IN_FORM_AT
from racegame.sim.orders import CALLS, GAMBLES
from racegame.sim.tack import MOST_WORN
from racegame.words import plural, with_sign

HIGHEST_PIPS = 6

# What each style of rival does, by its title.
HABITS = {
    "Honest": "no surprises",
    "Wild": "runs in bursts",
    "Closer": "finishes fast",
    "Mudlark": "likes soft going",
    "Steady": "never stumbles",
}


def chapters(is_ridden: bool) -> dict[str, Callable[[], Page]]:
    """Return what writes each page, by its title. A ridden season, under rules 2, has more of them."""
    common: dict[str, Callable[[], Page]] = {
        "Season": _season,
        "The forge": partial(_forge, is_ridden),
        "Betting": partial(_betting, is_ridden),
    }
    if not is_ridden:
        return common | {"The Cup": _cup_without_a_twist}
    return common | {"Riding": _riding, "Tack": _tack, "Rivals": _rivals, "The Cup": _cup}


def faces_of(kind: str, count: int) -> str:
    """Return some faces in words, such as "2 Bursts"."""
    return f"{count} {plural(terms.FACE_NAMES[kind], count)}"


def improvement(grade: str) -> str:
    """Return what each rival of that grade gains on a morning when rivals improve."""
    return faces_of(*terms.IMPROVEMENTS[grade])


def listed(things: Sequence[object], link: str = "and") -> str:
    """Return a list in words, such as "3, 6 and 9"."""
    *others, last = map(str, things)
    return f"{', '.join(others)} {link} {last}" if others else last


def _page(sections: dict[str, str], headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> Page:
    return Page(sections, [Table(headings, rows)], is_wide=True)


def _season() -> Page:
    sections = {
        "The season": f"Start with {dollars(terms.PURSE)}, race for {terms.CUP_DAY - 1} days, and win the "
        f"Gold Cup on day {terms.CUP_DAY}.",
        "Enter": f"Enter one race a day. The bonus race pays {terms.BONUS_PERCENT - 100}% more. The going, "
        "which is the state of the ground, is good or soft.",
        "Stable bill": f"After each race but the Cup, pay {dollars(terms.KEEP)} times the day’s number. The "
        "second time that you cannot, the season is over.",
    }
    rows: list[tuple[str, ...]] = [
        (
            race.title,
            dollars(race.entry_cents) if race.entry_cents else "Free",
            " / ".join(map(dollars, race.prizes_cents)),
            dollars(race.limit_cents),
        )
        for race in terms.RACES.values()
    ]
    return _page(sections, ("Race", "Entry", "Prizes", "Stake limit"), rows)


def _forge(is_ridden: bool) -> Page:
    if is_ridden:
        rises = [dollars(level.rise_cents) for level in terms.RIDDEN_LEVELS.values()]
        rise = (
            f"Each purchase adds {listed(rises, 'or')}, by level, to later costs for the rest of the season."
        )
    else:
        rise = f"Each adds {dollars(terms.PRICE_RISE)} to the cost of faces for the rest of the season."
    sections = {
        "Faces": f"Each turn, one of your horse’s {FACES} faces is added to its two dice, in a race to "
        f"{LENGTH}. With {IN_FORM_AT} or more of your trainer’s kind, all of that kind are in form.",
        "Forge": f"A face that you buy replaces one of your horse’s for good. {rise}",
        "Fair": f"After days {listed(terms.FAIR_DAYS)}, a winning {dollars(terms.FAIR_STAKE)} bet on the "
        "tortoise or the hare also brings a free face.",
    }
    rows: list[tuple[str, ...]] = [
        (terms.FACE_NAMES[kind], dollars(cents), face_words(kind), face_words(kind, is_in_form=True))
        for kind, cents in terms.FACE_PRICES.items()
    ]
    return _page(sections, ("Kind", "First cost", "Adds", "In form"), rows)


def _betting(is_ridden: bool) -> Page:
    news = "this morning’s faces and tack" if is_ridden else "this morning’s faces"
    sections = {
        "Bet": f"You may have one bet a race. The bookmaker knows nothing of the whisper or of {news}, and "
        f"his longest price is {terms.LONGEST_PRICE}.",
        "Whisper": f"One rival in the marked race has {terms.WHISPER_BURSTS} secret Bursts for the day. Win "
        f"a {dollars(terms.WHISPER_FEE)} dice duel to learn which.",
        "Stars": f"A star marks a price that gains {terms.LEAST_GOOD_EDGE:.0%} or more on average.",
    }
    if is_ridden:
        sections["Stars"] += (
            " Your horse’s chance is reckoned on one order all the way, which good riding can beat. Back a "
            "rival, and your jockey must Sit."
        )
    rows: list[tuple[str, ...]] = [
        (kind.capitalize(), "First" if places == 1 else f"In the first {places}")
        for places, kind in enumerate(terms.BETS, 1)
    ]
    return _page(sections, ("Bet", "Your pick must finish"), rows)


def _riding() -> Page:
    sections = {
        "Calls": f"As your horse passes {listed(CALLS)}, the race waits for your order. It holds until the "
        "next call. You start on Sit.",
        "The third die": "Push and Gap throw a third die in every turn, which adds to the move if it hits "
        "and takes from it if not. A horse never goes backwards.",
        "Which order?": "Sit tends to guard a lead. Push and Gap are gambles, which pay best when you are "
        "behind. Each call is graded once you have chosen.",
    }
    rows: list[tuple[str, ...]] = [("Sit", "No third die", "The usual turn", "The usual turn")]
    for order, gamble in GAMBLES.items():
        hits = listed(range(gamble.least_hit, HIGHEST_PIPS + 1), "or")
        rows.append((order.capitalize(), hits, with_sign(gamble.hit), with_sign(gamble.miss)))
    return _page(sections, ("Order", "Hits on", "A hit", "A miss"), rows)


def _tack() -> Page:
    riding_tack = listed([LABELS[piece].name for piece in terms.RIDING_TACK], "or")
    sections = {
        "Tack": "Each piece changes one rule for your horse. Your trainer brings one free, and each morning "
        f"{terms.TACK_OFFERS} more are for sale, from {dollars(terms.TACK_PRICE)}. Until the last level, "
        f"a {riding_tack} is {dollars(terms.RIDING_TACK_PRICE)}, and raises no costs.",
        "Hooks": f"Your horse wears {MOST_WORN} pieces at most. Another replaces one of them, with no "
        "refund.",
        "Placing faces": "Many pieces reward where a face is on the die. In the stable, point at a piece to "
        "light the faces that it helps.",
    }
    rows: list[tuple[str, ...]] = [
        ("Good face", listed([terms.FACE_NAMES[kind] for kind in GOOD], "or")),
        ("Bad face", listed([terms.FACE_NAMES[kind] for kind in BAD], "or")),
        ("Blank", "A face that is neither"),
        ("Beside", "Sharing an edge on the die, and not just a corner"),
    ]
    return _page(sections, ("Where a piece says", "It means"), rows)


def _rivals() -> Page:
    gains = [f"{improvement(grade)} in the {terms.GRADES[grade].title}" for grade in terms.IMPROVEMENTS]
    sections = {
        "Styles": "Each class of race has the same five rivals all season, one of each style. They wear no "
        "tack, and take no orders.",
        "They improve": f"On days {listed(terms.IMPROVING_DAYS)}, each loses its worst faces for "
        f"{listed(gains, 'or')}.",
        "Your nemesis": f"One {terms.GRADES[terms.CUP_RIVALS].title} rival has "
        f"{faces_of('burst', terms.NEMESIS_BURSTS)} extra. Lose a Cup, and its winner comes back as your "
        "nemesis.",
    }
    rows: list[tuple[str, ...]] = [(style.title, HABITS[style.title].capitalize()) for style in STYLES]
    return _page(sections, ("Style", "How it runs"), rows)


def _cup() -> Page:
    harder = [level for level in terms.RIDDEN_LEVELS.values() if level.forged]
    extras = listed([f"{level.forged} at {level.title}" for level in harder])
    sections = {
        "Gold Cup": f"On day {terms.CUP_DAY} you meet the {terms.GRADES[terms.CUP_RIVALS].title} rivals. "
        "From the first day, you can see the dice that they will run with.",
        "The twist": "Each season’s Cup has one twist, which is posted with its going before you choose a "
        "trainer.",
        "Levels": f"Winning opens the next level, where costs rise faster and every rival has more good "
        f"faces: {extras}. At the last, Cup rivals are in form.",
    }
    rows: list[tuple[str, ...]] = [(twist.title, twist.sentence) for twist in TWISTS.values()]
    return _page(sections, ("Twist", "What it does"), rows)


def _cup_without_a_twist() -> Page:
    sections = {
        "Gold Cup": f"On day {terms.CUP_DAY} you meet the {terms.GRADES[terms.CUP_RIVALS].title} rivals, who "
        "all gain Bursts.",
        "Levels": "Winning the Cup opens the next level.",
        "This season": "It was begun before riding, tack and twists, and ends without them. Your next "
        "season will have them.",
    }
    rows: list[tuple[str, ...]] = [
        (level.title, str(level.forged), str(level.cup_bursts)) for level in terms.LEVELS.values()
    ]
    return _page(sections, ("Level", "Rivals’ extra faces", "Cup Bursts"), rows)
