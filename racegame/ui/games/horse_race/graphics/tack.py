"""The tack that a ridden horse wears, hung in a column, with what each piece added to the last move."""

from racegame.ui.gfx.sheets import KitFile

RIDING_ART = KitFile("season/tack", ("order",))
