"""Short-lived sprites that fly on their own: dust, turf, rain, confetti."""

from dataclasses import dataclass

from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import Picture
from racegame.ui.gfx.sheets import KitFile

EFFECTS = KitFile("course/effects")


@dataclass(slots=True)
class Particle:
    """One animated sprite that is thrown from (x, y) and pulled by gravity. Its age decides where it is."""

    kit: KitFile  # the file that has its sprite
    sprite: str
    frames: range  # the frames of the sprite that it goes through
    x: float
    y: float
    life: float  # the seconds for which it is shown
    vx: float = 0  # its speed to the right, in stage units a second
    vy: float = 0  # its speed downward at first
    gravity: float = 0  # what is added to that speed each second
    size: float = 1  # keep to a few values: each is scaled once and remembered
    cycles: float = 1  # how many times it goes through its frames in its life
    age: float = 0  # in seconds; negative while it waits to appear
    shown: tuple[int, Picture] | None = None  # its latest frame, kept since most have only one


class Particles:
    """A group of flying sprites, which a scene updates and draws together. Each goes when its life ends."""

    def __init__(self) -> None:
        self.flying: list[Particle] = []

    def add(self, particle: Particle) -> None:
        self.flying.append(particle)

    def update(self, seconds: float) -> None:
        for particle in self.flying:
            particle.age += seconds
        self.flying = [particle for particle in self.flying if particle.age < particle.life]

    def draw(self, canvas: Canvas) -> None:
        placed = []
        for particle in self.flying:
            age = particle.age
            if age < 0:
                continue
            frames = particle.frames
            frame = frames[int(age / particle.life * particle.cycles * len(frames)) % len(frames)]
            if particle.shown is None or particle.shown[0] != frame:
                particle.shown = (
                    frame,
                    canvas.assets[particle.kit].picture(particle.sprite, frame, particle.size),
                )
            x = particle.x + particle.vx * age
            y = particle.y + (particle.vy + particle.gravity * age / 2) * age
            placed.append((particle.shown[1], x, y))
        canvas.pictures(placed)
