"""The dice duel on screen."""
