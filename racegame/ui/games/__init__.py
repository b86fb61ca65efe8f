"""Each game's betting panel, its scene while a round runs, and its result."""
