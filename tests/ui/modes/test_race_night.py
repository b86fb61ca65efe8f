import json
from random import Random

import pygame
import pytest

from racegame.artspec.stage import STRIDE_CM
from racegame.commentary.remark import Remark
from racegame.names import CLASSIC_NAMES
from racegame.rounds.pacer import StretchedPacer
from racegame.rounds.round import Round
from racegame.sim.horse_race import LANES, HorseRace
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.games.horse_race.motion import PACE
from racegame.ui.gfx.text.lettering import CAP_HEIGHT
from tests.scene_names import shown_name
from tests.ui.games.horse_race.watching import Backer, frames

CARD = "Race;Sponsor;Horse;Owner\nThe Cup;The Bakery;Dobbin;Table 4\n;;<b>;=1+1\nThe Plate;;Neddy;\n"


def test_a_night_from_a_dropped_file_to_the_exports(launch, unpainted, home, tmp_path):
    (tmp_path / "card.csv").write_text(CARD, encoding="utf-16")
    player = launch(seed=1)
    player.clicks("Race Night", "Host")
    assert not pygame.display.get_allow_screensaver()
    player.post(pygame.DROPFILE, file=str(tmp_path / "card.csv"))
    player.frame()
    assert (player.screen, player.host.save.card) == ("CardPreview", ())
    player.clicks("Use this card", "Print", "Programme", "Done", "Begin")
    player.host_until("selling")
    player.fill_in("12", "2")
    player.host_until("racing")
    player.wait(9)
    player.press(pygame.K_f, pygame.K_RETURN)  # it asks, and the usual answer is no
    assert shown_name(player.scene) == "HostOverlay"
    player = launch()
    player.click("Resume")
    player.wait(60)
    player.click("Show the result")
    player.host_until("accounts")
    player.clicks("Set-up", "Print", "Results", "Done", "Back to the books", "Leave")
    assert pygame.display.get_allow_screensaver() and player.purse == 10_000
    assert json.loads((home / "host.json").read_bytes())["held"][0]["sold"] == [12, 2, 0, 0, 0, 0, 0, 0]
    assert "&lt;b&gt;" in (home / "documents/Race night programme.html").read_text(encoding="utf-8")
    assert ",12,2,0," in (home / "documents/Race night results.csv").read_text(encoding="utf-8")


def test_a_damaged_night_is_reported_at_the_start(launch, home, unpainted):
    launch().clicks("Race Night", "Host", "Begin")
    for name in ("host.json", "host.backup.json"):
        (home / name).write_text("{")
    player = launch()
    assert player.screen == "Question" and (home / "host.damaged-1.json").exists()


def test_a_card_is_pasted_or_typed_and_a_bad_one_changes_nothing(player, tmp_path):
    player.clicks("Race Night", "Host")
    host, file = player.host, tmp_path / "my card.txt"
    file.write_text("Dobbin\nNeddy\n")
    for text in (CARD.replace(";", "\t"), str(file), file.as_uri()):
        player.app.env.pasted = text.strip
        player.press(pygame.K_v, mod=pygame.KMOD_LCTRL)
        player.click("Use this card")
        assert host.race(1).horses[0].name == "Dobbin"
    player.enter("Owner 3", "Table 9")
    player.enter("Horse 3", "neddy")
    assert "called neddy already" in player.warning
    player.press(pygame.K_ESCAPE)
    before, player.app.env.pasted = host.save, lambda: "Race,Horse\n" + "".join(f"A,H{n}\n" for n in range(9))
    player.click("Paste a card")
    assert "Row 10" in player.words() and host.save == before and host.race(1).horses[2].owner == "Table 9"


@pytest.mark.parametrize("size", [(960, 540), (1024, 768)], ids=str)
def test_the_winner_and_the_payout_are_a_tenth_of_the_screen_high(launch, size):
    player, heights = launch(seed=1, size=size), {}
    player.clicks("Race Night", "Host")
    canvas, host = player.app.screen.canvas, player.host
    player.host_until("selling")
    for lane in host.terms.lanes:
        host.count(lane, 40 + lane)
    player.host_until("result")
    account = host.books.accounts[0]
    canvas.forget()
    canvas.stamp = lambda words, style, lettered, *_: heights.setdefault(words, []).append(lettered.size)
    player.redraw()
    for words in (str(account.winner), host.terms.money(account.payout_cents)):
        assert max(heights[words]) * CAP_HEIGHT >= size[1] / 10
    assert "RAISED SO FAR" in heights and not any("PURSE" in words for words in heights)


class Room(Backer):
    """The viewpoint of a room that watches every horse and owns none."""

    def followed(self):
        return LANES


@pytest.mark.parametrize("seed", range(4))
def test_a_long_race_gallops_at_full_pace_with_more_to_say(seed):
    race = Round(HorseRace(), seed)
    voice = Voice(asides=[Remark(f"Aside {n}") for n in range(30)])
    broadcast = Broadcast(StretchedPacer(race, 120), CLASSIC_NAMES, Room(), Random(seed), voice)
    motion = broadcast.motion
    said = []
    before = None
    for seconds in frames(broadcast, 0.1):
        if broadcast.caller.line not in ("", *said[-1:]):
            said.append(broadcast.caller.line)
        now = [runner.strides for runner in broadcast.field.runners.values()]
        if before and race.tick > 1:
            assert all(
                0.55 < (b - a) * STRIDE_CM / seconds / PACE < 1.6 for a, b in zip(before, now, strict=True)
            )
        before = now
    at_the_line = motion.at(motion.seconds)
    assert tuple(at_the_line.order) == race.outcome
    assert at_the_line.runners[race.outcome[0]].nose == pytest.approx(motion.line)
    assert len(set(said)) == len(said) >= 30


@pytest.mark.parametrize("pasted", ["", "Race card.xlsx"], ids=["from Explorer", "from Finder"])
def test_pasting_a_copied_file_says_how_to_open_it(player, pasted):
    player.clicks("Race Night", "Host")
    player.app.env.pasted = lambda: pasted
    player.click("Paste a card")
    assert "drag it onto this window" in player.words()
