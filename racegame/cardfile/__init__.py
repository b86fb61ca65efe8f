"""The card of a Race Night, and how it is read from what a host has saved or pasted."""
