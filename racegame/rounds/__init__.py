"""One round of any game: playing it, pacing it, pricing it in running, and its code."""
