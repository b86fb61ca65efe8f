"""The three games whose rules and prices never change. A test of those leaves any later game alone."""

CLASSIC_GAMES = ("horse-race", "dice-duel", "tortoise-hare")
