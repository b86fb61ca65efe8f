"""What the art looks like and where it stands, as plain data that both `bake` and `ui` read."""
