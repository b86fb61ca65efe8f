"""Decides what the trainer says. The words are in `trainer_lines.py` and `lessons.py`.

In a first season the trainer teaches, one lesson at a time. Otherwise any news comes first, and then
whatever else is true of the day. The same moment of the same season always brings the same line.
"""

from collections.abc import Sequence
from zlib import crc32

from racegame.betting.money import dollars
from racegame.modes.season import rulebook, terms
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.tack_room import LABELS
from racegame.modes.season.trophies import Trophy
from racegame.modes.season.view import SeasonView
from racegame.sim.horse_race import FACES
from racegame.sim.mount import IN_FORM_AT
from racegame.sim.tack import MOST_WORN, SECOND_STRING, Piece
from racegame.ui.modes.season.lessons import LESSONS, Lesson
from racegame.ui.modes.season.trainer_lines import LINES, Occasion

# The days on which a subject is brought up, unless there is news.
NEMESIS_DAY = 1
TWIST_DAY = 2
TACK_LESSON_DAY = 2
PLACING_LESSON_DAY = 4
CUP_FIELD_LESSON_DAY = 5
LAST_BETTING_LESSON_DAY = 5

# With these, what a face does depends on where it is.
PLACED_PIECES: tuple[Piece, ...] = (
    "studs",
    "matched_shoes",
    "long_reins",
    "burr",
    "lead_rope",
    "plume",
    "lucky_shoe",
    "patchwork",
)
PAID_PLACES = 3


def in_the_stable(view: SeasonView) -> str:
    """Return what the trainer says in the morning, while nothing is pointed at."""
    if urgent := _urgent_in_the_stable(view):
        return _say(view, [urgent])
    if view.is_first and (lesson := _lesson_in_the_stable(view)):
        return _teach(view, lesson)
    if news := _news_in_the_stable(view):
        return _say(view, [news])
    return _say(view, _small_talk(view))


def at_the_course(view: SeasonView) -> str:
    """Return what the trainer says while the betting is open."""
    race = view.race
    assert race
    if view.is_first and (lesson := _lesson_at_the_course(view, race)):
        return _teach(view, lesson)
    return _say(view, _occasions_at_the_course(view, race))


def in_the_evening(view: SeasonView) -> str:
    """Return the trainer's name, and what they say of the day's result."""
    if view.is_first and view.day == 1 and not view.today.unpaid_cents:
        words = _teach(view, "stable_bill")
    else:
        words = _say(view, _occasions_in_the_evening(view))
    return f"{terms.TRAINERS[view.trainer].name}: “{words}”"


def after_a_loss(trophy: Trophy) -> str:
    """Return the trainer's last word on a season that did not bring the Cup."""
    lines = LINES[trophy.trainer][_ending(trophy)]
    return lines[trophy.number % len(lines)].format(kind=terms.FACE_NAMES[trophy.trainer])


def _urgent_in_the_stable(view: SeasonView) -> Occasion | None:
    if any(offer.is_prize and not offer.is_sold for offer in view.offers):
        return "prize_waiting"
    if view.purse_cents < 2 * view.keep_cents:
        return "hard_up" if view.has_reprieve else "last_chance"
    return None


def _lesson_in_the_stable(view: SeasonView) -> Lesson | None:
    has_shopped = _has_shopped(view)
    if any(purchase.piece in PLACED_PIECES for purchase in view.today.tack_bought) and _placed_piece(view):
        return "placing"
    if view.day == 1:
        return "enter" if has_shopped else "forge"
    if view.day == TACK_LESSON_DAY:
        return "rise" if has_shopped else "tack"
    if has_shopped:
        return None
    if view.day == PLACING_LESSON_DAY and _placed_piece(view):
        return "placing"
    return "cup_field" if view.day == CUP_FIELD_LESSON_DAY else None


def _news_in_the_stable(view: SeasonView) -> Occasion | None:
    if view.day == terms.CUP_DAY:
        return "cup_morning"
    if _has_shopped(view):
        is_new_form = view.story.in_form_since == view.day and _short_of_form(view) == 0
        # A Second string may have had the kind in form long before there were enough of it.
        return "came_into_form" if is_new_form and "second_string" not in view.horse.tack else "forged"
    if not view.is_ridden:
        return None
    if view.day in terms.IMPROVING_DAYS:
        return "rivals_improved"
    if view.day == NEMESIS_DAY:
        return "old_nemesis" if view.has_met_nemesis else "new_nemesis"
    return view.twist if view.day == TWIST_DAY else None


def _small_talk(view: SeasonView) -> list[Occasion]:
    """Return every subject that is true of an ordinary morning."""
    story = view.story
    subjects: list[Occasion] = ["morning"]
    if story.streak > 1:
        subjects.append("streak")
    if story.streak:
        subjects.append("after_win")
    if story.places and story.places[-1] > PAID_PLACES:
        subjects.append("after_loss")
    if short := _short_of_form(view):
        subjects.append("one_short" if short == 1 else "short_of_form")
    return subjects


def _lesson_at_the_course(view: SeasonView, race: SeasonRaceCard) -> Lesson | None:
    if race.has_whisper:
        return None if any(day.duel for day in view.days) else "whisper"
    if not _has_a_star(view, race):
        return "no_bet" if view.day == 1 else None
    has_bet = any(day.ticket for day in view.days)
    return "star" if view.day <= LAST_BETTING_LESSON_DAY and not has_bet else None


def _occasions_at_the_course(view: SeasonView, race: SeasonRaceCard) -> list[Occasion]:
    if race.grade == terms.CUP:
        return ["cup_post"]
    if race.tip:
        return ["tip"]
    if race.has_whisper:
        return ["duel_lost" if view.today.duel else "whisper"]
    prices: Occasion = "star" if _has_a_star(view, race) else "no_star"
    return [prices, "nemesis_runs"] if view.nemesis in race.names else [prices]


def _occasions_in_the_evening(view: SeasonView) -> list[Occasion]:
    today = view.today
    if today.unpaid_cents:
        return ["reprieve"]
    if view.day + 1 == terms.CUP_DAY:
        return ["cup_eve"]
    occasions: list[Occasion] = []
    if today.place == 1:
        occasions.append("won")
    elif today.return_cents > today.stake_cents:
        occasions.append("bet_won")
    else:
        occasions.append("placed" if today.prize_cents else "lost")
    if view.nemesis in today.order[: today.place - 1]:
        occasions.append("lost_to_nemesis")
    elif view.nemesis in today.order:
        occasions.append("beat_nemesis")
    return occasions


def _ending(trophy: Trophy) -> Occasion:
    if trophy.result == "broke":
        return "broke"
    if len(trophy.places) < terms.CUP_DAY:
        return "retired"
    if trophy.places[-1] == 2:
        return "second"
    would_form_have_helped = trophy.twist != "weights" and "second_string" not in trophy.tack
    if would_form_have_helped and trophy.faces.count(trophy.trainer) < IN_FORM_AT:
        return "never_in_form"
    return "beaten"


def _has_shopped(view: SeasonView) -> bool:
    return bool(view.today.bought or view.today.tack_bought)


def _has_a_star(view: SeasonView, race: SeasonRaceCard) -> bool:
    return any(race.is_good_bet(offer) for offer in view.slip.board.offers)


def _short_of_form(view: SeasonView) -> int:
    """Return how many more of the trainer's kind would bring it into form, which tack can make fewer."""
    horse = view.horse
    if "second_string" in horse.tack:
        return max(0, SECOND_STRING - horse.faces.count(horse.trainer))
    return horse.short_of_form


def _placed_piece(view: SeasonView) -> str:
    """Return the name of a piece that is worn and makes a face's place matter, or nothing if none is."""
    return next((LABELS[piece].name for piece in view.horse.tack if piece in PLACED_PIECES), "")


def _teach(view: SeasonView, lesson: Lesson) -> str:
    return _filled(LESSONS[lesson], view)


def _say(view: SeasonView, occasions: Sequence[Occasion]) -> str:
    """Return one of the lines for those occasions. Each season starts at its own place among them."""
    lines = [line for occasion in occasions for line in LINES[view.trainer][occasion]]
    start = crc32(" ".join(view.cup.names).encode())
    return _filled(lines[(start + _turn(view, occasions)) % len(lines)], view)


def _turn(view: SeasonView, occasions: Sequence[Occasion]) -> int:
    """Return a count that moves on by one each time, so that a line does not follow itself."""
    if "rivals_improved" in occasions:
        return terms.IMPROVING_DAYS.index(view.day)
    return view.day


def _filled(line: str, view: SeasonView) -> str:
    race = view.race
    return line.format(
        bill=dollars(view.keep_cents),
        bursts=terms.WHISPER_BURSTS,
        faces=FACES,
        gain=rulebook.improvement(terms.CUP_RIVALS),
        hooks=MOST_WORN,
        kind=terms.FACE_NAMES[view.trainer],
        nemesis=view.nemesis,
        piece=_placed_piece(view),
        purse=dollars(view.purse_cents),
        rise=dollars(view.level_terms.rise_cents),
        rival=race.names[race.tip - 1] if race and race.tip else "",
        short=_short_of_form(view),
        streak=view.story.streak,
    )
