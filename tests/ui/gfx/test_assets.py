"""Art that is wanted only for later waits its turn, and is never loaded twice."""

import pytest

from racegame.ui.gfx.assets import Assets, Chore
from racegame.ui.gfx.viewport import Viewport


@pytest.fixture
def assets():
    assets = Assets(Viewport((640, 360)))
    yield assets
    assets.close(wait=True)


def test_what_is_for_later_waits_until_it_is_asked_for(assets):
    done = []
    now, later, last = (Chore(done.append, (name,)) for name in ("now", "later", "last"))
    assets.keep([now], later=[later])
    assets.keep([now, last], later=[later])
    assets[last]
    assert done == ["now", "last"]
    assets[later]
    assert done == ["now", "last", "later"]


def test_what_is_for_later_stays_if_it_has_loaded(assets):
    done = []
    kept, dropped = (Chore(done.append, (name,)) for name in ("kept", "dropped"))
    assets.keep([], later=[kept, dropped])
    assets.wait()
    assets.keep([], later=[kept])
    assert assets.has([kept])
    assert not assets.has([dropped])
    assets.wait()
    assert done == ["kept", "dropped"]
