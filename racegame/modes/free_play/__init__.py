"""Free play: one purse, shared by all the games, and the records of what it has won and lost."""
