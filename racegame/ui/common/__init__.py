"""What the games and modes build on: the base scenes, the dialogs and the base director."""
