"""Where the tests find the checkout and the samples of released formats."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
SAMPLES = CHECKOUT / "tests" / "samples"
