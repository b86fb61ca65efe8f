"""Builds the stand-alone app from a checkout. The game never imports it, and the wheel leaves it out."""

from pathlib import Path

NAME = "Racegame"
CHECKOUT = Path(__file__).resolve().parents[2]
