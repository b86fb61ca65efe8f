"""The race caller, who turns what the picture has shown into one caption at a time. It needs no pygame.

`story.py` remembers what has been seen, `news.py` and `verdict.py` find what is worth saying of it, and
`racegame.commentary` has the words. This file decides when a line goes up, and when it comes down.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

from racegame.commentary.clips import caption_of
from racegame.commentary.horse_race import ASIDE, LINES
from racegame.commentary.remark import Remark
from racegame.sim.horse_race import BETS_CLOSE, HorseRace
from racegame.sim.orders import Order
from racegame.sim.ridden import RiddenRace
from racegame.sim.rules import Pick
from racegame.ui.games.horse_race import news, verdict
from racegame.ui.games.horse_race.moment import Moment
from racegame.ui.games.horse_race.position import Position
from racegame.ui.games.horse_race.sight import Sight
from racegame.ui.games.horse_race.story import Lead, Story

# Seconds.
GLANCE = 0.7  # to notice a line, before any of it is read
READING_A_LETTER = 0.04
SHORTEST = 1.1  # that a line is up before a headline may cut it short
PAUSE = 0.4  # after a line is read, before a mere remark follows it
SLOW_PAUSE = 1.0  # the same, when the turns are drawn out
BLANK = 0.6  # after a line comes down, before a mere remark fills the gap
LINGER = 1.4  # that a line stays up after it is read, if nothing follows it
THINKING = 0.09  # between two looks for something to say
SAME_NEWS = 6.0  # before the same is said of the same horse
SAME_REMARK = 10.0  # before the same kind of remark is made of any horse

CUTS_IN = 0.7  # a headline must be worth this share of the line that it cuts short


class Voice(NamedTuple):
    """A mode's changes to what the caller says."""

    lines: Mapping[str, tuple[str, ...]] = {}  # in place of the script's, by kind
    who: Callable[[int], str] = lambda lane: ""  # for {who}
    nicknames: Mapping[int, str] = {}  # by lane, for {nickname}, which is otherwise the horse's name
    at_the_gate: Remark | None = None  # in place of the usual line there
    asides: Sequence[Remark] = ()  # true at any moment, and used in this order


class Call(NamedTuple):
    """A line that the caller has said."""

    moment: Moment
    template: str
    line: str
    began: float  # by the story's clock

    @property
    def reading_seconds(self) -> float:
        return GLANCE + READING_A_LETTER * len(self.line)


class Caller:
    """The commentator, whose `line` is the caption to show now. It knows only what it is given to `watch`.

    `backed` returns the horses that the "yours" lines are about.
    """

    def __init__(
        self,
        rules: HorseRace,
        names: Sequence[str],
        backed: Callable[[], Collection[Pick]],
        random: Random,
        voice: Voice | None = None,
    ) -> None:
        self._names = names
        self._backed = backed
        self._voice = voice or Voice()
        self._story = Story(rules)
        script = {**LINES, **self._voice.lines}
        self._script = {kind: random.sample(lines, len(lines)) for kind, lines in script.items()}
        self._asides = list(self._voice.asides)
        self._calls: list[Call] = []  # oldest first
        self._showing: Call | None = None
        self._cleared_at = -math.inf  # when a line last came down with nothing to follow it
        self._thought_at = -math.inf
        self._has_seen_post = False
        self._was_photo = False
        self._winner: int | None = None
        self._afterwords: list[Moment] = []  # still to be said, once the winner has been

    @property
    def call(self) -> Call | None:
        """The line that is up now, with all that it was made from."""
        return self._showing

    @property
    def nicknames(self) -> Mapping[int, str]:
        return self._voice.nicknames

    @property
    def position(self) -> Position:
        """Where the horses were last seen to be."""
        return self._story.now

    @property
    def line(self) -> str:
        return self._showing.line if self._showing else ""

    @property
    def horses_named(self) -> list[int]:
        """The lanes of the horses that the line is about, until there has been time to read it."""
        if self._showing is None or self._seconds_since_read() >= 0:
            return []
        moment = self._showing.moment
        if moment.kind in (ASIDE, "gate"):  # which are not about what the horses are doing
            return []
        return [lane for lane in (moment.horse, moment.other) if lane is not None]

    def announce_gate(self) -> None:
        if self._voice.at_the_gate:
            self._remark("gate", self._voice.at_the_gate)
        else:
            self._say(Moment("gate"))

    def announce_off(self) -> None:
        self._say(Moment("off"))

    def announce_order(self, rules: RiddenRace, order: Order) -> None:
        """Say what the jockey has been told, and go by the rules that now hold that order."""
        self._story.follow(rules)
        self._say(Moment(order, rules.lane, worth=news.HEADLINE))

    def fall_silent(self) -> None:
        self._showing = None

    def announce_photo(self) -> None:
        self._was_photo = True
        self._say(Moment("photo"))

    def announce_winner(self, lane: int) -> None:
        """Name the winner. A horse whose charge just failed is named with it, or straight after."""
        self._winner = lane
        victory = verdict.victory(self._story, lane, self._backed(), self._was_photo)
        self._say(victory)
        charger = verdict.failed_charger(self._story, lane)
        if charger and charger != victory.other:
            self._afterwords = [Moment("just_failed", charger), Moment("result", lane)]

    def announce_replay(self) -> None:
        """Introduce the replay, and point out any horse whose charge just failed."""
        charger = verdict.failed_charger(self._story, self._winner) if self._winner else None
        self._say(Moment("replay_charge", charger) if charger else Moment("replay"))
        if self._winner:
            self._afterwords = [Moment("result", self._winner)]

    def watch(self, seconds: float, sight: Sight) -> None:
        """Let time pass: take down a line that the picture has left, and say the next if it is due."""
        if self._winner or self._was_photo:
            self._story.clock += seconds
            if self._afterwords and self._seconds_since_read() >= 0:
                self._say(self._afterwords.pop(0))
            return
        self._story.see(seconds, sight)
        if self._showing and not self._still_stands(self._showing):
            self._showing = None
            self._cleared_at = self._story.clock
        if sight.is_post_in_sight:
            self._greet_post()
        elif self._story.clock - self._thought_at >= THINKING:
            self._thought_at = self._story.clock
            self._say_what_is_due()

    def _still_stands(self, call: Call) -> bool:
        """A horse stops being somebody's when their ticket is cashed out, which may change the words."""
        moment = call.moment
        if self._seconds_since_read() > LINGER and not self._has_seen_post:
            return False
        if moment.kind in (ASIDE, "gate"):
            return True
        if moment.kind.startswith("yours") and moment.horse not in self._backed():
            return False
        if "{other}" in call.template and moment.other not in self._story.sight.in_shot:
            return False
        return moment.is_borne_out(self._story) and call.line == self._fill(call.template, moment)

    def _greet_post(self) -> None:
        """The winner is a moment away, so a line that began any later than this could not be read."""
        if self._has_seen_post:
            return
        self._has_seen_post = True
        if self._showing is None or self._seconds_since_read() >= 0:
            self._say(verdict.at_the_post(self._story))

    def _say_what_is_due(self) -> None:
        story = self._story
        least_worth = self._least_worth()
        if least_worth == math.inf:
            return
        candidates = [*news.moments(story, self._backed()), *self._aside()]
        heading_for = story.heading_for()
        for moment in sorted(candidates, key=lambda moment: -moment.worth):
            if moment.worth < least_worth:
                return
            if self._is_new(moment) and self._can_begin(moment) and moment.will_last(story, heading_for):
                self._say(moment)
                return

    def _least_worth(self) -> float:
        """Return what a moment must be worth to be said now, when the last line may still be being read."""
        story = self._story
        since_read = self._seconds_since_read()
        if self._showing and since_read < 0:
            is_aside = self._showing.moment.kind == ASIDE  # a sponsor's thanks must not be cut short
            if is_aside or story.clock - self._showing.began < SHORTEST:
                return math.inf
            return max(news.HEADLINE, CUTS_IN * self._showing.moment.worth)
        if story.is_lead_about_to_change:
            return news.IMPORTANT
        pause = SLOW_PAUSE if story.is_slow else PAUSE
        is_too_soon = since_read < pause or story.clock - self._cleared_at < BLANK
        return news.NEWS if is_too_soon else 0

    def _seconds_since_read(self) -> float:
        """Return how long ago the line that is showing was read, which is negative until it has been."""
        if self._showing is None:
            return math.inf
        return self._story.clock - self._showing.began - self._showing.reading_seconds

    def _aside(self) -> list[Moment]:
        """Return one of the mode's asides as a moment, unless there is none or the finish is near."""
        story = self._story
        if not self._asides or story.now.lead > BETS_CLOSE:
            return []
        is_a_change = not any(call.moment.kind == ASIDE for call in self._calls[-2:])
        return [Moment(ASIDE, worth=news.NEWS - news.FILLER if is_a_change else 0)]

    def _is_new(self, moment: Moment) -> bool:
        """Return whether a moment would be no repetition. Only a headline may use the same words twice."""
        if moment.kind == ASIDE:
            return True
        if any(self._is_echo(moment, call) for call in self._calls):
            return False
        return moment.worth >= news.HEADLINE or not self._has_said(self._fill(self._template(moment), moment))

    def _is_echo(self, moment: Moment, call: Call) -> bool:
        if moment.occasion is not None and moment.occasion == call.moment.occasion:
            return True
        if moment.kind != call.moment.kind or isinstance(moment.occasion, Lead):
            return False
        age = self._story.clock - call.began
        if moment.worth <= news.NEWS:
            return age < SAME_REMARK
        return age < SAME_NEWS and {moment.horse, moment.other} == {call.moment.horse, call.moment.other}

    def _can_begin(self, moment: Moment) -> bool:
        if moment.can_wait and not self._story.is_course_plain:
            return False
        if moment.other is not None and moment.other not in self._story.sight.in_shot:
            return False
        return moment.is_borne_out(self._story)

    def _say(self, moment: Moment) -> None:
        if moment.kind == ASIDE:
            self._remark(ASIDE, self._asides.pop(0), moment.worth)
        else:
            template = self._template(moment)
            self._put_up(moment, template, self._fill(template, moment))

    def _remark(self, kind: str, remark: Remark, worth: float = 0) -> None:
        moment = Moment(kind, remark.horse, remark.other, worth)
        self._put_up(moment, remark.template, self._fill(remark.template, moment, remark.detail))

    def _put_up(self, moment: Moment, template: str, line: str) -> None:
        self._showing = Call(moment, template, line, began=self._story.clock)
        self._calls.append(self._showing)

    def _template(self, moment: Moment) -> str:
        """Return the least used of a moment's lines, preferring one that has not been said of this horse."""
        uses = Counter(call.template for call in self._calls)

        def staleness(template: str) -> tuple[bool, int]:
            return self._has_said(self._fill(template, moment)), uses[template]

        return min(self._script[moment.kind], key=staleness)

    def _has_said(self, line: str) -> bool:
        return any(call.line == line for call in self._calls)

    def _fill(self, template: str, moment: Moment, detail: str = "") -> str:
        horse = self._names[moment.horse - 1] if moment.horse else ""
        other = self._names[moment.other - 1] if moment.other else ""
        who = self._voice.who(moment.horse) if moment.horse else ""
        nickname = self._voice.nicknames.get(moment.horse, horse) if moment.horse else ""
        return caption_of(template, horse=horse, other=other, who=who, nickname=nickname, detail=detail)
