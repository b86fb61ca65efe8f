"""The morning in the stable. `scene` has the screen, and each other file draws or words one part of it."""
