import os

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts compiles the game again

import ifaddr
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """A run of the whole suite uses several cores, if pytest-xdist is installed."""
    is_whole_suite = not config.option.file_or_dir and "PYTEST_XDIST_WORKER" not in os.environ
    if is_whole_suite and getattr(config.option, "numprocesses", 0) is None:
        config.option.numprocesses, config.option.maxprocesses = "auto", 4
    return (yield)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test listens where another computer could reach it."""
    monkeypatch.setattr(ifaddr, "get_adapters", list)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's own files."""
    monkeypatch.setenv("RACEGAME_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
