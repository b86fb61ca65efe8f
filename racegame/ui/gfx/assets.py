"""Loads art on another thread, so that the next scene is ready before it is entered."""

from collections.abc import Iterable
from concurrent import futures
from typing import Any, Protocol, TypeAlias, TypeVar

from racegame.ui.gfx.heap import release_freed_memory
from racegame.ui.gfx.viewport import Viewport

Loaded = TypeVar("Loaded")
Loaded_co = TypeVar("Loaded_co", covariant=True)


class Asset(Protocol[Loaded_co]):
    """A hashable description of something to load for one window size."""

    def load(self, view: Viewport) -> Loaded_co: ...


AnyAsset: TypeAlias = Asset[Any]


class Assets:
    """One sheet at a time, since a decoded sheet is by far the largest thing in memory."""

    def __init__(self, view: Viewport) -> None:
        release_freed_memory()  # before the loading thread exists, and so has a heap of its own
        self.view = view
        self._jobs: dict[AnyAsset, futures.Future[Any]] = {}
        self._loader = futures.ThreadPoolExecutor(1)

    def keep(self, assets: Iterable[AnyAsset]) -> None:
        """Start loading these, in order, and forget all others."""
        wanted = dict.fromkeys(assets)
        begun = {asset: job for asset, job in self._jobs.items() if not job.cancel() and asset in wanted}
        self._jobs = {}  # what is no longer wanted is freed before more is loaded
        self._jobs = {asset: begun.get(asset) or self._start(asset) for asset in wanted}

    def has(self, assets: Iterable[AnyAsset]) -> bool:
        return all(asset in self._jobs and self._jobs[asset].done() for asset in assets)

    def __getitem__(self, asset: Asset[Loaded]) -> Loaded:
        """Waits if it is still loading."""
        loaded: Loaded = self._jobs[asset].result()
        return loaded

    def lend_a_hand(self) -> None:
        """Load on this thread too, from the back of the queue, when there is nothing else to do."""
        for asset, job in reversed(list(self._jobs.items())):
            if job.cancel():
                self._jobs[asset] = futures.Future()
                self._jobs[asset].set_result(asset.load(self.view))

    def wait(self) -> None:
        futures.wait(self._jobs.values())

    def close(self, wait: bool) -> None:
        self._jobs = {}
        self._loader.shutdown(wait, cancel_futures=True)

    def _start(self, asset: Asset[Loaded]) -> futures.Future[Loaded]:
        def load() -> Loaded:
            release_freed_memory()
            return asset.load(self.view)

        return self._loader.submit(load)
