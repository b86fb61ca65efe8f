"""Where the game keeps its files, and how it writes them whole or not at all."""
