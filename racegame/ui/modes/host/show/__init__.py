"""What a hosted night shows to the room, in type that can be read from the back of a hall."""
