"""Shows a card that has been read, and lets the host put the reading right before taking it."""
