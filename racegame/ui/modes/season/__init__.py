"""Season's scenes. They read a `View`, which has only what the player may know."""
