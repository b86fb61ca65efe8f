"""A `replace` for msgspec's structs that mypy can check.

msgspec's own takes any keyword with any value. mypy checks the one in `dataclasses` against the fields of
a struct too, so that is the one that it is shown.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["replace"]
