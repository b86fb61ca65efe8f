"""Speaks a horse race's captions aloud, as far as there is time."""

from typing import NamedTuple

from racegame.commentary.clips import Energy, Utterance, utterance_of
from racegame.commentary.horse_race import LINES, NAMES_THE_LEADER, NEW_LEADER, WINS, energy_of
from racegame.commentary.season import ASKS_FOR_AN_ORDER
from racegame.commentary.words import called
from racegame.ui.audio import Audio
from racegame.ui.common.announcer import Announcer, Spoken, Weight
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.broadcast import GATE_SECONDS
from racegame.ui.games.horse_race.caller import Call, Caller
from racegame.ui.games.horse_race.story import Lead
from racegame.ui.speaker import seconds_of

STRAIGHT = 65  # the leader's distance from which the voice is urgent
OVERTAKEN = 1.0  # by so much, a horse that is being called as the leader plainly is not
FASTEST_FOR_A_PHOTOGRAPH = 1  # at any higher speed, its verdict would cut the line off
ORDER_DUE = utterance_of(ASKS_FOR_AN_ORDER, Energy.CALM)
SHORT_GATE_LINE = min(LINES["gate"], key=len)


class _OrderDue(NamedTuple):
    """One wait for an order, which is told from the next by how far the race has got."""

    lead: float


class VoiceOver:
    """Follows a race's `Caller`, and gives the `Announcer` each of its lines as clips."""

    def __init__(self, audio: Audio, caller: Caller, preview: RoundPreview) -> None:
        self._audio = audio
        self._caller = caller
        self._announcer = Announcer(audio)
        self._called = {
            lane: called(name, lane, is_own=lane == preview.own_lane)
            for lane, name in enumerate(preview.names, start=1)
        }
        self._offered: Spoken | None = None
        self._is_in_the_straight = False

    def follow(self, seconds: float, speed: int, is_order_due: bool = False) -> None:
        """Let real time pass, after a step of the broadcast."""
        call = self._caller.call
        has_reached_the_straight = call is not None and self._notice_the_straight()
        if is_order_due:
            self._offered = Spoken(_OrderDue(self._caller.position.lead), ORDER_DUE, Weight.NEWS)
        elif call is None:
            self._offered = None
        elif self._offered is None or self._offered.occasion is not call or has_reached_the_straight:
            self._offered = Spoken(call, self._utterance(call), _weight(call, speed))
        spoken = self._announcer.last_spoken
        has_been_answered = isinstance(spoken, _OrderDue) and not is_order_due
        if self._audio.is_speaking and (has_been_answered or self._has_lost_the_lead(spoken)):
            self._audio.hush()
        self._announcer.offer(self._offered, seconds, speed)

    def _notice_the_straight(self) -> bool:
        """Return whether the leader has just reached it, so that a line that is waiting must turn urgent."""
        was_in_it = self._is_in_the_straight
        self._is_in_the_straight = self._caller.position.lead >= STRAIGHT
        return self._is_in_the_straight and not was_in_it

    def _has_lost_the_lead(self, spoken: object) -> bool:
        if not isinstance(spoken, Call) or spoken.moment.kind not in NAMES_THE_LEADER:
            return False
        assert spoken.moment.horse
        return self._caller.position.margin(spoken.moment.horse) < -OVERTAKEN

    def _utterance(self, call: Call) -> Utterance:
        moment = call.moment
        energy = energy_of(moment.kind, self._is_in_the_straight)
        slots = {}
        if moment.horse:
            slots["horse"] = [self._called[moment.horse]]
            slots["nickname"] = [self._caller.nicknames.get(moment.horse, self._called[moment.horse])]
        if moment.other:
            slots["other"] = [self._called[moment.other]]
        utterance = utterance_of(call.template, energy, slots)
        if moment.kind == "gate" and not 0 < seconds_of(utterance) < GATE_SECONDS:  # or the off would cut in
            return utterance_of(SHORT_GATE_LINE, energy)
        return utterance


def _weight(call: Call, speed: int) -> Weight:
    kind = call.moment.kind
    if kind == "off" or kind in WINS or (kind == "photo" and speed <= FASTEST_FOR_A_PHOTOGRAPH):
        return Weight.CUTS_IN
    is_late_news_of_a_lead = isinstance(call.moment.occasion, Lead)
    return Weight.NEWS if kind in NEW_LEADER or is_late_news_of_a_lead else Weight.REMARK
