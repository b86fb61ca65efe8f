"""Plays one race in real time, and keeps what the speakers played beside what was said and shown.

python -m tests.tools.record_calls RACE FOLDER

`python -m tests.tools.measure_voice` runs it for each race, and scores the recordings.
"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

BYTES_A_SECOND = 44100 * 4
AFTERWARDS_SECONDS = 2.5
LEAD = 0.5  # the least margin by which a horse counts as the leader

# The seed of each race, and the clicks that start it.
RACES = {
    "classic-1": (51, ["Horse 2", "All in", "Start the race"]),
    "classic-2": (52, ["Horse 5", "Start the race"]),
    "classic-photo": (5, ["Start the race"]),
    "classic-typed": (53, ["Horse 1", "Start the race"]),
    "full-card-1": (54, ["Full card", "Win on 3", "Start the race"]),
    "party-pick": (
        55,
        ["Race Night", "Party", "Start the party", "Seat 1", "Horse 1", "Seat 2", "Horse 4", "Start"],
    ),
    "party-card": (
        56,
        ["Race Night", "Party", "Full card", "Start the party", "Seat 1", "Win on 6", "Start", "Confirm"],
    ),
    "season-1": (57, ["Season", "Begin the season", "trainer-2", "enter-village", "start"]),
    "season-2": (58, ["Season", "Begin the season", "trainer-1", "enter-village", "start"]),
    "host-stable": (59, ["Race Night", "Host"]),
    "host-typed": (60, ["Race Night", "Host"]),
    "meadow-1": (61, ["Tortoise & Hare", "Hare", "start"]),
    "meadow-2": (62, ["Tortoise & Hare", "Tortoise", "start"]),
}


class Recorder:
    """Runs the game, and notes each thing against how much sound has been written by then."""

    def __init__(self, race, folder, home):
        from racegame.ui import speaker
        from racegame.ui.settings import Settings
        from tests.driver import Player

        self.race = race
        self.recording = folder / f"{race}.raw"
        self.notes = {"lines": [], "leaders": [], "names": []}
        say = speaker.Speaker.say
        speaker.Speaker.say = lambda voice, clips: (self._note_line(clips), say(voice, clips))
        self.player = Player(home, seed=RACES[race][0])
        self.player.app.env.preferences.change(
            Settings(effects_volume=100, music_volume=100, voice_volume=100)
        )

    @property
    def now(self):
        return self.recording.stat().st_size / BYTES_A_SECOND

    def play(self):
        player = self.player
        if self.race == "classic-typed":
            for lane, name in ((1, "Dobbin"), (3, "Sir Trot"), (4, "Ζέφυρος")):
                player.app.play.rename(lane, name)
        player.clicks(*RACES[self.race][1])
        if self.race.startswith("host"):
            self._open_a_hosted_race()
        self._watch()
        if self.race.startswith("host"):
            player.click("Show the result")
            self._run(seconds=7)
        self._run(AFTERWARDS_SECONDS)

    def _open_a_hosted_race(self):
        from racegame.modes.host.cells import Cell

        host = self.player.host
        host.set_term("sign", "£")
        for lane in host.terms.lanes if self.race == "host-typed" else ():
            host.edit(Cell(1, lane, "name"), f"Club horse {'ABCDEFGH'[lane - 1]}")
            host.edit(Cell(1, lane, "owner"), f"Table {lane}")
        self.player.host_until("how to bet")
        host.go_on()
        self.player.app.env.director.show_next()
        self._run(seconds=5)
        self.player.host_until("selling")
        for lane in host.terms.lanes:
            host.count(lane, 10 + 3 * lane)
        self.player.host_until("closed")
        self._run(seconds=3.5)
        self.player.host_until("racing")

    def _watch(self):
        from racegame.commentary.words import called

        player = self.player
        scene = player.scene
        preview = scene.context.preview
        is_meadow = self.race.startswith("meadow")
        names = {
            lane: called(name, lane, lane == preview.own_lane) for lane, name in enumerate(preview.names, 1)
        }
        self.notes["names"] = [] if is_meadow else list(names.values())

        def look():
            if player.scene is not scene or player.find("show-the-result"):
                return True
            if player.find("order-push") and not player.app.env.audio.is_speaking:
                player.click("order-push")
            leader, has_result = _meadow(scene) if is_meadow else _horses(scene, names)
            if not self.notes["leaders"] or self.notes["leaders"][-1][1] != leader:
                self.notes["leaders"].append((self.now, leader))
            if has_result:
                winner = scene.context.round.outcome[0]
                self.notes.setdefault("winner", (self.now, names.get(winner, winner)))
            return False

        self._run(seconds=200, until=look)

    def _run(self, seconds, until=lambda: False):
        last = time.perf_counter()
        end = last + seconds
        while last < end and not until():
            time.sleep(max(0, last + 1 / 60 - time.perf_counter()))
            before, last = last, time.perf_counter()
            self.player.app.step(last - before)

    def _note_line(self, clips):
        from tests.commentary.hearing import words_of

        self.notes["lines"].append({"at": self.now, "words": words_of(clips), "clips": clips})


def _horses(scene, names):
    """Return who leads in the picture, until the post is in sight, and whether it has shown the result."""
    sight = scene.broadcast.sight()
    first, second, *_ = sorted(sight.distances, key=sight.distances.get, reverse=True)
    is_clear = sight.distances[first] - sight.distances[second] >= LEAD and not sight.is_post_in_sight
    return names[first] if is_clear else None, scene.broadcast.has_result


def _meadow(scene):
    from racegame.ui.games.tortoise_hare.camera import AT_THE_LINE

    tortoise, hare = (actor.square for actor in scene.actors().values())
    has_result = scene.context.round.is_over and scene.pacer.beat_acted > AT_THE_LINE
    if abs(tortoise - hare) < LEAD or has_result:
        return None, has_result
    return "tortoise" if tortoise > hare else "hare", False


def main(race, folder):
    os.environ.update(
        SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(folder / f"{race}.raw")
    )
    with tempfile.TemporaryDirectory() as home:
        recorder = Recorder(race, folder, Path(home))
        recorder.play()
        recorder.player.close()
    (folder / f"{race}.json").write_text(json.dumps(recorder.notes))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
