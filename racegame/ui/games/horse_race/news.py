"""What is worth saying of a race as it is run.

A moment is worth the swing in its horse's chance, plus something for its kind. Each is harder to begin
than to keep: the tests that lead up to it are stricter than its claim, so that a line does not flicker.
"""

from collections.abc import Collection, Iterator

from racegame.sim.horse_race import BETS_CLOSE, KICK, LENGTH
from racegame.sim.rules import Pick
from racegame.ui.games.horse_race.acting import MISSES
from racegame.ui.games.horse_race.moment import SETBACKS, Claim, Moment, Tone
from racegame.ui.games.horse_race.position import Position
from racegame.ui.games.horse_race.story import A_HEAD, Story

# What a moment is worth before any swing is added.
ESSENTIAL = 2.0
NEW_LEADER = 0.5
HEADLINE = 0.35  # from here up it may cut another line short
IMPORTANT = 0.2  # from here up it need not give way to a change of lead that is coming
NOTABLE = 0.14
NEWS = 0.08  # from here up it need not wait for a pause
REMARK = 0.04
FILLER = 0.01
BACKED_BONUS = 0.05

# Chances to win.
BIG_SWING = 0.1
REAL_CHANCE = 0.1  # hope is held out from here up
SLIM_CHANCE = 0.04  # and withdrawn below this
NO_CHANCE = 0.01
OPEN_RACE = 0.36  # no horse has more
ALL_BUT_WON = 0.8

# Distances.
A_NECK = 1.5
IN_TOUCH = 4
DAYLIGHT = 7
CHARGE = 6  # made up on the field, and on the leader
EARLY_STAGES = 25  # of the leader, in which places mean little
HALFWAY = LENGTH // 2
HALFWAY_CALLED = (HALFWAY - 4, HALFWAY + 4)
HALFWAY_GONE = HALFWAY + 10
RUN_IN_CALLED = (BETS_CLOSE, BETS_CLOSE + 7)
RUN_IN_GONE = BETS_CLOSE + 16

# Seconds.
FRESH_LEAD = 2.2  # for which a change of lead is news
FRESH_INCIDENT = 0.7  # after an event is first seen, in which it may be called
STALE_INCIDENT = 2.0  # after it is last seen, by which its line is down

QUICK = 1.15  # a speed that is plainly more than the field's, as a multiple of it


def moments(story: Story, backed: Collection[Pick]) -> Iterator[Moment]:
    """Yield all that might be said now, in no order."""
    yield from _on_the_hundred(story)
    yield from _change_of_lead(story, backed)
    yield from _landmarks(story)
    yield from _leaders_fortunes(story)
    yield from _contest(story)
    yield from _favourites_trouble(story)
    yield from _running_order(story)
    are_few_backed = len(backed) <= len(story.lanes) / 2  # or else being backed singles out nobody
    for lane in story.lanes:
        bonus = BACKED_BONUS if are_few_backed and lane in backed else 0
        yield from _incident(story, lane, bonus)
        yield from _challenge(story, lane, bonus)
        yield from _fading(story, lane, bonus)
        if lane in backed:
            yield from _backed_horse(story, lane)


def _leads(lane: int, by: float = 0) -> Claim:
    return lambda position: position.margin(lane) > by


def _rise(story: Story, lane: int) -> float:
    return max(0, story.swing(lane))


def _fall(story: Story, lane: int) -> float:
    return max(0, -story.swing(lane))


def _on_the_hundred(story: Story) -> Iterator[Moment]:
    """Explain why a horse that has run the whole length has not won."""
    shown = story.shown[-1]
    if shown.lead == LENGTH:
        lane = shown.leader
        yield Moment(
            "hundred",
            lane,
            worth=ESSENTIAL,
            claim=lambda position: story.now.distances[lane] < LENGTH + 1,
            occasion="hundred",
            can_wait=False,
        )


def _change_of_lead(story: Story, backed: Collection[Pick]) -> Iterator[Moment]:
    if not story.leads:
        return
    *earlier, lead = story.leads
    lane = lead.lane
    if min(story.now.margin(lane), story.heading_for().margin(lane)) < A_HEAD:
        return
    if story.clock - lead.since > FRESH_LEAD:  # it is no longer news, but may not have been told
        yield Moment("leads", lane, worth=IMPORTANT, tone=Tone.GOOD_NEWS, claim=_leads(lane), occasion=lead)
        return
    kinds = []  # the aptest first
    if earlier and _was_last(story, lane):
        kinds.append("comeback")
    if lane in backed:
        kinds.append("yours_leads")
    if lane in [spell.lane for spell in earlier[-2:]]:
        kinds.append("regains")
    kinds.append("lead_change" if earlier else "first_lead")
    for kind in kinds:
        yield Moment(
            kind,
            lane,
            worth=NEW_LEADER + _rise(story, lane),
            tone=Tone.GOOD_NEWS,
            claim=_leads(lane),
            occasion=lead,
            can_wait=story.now.margin(lane) < A_NECK and story.is_move_ending,
        )


def _was_last(story: Story, lane: int) -> bool:
    """Return whether a horse has been last, and well behind, since it last led."""
    for past in reversed(story.shown[:-1]):
        if past.margin(lane) > 0:
            return False
        if past.place(lane) == len(story.lanes) and past.deficit(lane) >= DAYLIGHT:
            return True
    return False


def _landmarks(story: Story) -> Iterator[Moment]:
    leader = story.now.leader
    if story.now.margin(leader) < A_HEAD:
        return
    landmarks = (("halfway", HALFWAY_CALLED, HALFWAY_GONE), ("run_in", RUN_IN_CALLED, RUN_IN_GONE))
    for kind, (first, last), gone in landmarks:
        if first < story.now.lead <= last:
            yield Moment(kind, leader, worth=IMPORTANT, claim=_leads_before(leader, gone), occasion=kind)


def _leads_before(lane: int, distance: float) -> Claim:
    return lambda position: position.margin(lane) > 0 and position.lead <= distance


def _leaders_fortunes(story: Story) -> Iterator[Moment]:
    """Yield that the leader is getting away, is being caught, or is out on its own."""
    leader, second, *_ = story.now.order
    margin = story.now.margin(leader)
    rise = _rise(story, leader)
    fall = _fall(story, leader)
    is_faster = story.pace(leader) > story.pace(second)
    if is_faster and rise >= BIG_SWING and margin >= IN_TOUCH - 1:
        claim = _keeps_margin(leader, margin - 1)
        yield Moment("pulls_away", leader, worth=NEWS + rise, tone=Tone.PRAISE, claim=claim)
    if not is_faster and fall >= BIG_SWING and story.closed_on(second, leader) >= 3 and margin < DAYLIGHT:
        yield Moment(
            "reeled_in",
            leader,
            worth=NEWS + fall / 2,
            tone=Tone.PITY,
            claim=lambda position: 0 <= position.margin(leader) < margin + 1,
        )
    is_being_caught = story.shown[-1].margin(leader) - margin >= A_NECK
    if is_being_caught or story.heading_for().margin(leader) < DAYLIGHT:
        return
    if margin >= DAYLIGHT + 3 and story.chances[leader] >= ALL_BUT_WON:
        claim = _leads(leader, by=DAYLIGHT)
        yield Moment("runaway", leader, worth=NOTABLE + rise, tone=Tone.PRAISE, claim=claim)
    elif margin >= DAYLIGHT:
        claim = _leads(leader, by=IN_TOUCH + 1)
        yield Moment("clear", leader, worth=NEWS + rise / 2, tone=Tone.GOOD_NEWS, claim=claim)


def _keeps_margin(lane: int, least: float) -> Claim:
    return lambda position: position.margin(lane) >= least


def _contest(story: Story) -> Iterator[Moment]:
    """Yield that two or more are fighting for the lead. It matters more, the nearer they are to home."""
    now = story.now
    if now.lead < EARLY_STAGES:
        return
    first, second, third, *_ = now.order
    worth = REMARK + NOTABLE * (now.lead / LENGTH) ** 2
    if now.deficit(third) <= A_NECK:
        yield Moment("three_abreast", worth=worth, claim=_within((first, second, third), IN_TOUCH - 1))
    elif now.deficit(second) <= A_NECK:
        claim = _within((first, second), A_NECK + 1)
        yield Moment("duel", first, other=second, worth=worth, claim=claim)
    for lane in (first, second):
        has_caught_up = story.lately()[0].deficit(lane) >= 2 and story.pace(lane) > 1
        if has_caught_up and abs(now.margin(lane)) < A_HEAD and abs(story.heading_for().margin(lane)) < 1:
            claim = _level(lane)
            yield Moment("level", lane, worth=NOTABLE + _rise(story, lane), tone=Tone.GOOD_NEWS, claim=claim)
    if now.lead > HALFWAY and max(story.chances.values()) < OPEN_RACE:
        yield Moment("open", worth=REMARK, claim=lambda position: position.margin(position.leader) < IN_TOUCH)


def _within(lanes: Collection[int], deficit: float) -> Claim:
    """Claim that one of those horses leads, and that none of them is further behind than that."""

    def claim(position: Position) -> bool:
        deficits = [position.deficit(lane) for lane in lanes]
        return min(deficits) == 0 and max(deficits) <= deficit

    return claim


def _level(lane: int) -> Claim:
    return lambda position: abs(position.margin(lane)) <= A_NECK


def _favourites_trouble(story: Story) -> Iterator[Moment]:
    lane = story.favourite
    if lane is None or story.chances[lane] > REAL_CHANCE or story.now.deficit(lane) < DAYLIGHT:
        return
    yield Moment(
        "favourite_in_trouble",
        lane,
        worth=NOTABLE + _fall(story, lane),
        tone=Tone.PITY,
        claim=lambda position: position.deficit(lane) > IN_TOUCH,
        occasion="favourite",
    )


def _running_order(story: Story) -> Iterator[Moment]:
    """Yield what can be said of the order as it stands, for when there is no news."""
    if not story.leads:
        return
    now = story.now
    first, second, third, fourth, *_, last = now.order
    if now.gap(first, second) >= 1:
        if now.lead > BETS_CLOSE and now.margin(first) < DAYLIGHT:
            yield Moment("leads_late", first, worth=NEWS, tone=Tone.GOOD_NEWS, claim=_leads(first))
        yield Moment("leads", first, worth=FILLER, tone=Tone.GOOD_NEWS, claim=_leads(first))
        yield Moment("order", first, other=second, worth=REMARK, claim=_placed_alone({first: 1, second: 2}))
    if now.lead <= BETS_CLOSE:
        if min(now.gap(second, third), now.gap(third, fourth)) >= 1:
            yield Moment("third", third, worth=FILLER, claim=_placed_alone({third: 3}))
        yield Moment("last", last, worth=FILLER, tone=Tone.PITY, claim=_placed_alone({last: len(now.order)}))
        if now.deficit(last) <= DAYLIGHT:
            yield Moment("bunched", worth=REMARK, claim=_within(now.order, DAYLIGHT + 3))


def _placed_alone(places: dict[int, int]) -> Claim:
    """Claim that each of those lanes has that place, and shares it with no other."""

    def claim(position: Position) -> bool:
        distances = list(position.distances.values())
        return all(
            position.place(lane) == place and distances.count(position.distances[lane]) == 1
            for lane, place in places.items()
        )

    return claim


def _incident(story: Story, lane: int, bonus: float) -> Iterator[Moment]:
    """Yield an event that a horse is seen to have, if the dice let it tell and the horse matters."""
    if lane not in story.incidents:
        return
    event, first_seen, _ = story.incidents[lane]
    if story.clock - first_seen > FRESH_INCIDENT:
        return
    stake = story.chances[lane] / 3 + bonus  # the swing is still to come as the event begins
    pace = story.pace(lane)
    if event in SETBACKS and pace < 1:
        tone = Tone.PITY
        worth = stake + _fall(story, lane)
    elif event not in SETBACKS and pace > QUICK:
        tone = Tone.PRAISE
        worth = stake + _rise(story, lane)
    else:
        return
    if event == "gap_hit":
        worth += NEW_LEADER
    elif event in (KICK, "push_hit"):
        worth += NOTABLE
    elif event in ("stumbles", "burst", *MISSES):
        worth += REMARK
    else:
        worth /= 3
    if worth >= NEWS:
        yield Moment(
            event,
            lane,
            worth=worth,
            tone=tone,
            claim=lambda position: story.seconds_since(lane, event) < STALE_INCIDENT,
            occasion=(event, lane, first_seen),
            can_wait=False,
        )


def _challenge(story: Story, lane: int, bonus: float) -> Iterator[Moment]:
    """Yield that a horse is coming from behind."""
    now = story.now
    if lane == now.leader or story.pace(lane) < QUICK:
        return
    closed = story.closed_on(lane, now.leader)
    rise = _rise(story, lane)
    deficit = now.deficit(lane)

    def is_still_coming(position: Position) -> bool:
        return position.deficit(lane) < deficit + 1

    def is_still_a_threat(position: Position) -> bool:
        return is_still_coming(position) and story.chances[lane] >= SLIM_CHANCE

    made = min(closed, story.ground_made(lane))
    if made >= CHARGE:
        worth = NOTABLE * made / CHARGE + rise + bonus
        if story.chances[lane] >= SLIM_CHANCE or made >= 1.5 * CHARGE:
            yield Moment(
                "charge",
                lane,
                worth=worth,
                tone=Tone.PRAISE,
                claim=is_still_coming,
                can_wait=worth < HEADLINE,
            )
        else:
            yield Moment("making_ground", lane, worth=REMARK + bonus, tone=Tone.PRAISE, claim=is_still_coming)
    elif closed >= 2 and rise >= BIG_SWING / 2 and story.chances[lane] >= REAL_CHANCE:
        if not story.is_slow and story.heading_for().margin(lane) > 0:
            return  # it is better called in a moment, as it takes the lead
        yield Moment("closing", lane, worth=NEWS + rise + bonus, tone=Tone.PRAISE, claim=is_still_a_threat)


def _fading(story: Story, lane: int, bonus: float) -> Iterator[Moment]:
    has_led = any(past.margin(lane) > 0 for past in story.shown[-3:])
    if has_led and story.now.place(lane) >= 3 and story.now.deficit(lane) >= 3 and story.pace(lane) < 1:
        yield Moment(
            "fading",
            lane,
            worth=REMARK + _fall(story, lane) / 2 + bonus,
            tone=Tone.PITY,
            claim=lambda position: position.place(lane) >= 3,
        )


def _backed_horse(story: Story, lane: int) -> Iterator[Moment]:
    """Yield how things stand for a horse that somebody is on. There is hope only while it has a chance."""
    now = story.now
    if now.lead < EARLY_STAGES:
        return
    chance = story.chances[lane]
    half_the_field = len(story.lanes) // 2

    def is_in_the_hunt(position: Position) -> bool:
        is_placed = position.place(lane) <= 3 and position.margin(lane) <= 0
        return is_placed and story.chances[lane] >= SLIM_CHANCE

    def is_behind(position: Position) -> bool:
        return position.place(lane) > half_the_field and position.deficit(lane) > IN_TOUCH

    if chance >= REAL_CHANCE and 1 <= now.deficit(lane) <= DAYLIGHT:
        yield Moment("yours_chasing", lane, worth=NEWS, tone=Tone.GOOD_NEWS, claim=is_in_the_hunt)
    if chance < NO_CHANCE and now.deficit(lane) >= DAYLIGHT + IN_TOUCH:
        occasion = ("beaten", lane)
        yield Moment("yours_beaten", lane, worth=NEWS, tone=Tone.PITY, claim=is_behind, occasion=occasion)
    elif NO_CHANCE <= chance < REAL_CHANCE and now.deficit(lane) >= DAYLIGHT:
        yield Moment("yours_behind", lane, worth=REMARK + FILLER, tone=Tone.PITY, claim=is_behind)
