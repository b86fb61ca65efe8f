"""Kills the real game again and again while it bets, and checks its books each time.

    python -m tests.tools.kill [KILLS]

The game reports each state that it has shown. The save that it leaves must hold all of that, and a
purse that is exactly the sum of its rounds, worked out here from their seeds and tickets.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec

from racegame.modes.free_play.save import Save, save_in
from racegame.rounds.round import Round, SavedRound
from racegame.storage.data_folder import DataFolder

FIRST_PURSE = 1_000_000
SAVING = b"saving\n"
LABELS = ("Horse Race", "Dice Duel", "Tortoise & Hare", "Classic", "Full card", "Cash out all", "Win on 2")


def play_until_killed(folder, seed):
    import pygame

    from racegame.ui.gfx.assets import Assets
    from racegame.ui.shell.loop import LOADING_SECONDS
    from tests.driver import Player

    def say(line):
        os.write(sys.stdout.fileno(), line)

    # The driver would wait for all the art. The game itself goes on once a scene has what it needs.
    Assets.wait = lambda assets: time.sleep(LOADING_SECONDS)
    player, choices = Player(Path(folder)), random.Random(seed)
    sys.addaudithook(lambda event, given: event == "open" and str(given[0]).endswith(".new") and say(SAVING))
    while True:
        play = player.app.play
        say(msgspec.json.encode([play.save.rounds_played, play.round and play.round.saved()]) + b"\n")
        offered = list(filter(player.find, LABELS))
        if offered and choices.random() < 0.25:
            player.click(choices.choice(offered))
        else:
            player.press(choices.choice((pygame.K_1, pygame.K_RETURN, pygame.K_f)))


def life(folder, chance):
    """What one run had shown when it was killed: at any moment, or half of the time as it saved."""
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment = os.environ | quiet
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or every life would compile the game again
    environment["PYTHONFAULTHANDLER"] = "1"  # so that a crash in a library says where each thread was
    command = [sys.executable, "-m", "tests.tools.kill", str(folder), str(chance.getrandbits(32))]
    root, lines, saves = Path(__file__).parents[2], [], chance.randint(2, 5)
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, cwd=root) as game:
        while lines.count(SAVING) < saves:
            lines.append(game.stdout.readline())
            assert lines[-1], f"the game ended by itself, with status {game.wait()}"
        time.sleep(chance.uniform(0, chance.choice((0.002, 0.2))))
        game.kill()
        lines += game.stdout.readlines()
    whole = (line for line in lines if line != SAVING and line.endswith(b"\n"))
    return [msgspec.json.decode(line, type=tuple[int, SavedRound | None]) for line in whole]


def worth(saved, is_settled):
    """What a round has added to the purse."""
    played = Round.resume(saved)
    cents = sum(played.cashed_out.values()) - sum(ticket.stake_cents for ticket in played.tickets)
    return cents + (sum(t.return_cents(played.finish()) for t in played.riding) if is_settled else 0)


def trial(folder, kills, seed):
    chance, rounds, seen = random.Random(seed), {}, Counter()
    save_in(folder).write(Save(purse_cents=FIRST_PURSE))
    for _ in range(kills):
        shown = life(folder, chance)
        store = save_in(folder)
        save = store.read()
        assert store.notice is None and save.rounds_played >= shown[-1][0], "something shown was lost"
        for number, saved in (*shown, (save.rounds_played, save.open_round)):
            if saved:
                earlier = rounds.get(number, saved)
                assert (saved.setup, saved.seed, saved.tickets) == (
                    earlier.setup,
                    earlier.seed,
                    earlier.tickets,
                )
                assert saved.commands[: len(earlier.commands)] == earlier.commands, (
                    "a bet in running was lost"
                )
                rounds[number] = saved
        assert len(rounds) == save.rounds_played + bool(save.open_round), "a round was lost or played twice"
        due = FIRST_PURSE + sum(worth(saved, number < save.rounds_played) for number, saved in rounds.items())
        assert save.purse_cents == due, f"the purse is {save.purse_cents}, and should be {due}"
        DataFolder(folder).close()  # no lock is left
        is_torn = any(folder.glob("*.new")) or store.path.read_bytes() != store.spare.read_bytes()
        seen.update({"kills": 1, "in mid-save": is_torn, "with a round open": bool(save.open_round)})
        for draft in folder.glob("*.new"):
            draft.unlink()  # or it would be counted again
    return {**seen, "rounds settled": save.rounds_played}


def two_trials_at_once(home, kills):
    """Share the kills between two folders, as most of the time goes on starting the game."""
    half = kills // 2
    with ThreadPoolExecutor() as pool:
        first = pool.submit(trial, home / "first", kills - half, seed=1)
        second = pool.submit(trial, home / "second", half, seed=2)
    figures = Counter(first.result())
    figures.update(second.result())
    return figures


if __name__ == "__main__":
    if len(sys.argv) == 3:
        play_until_killed(*sys.argv[1:])
    with tempfile.TemporaryDirectory() as home:
        figures = two_trials_at_once(Path(home), int(sys.argv[1]) if sys.argv[1:] else 200)
    print(
        ", ".join(f"{count} {what}" for what, count in figures.items()) + ". No cent was lost or paid twice."
    )
