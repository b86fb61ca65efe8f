"""Computer players, for measuring the balance. They see and do only what a player can."""
