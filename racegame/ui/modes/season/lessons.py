"""What a trainer teaches in a first season. `coach.py` decides when, and fills in the braces."""

from typing import Literal, TypeAlias

Lesson: TypeAlias = Literal[
    "forge", "enter", "tack", "rise", "placing", "cup_field", "whisper", "star", "no_bet", "stable_bill"
]

# Every trainer teaches in the same plain words, and only in a player's first season.
LESSONS: dict[Lesson, str] = {
    "forge": "Each turn, one of these {faces} faces adds to our two dice. Point at a new one in the forge.",
    "enter": "When you are ready, enter a race. The richer the prizes, the better the rivals.",
    "tack": "Tack bends the rules for us, and we can wear {hooks} pieces. Point at one to see how.",
    "rise": "Each thing we buy adds {rise} to the cost of all the rest, for the whole season.",
    "placing": "With {piece}, it matters where a face goes. Pick one up, and try it in a few places.",
    "cup_field": "Have a look at the Gold Cup’s field. Those are the dice that ours must beat.",
    "whisper": "One rival here has {bursts} secret Bursts. Win a dice duel to learn which, before the "
    "bookmaker does.",
    "star": "A starred price pays more than its chance deserves, so it gains on average. Click one "
    "to bet, or just start.",
    "no_bet": "You need not bet, and no price is in our favour. Start the race, and be ready to give orders.",
    "stable_bill": "The stable bill grows daily. Tomorrow it is {bill}.",
}
