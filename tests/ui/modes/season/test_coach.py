"""What the trainers and the caller say, which must be true of the moment."""

import string
from functools import cache
from typing import get_args

import pytest

from racegame.modes.season import rulebook, terms
from racegame.modes.season.diary import Day
from racegame.modes.season.rivals import STYLES
from racegame.modes.season.twists import TWIST_NAMES, TWISTS
from racegame.modes.season.view import SeasonView
from racegame.structs import replace
from racegame.ui.modes.season import coach
from racegame.ui.modes.season.cup_parade import cup_billing
from racegame.ui.modes.season.lessons import LESSONS
from racegame.ui.modes.season.story import voice_for
from racegame.ui.modes.season.trainer_lines import LINES, Occasion
from tests.modes.season import playing

LONGEST_IN_THE_STABLE = 100  # characters, which is what its box holds


@cache
def first_morning(trainer):
    return playing.begun(3, trainer=trainer, rules=2)._diary


def morning(places=(), trainer="burst", today=None, **changes):
    """Return the morning after Village races that ended in those places."""
    diary = first_morning(trainer)
    rivals = diary.world.rivals["village"]
    past = [
        Day(grade="village", place=place, order=(*rivals[: place - 1], diary.name, *rivals[place - 1 :]))
        for place in places
    ]
    return SeasonView(replace(diary, days=(*past, today or Day()), **{"is_first": False, **changes}))


def occasion_of(words, view):
    """Return the occasion or the lesson that some words are for."""
    lines = {**LINES[view.trainer], **{f"lesson: {lesson}": (line,) for lesson, line in LESSONS.items()}}
    return next(
        key for key, said in lines.items() if any(coach._filled(each, view) in words for each in said)
    )


def said_in_the_stable(*places, **changes):
    view = morning(places, **changes)
    return occasion_of(coach.in_the_stable(view), view)


def test_every_trainer_has_lines_of_their_own_for_every_occasion():
    assert set(LINES) == set(terms.TRAINERS)
    assert all(set(lines) == set(get_args(Occasion)) for lines in LINES.values())
    every_line = [line for lines in LINES.values() for said in lines.values() for line in said]
    assert len(set(every_line)) == len(every_line)
    view = morning()
    assert max(len(coach._filled(line, view)) for line in every_line) <= LONGEST_IN_THE_STABLE
    assert not set("".join([*every_line, *LESSONS.values()])) & set(string.digits)


def test_news_comes_on_its_own_day():
    assert said_in_the_stable() == "new_nemesis"
    assert said_in_the_stable(nemesis="Marmalade") == "old_nemesis"
    assert [said_in_the_stable(2, twist=twist) for twist in TWIST_NAMES] == list(TWIST_NAMES)
    by_day = {day: said_in_the_stable(*[2] * (day - 1)) for day in range(1, terms.CUP_DAY + 1)}
    assert tuple(day for day in by_day if by_day[day] == "rivals_improved") == terms.IMPROVING_DAYS
    assert by_day[terms.CUP_DAY] == "cup_morning"
    assert said_in_the_stable(2, purse_cents=1) == "hard_up"


@pytest.mark.parametrize(("place", "untrue"), [(1, {"after_loss"}), (6, {"after_win", "streak"})])
def test_small_talk_is_true_of_yesterday(place, untrue):
    said = {
        said_in_the_stable(*[place] * runs, trainer=trainer, seed=seed)
        for trainer in terms.TRAINERS
        for runs in (3, 4, 6)
        for seed in range(3)
    }
    assert not said & untrue and said & {"after_win", "after_loss"}


def test_lessons_are_for_a_first_season_alone():
    def lessons(is_first):
        said = [said_in_the_stable(*[2] * runs, is_first=is_first) for runs in range(terms.CUP_DAY)]
        return [each for each in said if each.startswith("lesson")]

    assert lessons(is_first=True)[:2] == ["lesson: forge", "lesson: tack"]
    assert not lessons(is_first=False)


def test_a_season_under_rules_1_hears_nothing_of_rules_2():
    said = {said_in_the_stable(*[2] * runs, rules=1) for runs in range(terms.CUP_DAY)}
    assert not said & {"new_nemesis", "old_nemesis", "rivals_improved", *TWIST_NAMES}
    pages = [write() for write in rulebook.chapters(is_ridden=False).values()]
    words = " ".join(words for page in pages[:-1] for words in page.sections.values())
    assert not any(word in words for word in ("tack", "Sit", "nemesis", "twist"))


def test_the_cup_is_told_with_its_nemesis_and_its_twist():
    view = morning([1] * 9, today=Day(grade=terms.CUP), nemesis="Marmalade", twist="weights")
    voice = voice_for(view, view.cup)
    lane = view.cup.names.index("Marmalade") + 1
    nemesis, twist, *_ = voice.asides
    assert "{other} has taken this Cup" in nemesis.template and nemesis.other == lane
    assert "weights" in twist.template
    assert voice.nicknames == {lane: "your nemesis"}
    assert cup_billing(view).introductions[lane - 1].startswith("Your nemesis, who once took the Cup")


def test_the_words_for_rivals_and_twists_follow_their_tables():
    assert set(rulebook.HABITS) == {style.title for style in STYLES}
    assert all(rulebook.faces_of(twist.kind, twist.gained) in twist.sentence for twist in TWISTS.values())
