"""Pixels: loading sprites, setting type, and drawing in stage units at any window size."""
