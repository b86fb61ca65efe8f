"""Ways to write a price. Where one cannot be exact, it shows a little less than is paid."""

import math
from typing import Literal, TypeAlias, get_args

from racegame.betting.prices import Price

OddsFormat: TypeAlias = Literal["fractional", "decimal", "american"]
ODDS_FORMATS: tuple[OddsFormat, ...] = get_args(OddsFormat)


def written(price: Price, style: OddsFormat) -> str:
    """Return a price such as "6/4", "2.50" or "+150"."""
    if style == "decimal":
        whole, hundredths = divmod(math.floor(price.multiple * 100), 100)
        return f"{whole}.{hundredths:02}" if whole < 100 else str(whole)
    if style == "american":
        profit = price.multiple - 1
        return f"+{math.floor(profit * 100)}" if profit >= 1 else f"−{math.ceil(100 / profit)}"
    return str(price)
