"""What is written over a horse race, and when."""

import re

import pytest

from racegame.betting.prices import Price
from racegame.betting.tickets import Offer, Ticket
from racegame.names import LONGEST_NAME
from racegame.sim.horse_race import LANES, HorseRace, Roll, Rolls
from racegame.structs import replace
from racegame.ui.games.horse_race.graphics.my_horse import most_backed
from racegame.ui.games.horse_race.graphics.progress import ON_THE_LINE
from racegame.ui.games.horse_race.graphics.running_order import tile_boxes
from racegame.ui.games.horse_race.graphics.slots import SLIDE_SECONDS, Slots
from racegame.ui.games.horse_race.overlay import RaceFrame
from racegame.ui.widgets.wording import chance_words
from racegame.words import PLACES, spoken
from tests.ui.audit import faults, nothing_remembered

SLOW = Roll("none", offset=None, dice=(1, 1))
STUMBLE = Roll("stumbles", offset=-6, dice=(1, 2))
TEN = Roll("none", offset=None, dice=(4, 6))
NINE = Roll("none", offset=None, dice=(4, 5))
BURST = Roll("burst", offset=6, dice=(6, 6))


def choose(player, **settings):
    player.app.env.preferences.change(replace(player.app.env.settings, **settings))


def rig(monkeypatch, roll_for):
    """Make every race take its rolls from a function of the tick and the lane."""

    def roll(rules, seed, tick):
        return Rolls(tuple(roll_for(tick, lane) for lane in LANES), photo=LANES[::-1])

    monkeypatch.setattr(HorseRace, "roll", roll)


def start(player, *bets):
    player.clicks(*bets, "Start the race")
    return player.scene.broadcast


def written(player, is_held=True):
    """Return the lines that the overlay alone writes in a fresh frame, without the caller's."""
    scene = player.scene
    canvas = player.app.screen.canvas
    frame = RaceFrame(scene.broadcast, scene.broadcast.standings(), scene.top, is_held)
    lines = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(canvas, "stamp", lambda words, *_: lines.append(words))
        patch.setattr(scene.overlay, "draw_caption", lambda *_: None)
        canvas.forget()
        scene.overlay.draw(canvas, frame)
        canvas.forget()
    return " | ".join(lines)


def test_every_turn_can_show_each_horse_s_dice_event_offset_and_distance(player, unpainted, monkeypatch):
    choose(player, all_dice=True)
    broadcast = start(player)
    race = broadcast.round
    canvas = player.app.screen.canvas
    dice = []

    def note_die(name, *_, frame=0, **__):
        if name == "flat_die":
            dice.append(frame + 1)

    monkeypatch.setattr(canvas, "icon", note_die)
    for tick in range(1, 9):
        player.until(lambda tick=tick: broadcast.shown_tick == tick, step=0.02)
        dice.clear()
        words = written(player)
        strides = race.turns[tick - 1]
        assert dice == [face for stride in strides for face in stride.dice]
        in_order = [strides[lane - 1].distance for lane in player.scene.overlay.slots.positions()]
        assert in_order == sorted(in_order, reverse=True)
        assert " | ".join(map(str, in_order)) in words
        cards = []
        for horse, stride in zip(broadcast.standings(), strides, strict=True):
            place = race.states[tick].place(horse.lane)
            assert f"{PLACES[place - 1]} | {horse.name}" in words
            thrown = sum(stride.dice)
            if stride.offset:
                event = "CARRIED" if stride.event == "none" else spoken(stride.event).upper()
                working = f"{thrown} {stride.offset:+} = {thrown + stride.offset}"
                working = re.sub(r" ([+-])", r" \1 ", working, count=1).replace("-", "−")
                cards.append(f"{chance_words(horse.chance)} | {event} | {working}")
            else:
                cards.append(f"{chance_words(horse.chance)} |  | Ran {thrown}")
        assert " | ".join(cards) in words


def test_only_the_player_s_own_throw_is_shown_unless_they_ask(player, unpainted, monkeypatch):
    rig(monkeypatch, lambda tick, lane: BURST if lane == 3 else STUMBLE)
    broadcast = start(player, "Horse 3")
    assert "No throw yet" in written(player)
    player.until(lambda: broadcast.landing > 0)
    assert "Rolling…" in written(player) and "BURST" not in written(player)
    player.until(lambda: broadcast.shown_tick == 1, step=0.02)
    words = written(player)
    assert "BURST +6 | Ran 18" in words and "82 | TO GO" in words
    assert "STUMBLES" not in words and words.count("%") == 1


def test_a_watcher_with_no_bet_is_shown_no_dice_and_no_chance(player, unpainted):
    broadcast = start(player)
    player.until(lambda: broadcast.shown_tick == 1)
    assert not re.search("Ran|%", written(player))


def test_nothing_written_comes_from_a_turn_that_has_not_been_shown(launch, unpainted, monkeypatch):
    """Two races are the same until the tenth turn, which ends one of them and not the other."""

    def words_around_the_tenth_turn(tenth):
        def roll_for(tick, lane):
            if lane != 3:
                return NINE
            return tenth if tick == 10 else TEN

        rig(monkeypatch, roll_for)
        player = launch(save={}, seed=1)
        choose(player, all_dice=True)
        broadcast = start(player, "Horse 3")
        player.until(lambda: broadcast.shown_tick == 9)
        player.until(lambda: broadcast.round.tick == 10, step=0.005)
        at_its_start = written(player)
        throws = set()
        while broadcast.shown_tick == 9:
            throws.update(re.findall(r"[^|]*(?:Ran|=|%|BURST|STUMBLES|FINISH)[^|]*", written(player)))
            player.frame(0.1)
        return broadcast.round.is_over, at_its_start, throws

    is_over, *winning = words_around_the_tenth_turn(BURST)
    assert is_over
    is_over, *faltering = words_around_the_tenth_turn(STUMBLE)
    assert not is_over
    assert winning == faltering


def test_only_a_horse_that_stands_on_exactly_100_is_explained(player, unpainted, monkeypatch):
    rig(monkeypatch, lambda tick, lane: TEN if lane == 3 else SLOW)
    broadcast = start(player)
    player.until(lambda: broadcast.shown_tick == 9)
    while broadcast.shown_tick == 9:
        assert ON_THE_LINE not in written(player)
        player.frame(0.05)
    assert f"{ON_THE_LINE} | NEARLY HOME" in written(player)
    player.until(lambda: broadcast.is_home)
    assert ON_THE_LINE not in written(player) and not re.search("TO GO|NEARLY", written(player))


def test_the_order_waits_for_a_photograph_s_verdict(player, unpainted, monkeypatch):
    rig(monkeypatch, lambda tick, lane: BURST if lane in (2, 5) else SLOW)
    broadcast = start(player, "Horse 5")
    player.until(lambda: broadcast.photograph)
    words = written(player)
    assert words.count("1st") == 2 and "%" not in words
    assert list(player.scene.overlay.slots.positions())[:2] == [2, 5]
    player.until(lambda: broadcast.photograph.has_verdict)
    assert written(player).count("1st") == 1
    assert list(player.scene.overlay.slots.positions())[:2] == [5, 2]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_tiles_slide_unless_motion_is_reduced(player, unpainted, reduced_motion):
    choose(player, reduced_motion=reduced_motion)
    broadcast = start(player)
    player.until(lambda: broadcast.round.tick == 1)
    slots = set()
    while broadcast.shown_tick < 1:
        player.frame(SLIDE_SECONDS / 2)
        written(player, is_held=False)
        slots.update(player.scene.overlay.slots.positions().values())
    assert (slots == set(range(len(LANES)))) == reduced_motion


def test_the_text_is_whole_and_apart_even_in_mid_slide(player):
    choose(player, all_dice=True)
    broadcast = start(player, "Horse 3")
    player.until(lambda: broadcast.round.tick == 1)
    slots = player.scene.overlay.slots
    while all(slot % 1 < 0.2 or slot % 1 > 0.8 for slot in slots.positions().values()):
        player.frame(0.05)
    assert faults(player) == []


def test_eight_horses_with_the_widest_names_fit(player, monkeypatch):
    choose(player, all_dice=True)
    broadcast = start(player, "Horse 3")
    player.until(lambda: broadcast.shown_tick == 1)
    player.click("Pause")
    overlay = player.scene.overlay
    overlay.slots = Slots()
    widest = broadcast.standings()[2]._replace(name="W" * LONGEST_NAME, distance=108, place=2, chance=None)
    horses = [widest._replace(lane=lane) for lane in range(1, 9)]
    draw = overlay.draw
    monkeypatch.setattr(overlay, "draw", lambda canvas, frame: draw(canvas, frame._replace(horses=horses)))
    assert player.words().count("108") == 8
    assert faults(player) == []


def test_a_backer_s_disc_hangs_under_their_horse(player, unpainted, monkeypatch):
    rig(monkeypatch, lambda tick, lane: BURST if lane == 5 else SLOW)
    player.clicks("Race Night", "Party", "Start the party")
    player.clicks("Seat 1", "Horse 5", "Seat 2", "Horse 5")
    broadcast = start(player)
    player.until(lambda: broadcast.shown_tick == 1)
    discs = []

    def note_disc(name, x, *_, **__):
        if name == "seat_disc":
            discs.append(player.app.env.view.to_stage(canvas.view.to_pixels(x, 0))[0])

    canvas = player.app.screen.canvas
    monkeypatch.setattr(canvas, "icon", note_disc)
    with nothing_remembered(canvas):
        written(player)
    leader = min(tile_boxes(player.scene.overlay.slots, player.scene.top).values())
    assert len(discs) > 1 and all(leader.x < x < leader.right for x in discs)


def test_my_horse_is_the_one_with_most_staked_on_it():
    def ticket(cents, *lanes):
        return Ticket(Offer("win" if len(lanes) == 1 else "exacta", lanes, Price(5, 1)), cents)

    assert most_backed([]) is None
    assert most_backed([ticket(500, 2), ticket(300, 4), ticket(300, 4)]) == 4
    assert most_backed([ticket(500, 6, 1)]) == 6
