"""What the rest of the program knows of each game: its title, prices, rules in words and transcript."""
