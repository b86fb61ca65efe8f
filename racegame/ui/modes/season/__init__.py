"""Season's scenes. They read a `SeasonView`, which has only what the player may know."""
