"""The sounds of the dice as they roll."""

from collections.abc import Sequence

from racegame.ui.audio import Audio
from racegame.ui.games.dice_duel.throw import BOUNCES, Die, dice_of

BOUNCE_FADE = 0.2  # each bounce is this much quieter than the last


def play_dice(audio: Audio, dice: Sequence[Die], before: float, now: float) -> None:
    """Play each sound that falls after the time `before` and no later than `now`."""
    for die in dice:
        x, _ = die.position(now)
        for number, bounce in enumerate(BOUNCES):
            if die.rolled(before) < bounce <= die.rolled(now):
                sound = "die_settle" if bounce == BOUNCES[-1] else "die_bounce"
                audio.play(sound, volume=1 - BOUNCE_FADE * number, x=x)
        if die.hold and before < die.balanced <= now:
            audio.play("drumroll")
        if before < die.lands <= now and _completes_pair(die, dice):
            audio.play("pair", x=x)


def _completes_pair(die: Die, dice: Sequence[Die]) -> bool:
    first, second = dice_of(die.side, dice)
    return die is second and first.face == second.face
