"""The garbage collector is spared the program's code, and still frees what comes after it."""

import gc
import weakref

import pytest

from racegame.ui.shell.collector import Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    collector = Collector()
    yield collector
    collector.hide_nothing()


def test_what_is_made_after_the_last_import_is_still_collected(collector):
    collector.hide_new_code()
    cycle = Cycle()
    watched = weakref.ref(cycle)
    collector.hide_new_code()
    del cycle
    gc.collect()
    assert watched() is None


def test_a_hidden_cycle_is_freed_only_by_collecting_everything(collector):
    cycle = Cycle()
    watched = weakref.ref(cycle)
    collector.hide_new_code()
    del cycle
    gc.collect()
    assert watched() is not None
    collector.collect_everything()
    assert watched() is None
