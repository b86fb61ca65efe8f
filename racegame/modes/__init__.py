"""Ways to play. Each owns its purses and its save, and plays its rounds through `Round`."""
