"""A tally of simulated seasons, as JSON and as tables."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from racegame.modes.season import terms
from racegame.modes.season.tally import LATE_DAYS, Tally
from racegame.modes.season.twists import TWIST_NAMES
from racegame.sim.tack import PIECES

RESULTS = ("won", "lost", "broke")
DIGITS = 4  # of a share or a chance in JSON

# What the report calls each, by the name that the tally has.
_TWISTS: dict[str, str] = {twist: twist for twist in TWIST_NAMES}
_TRAINERS = {kind: terms.FACE_NAMES[kind].lower() for kind in terms.TRAINERS}


def fields(tally: Tally, is_ridden: bool) -> dict[str, Any]:
    """Return the report's JSON. A share of nothing is null."""
    report: dict[str, Any] = {
        "counts": {result: tally.results[result] for result in RESULTS},
        "means": _means(tally),
    }
    if is_ridden:
        report["late_group_chance"] = _share(tally.late_chances, tally.late_days)
        report["twists"] = _wins(tally.by_twist, _TWISTS)
        report["trainers"] = _wins(tally.by_trainer, _TRAINERS)
        report["tack"] = {
            piece: {
                "offered": tally.offered[piece],
                "bought": tally.bought[piece],
                "bought_share": _share(tally.bought[piece], tally.offered[piece]),
                "winning_builds": tally.worn_by_winners[piece],
                "winning_share": _share(tally.worn_by_winners[piece], tally.results["won"]),
            }
            for piece in PIECES
        }
    return report


def lines(tally: Tally, is_ridden: bool) -> Iterator[str]:
    """Yield the report's text, which is empty if no season was finished."""
    if not tally.seasons:
        return
    yield f"{'Result':<8}{'Count':>10}{'Share':>9}{'Error':>8}"
    for result in RESULTS:
        count = tally.results[result]
        yield f"{result:<8}{count:>10,}{_share_and_error(count, tally.seasons)}"
    days, faces, cents = _means(tally).values()
    bets = f"{cents / 100:+z.0f} dollars from bets before the Cup"
    yield f"On average: {days:.1f} days, {faces:.1f} faces forged, {bets}."
    yield "The error is one standard error of the share."
    if is_ridden:
        late = f"days {LATE_DAYS[0]} to {LATE_DAYS[-1]}"
        chance = _percent(tally.late_chances, tally.late_days)
        yield f"Mean chance to win the Group race on {late}, on the steady order: {chance}"
        yield from _wins_table("Twist", _wins(tally.by_twist, _TWISTS))
        yield from _wins_table("Trainer", _wins(tally.by_trainer, _TRAINERS))
        yield from _tack_table(tally)


def _means(tally: Tally) -> dict[str, float]:
    if not tally.seasons:
        return {}
    totals = {"days": tally.days, "faces": tally.faces, "bets_cents": tally.bets_cents}
    return {name: round(total / tally.seasons, 2) for name, total in totals.items()}


def _wins(results: Counter[tuple[str, str]], names: dict[str, str]) -> dict[str, dict[str, int]]:
    return {
        name: {"seasons": sum(results[key, result] for result in RESULTS), "won": results[key, "won"]}
        for key, name in names.items()
    }


def _wins_table(heading: str, wins: dict[str, dict[str, int]]) -> Iterator[str]:
    yield ""
    yield f"{heading:<8}{'Seasons':>10}{'Won':>9}{'Error':>8}"
    for name, row in wins.items():
        if row["seasons"]:
            yield f"{name:<8}{row['seasons']:>10,}{_share_and_error(row['won'], row['seasons'])}"


def _tack_table(tally: Tally) -> Iterator[str]:
    yield ""
    yield f"{'Piece':<16}{'Offered':>10}{'Bought':>9}{'In winning builds':>20}"
    for piece in PIECES:
        bought = _percent(tally.bought[piece], tally.offered[piece])
        winning = _percent(tally.worn_by_winners[piece], tally.results["won"])
        yield f"{piece:<16}{tally.offered[piece]:>10,}{bought:>9}{winning:>20}"


def _share_and_error(count: int, total: int) -> str:
    share = count / total
    return f"{share:>9.1%}{math.sqrt(share * (1 - share) / total):>8.1%}"


def _share(part: float, whole: int) -> float | None:
    return round(part / whole, DIGITS) if whole else None


def _percent(part: float, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "-"
