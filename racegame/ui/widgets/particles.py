"""Short-lived sprites that fly on their own: dust, turf, rain, confetti."""

from dataclasses import dataclass

from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import KitFile

EFFECTS = KitFile("course/effects")


@dataclass(slots=True)
class Particle:
    kit: KitFile
    sprite: str
    frames: range
    x: float
    y: float
    life: float  # seconds
    vx: float = 0
    vy: float = 0
    gravity: float = 0
    size: float = 1  # keep to a few values: each is scaled once and remembered
    cycles: float = 1  # times through its frames
    age: float = 0  # negative while it waits to appear


class Particles:
    def __init__(self) -> None:
        self.flying: list[Particle] = []

    def add(self, particle: Particle) -> None:
        self.flying.append(particle)

    def update(self, seconds: float) -> None:
        for particle in self.flying:
            particle.age += seconds
        self.flying = [particle for particle in self.flying if particle.age < particle.life]

    def draw(self, canvas: Canvas) -> None:
        file = kit = None
        for p in self.flying:
            if p.age >= 0:
                if kit is None or p.kit is not file:
                    file, kit = p.kit, canvas.assets[p.kit]
                frame = p.frames[int(p.age / p.life * p.cycles * len(p.frames)) % len(p.frames)]
                picture = kit.picture(p.sprite, frame, p.size)
                canvas.picture(picture, p.x + p.vx * p.age, p.y + (p.vy + p.gravity * p.age / 2) * p.age)
