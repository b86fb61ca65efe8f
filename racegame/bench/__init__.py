"""The measurements behind `racegame bench`."""
