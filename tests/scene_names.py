"""Names for what is on screen that tell one mode's horse race from another's."""

from racegame.ui.games.horse_race.scene import HorseScene


def shown_name(scene):
    """Return the name of a scene's class, or of its overlay's if it is the horse race."""
    return type(scene.overlay if isinstance(scene, HorseScene) else scene).__name__
