import pytest

from racegame.modes.season import terms
from racegame.modes.season.world import World

DAYS = range(1, terms.CUP_DAY)


@pytest.mark.parametrize("seed", range(5))
def test_a_whisper_lasts_one_day(seed):
    world = World(seed, 1, "kick")
    for day in DAYS:
        changed = [name for name, die in world.dice(day).items() if die != world.usual_dice[name]]
        assert changed == [world.whispered(day)]


@pytest.mark.parametrize("trainer", terms.KINDS)
def test_the_forge_offers_the_trainers_kind_and_no_two_alike(trainer):
    offers = [World(1, 1, trainer).offers(day) for day in DAYS]
    assert all(kinds[0] == trainer and len(set(kinds)) == terms.OFFERS for kinds in offers)
    assert len(set(offers)) > 1
