"""Loads art on other threads, so that the next scene is ready before it is entered."""

from collections.abc import Iterable, Sequence
from concurrent import futures
from typing import Any, Protocol, TypeAlias, TypeVar

from racegame.ui.view import View

Loaded = TypeVar("Loaded")
Loaded_co = TypeVar("Loaded_co", covariant=True)


class Asset(Protocol[Loaded_co]):
    """A hashable description of something to load for one window size."""

    def load(self, view: View) -> Loaded_co: ...


AnyAsset: TypeAlias = Asset[Any]


class Assets:
    """What a scene needs has a thread of its own, so it never queues behind what is only wanted."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._jobs: dict[AnyAsset, futures.Future[Any]] = {}
        self._urgent, self._patient = futures.ThreadPoolExecutor(1), futures.ThreadPoolExecutor(1)

    def keep(self, needs: Sequence[AnyAsset], wants: Sequence[AnyAsset] = ()) -> None:
        """Start loading these, in order, and forget all others."""
        begun = {asset: job for asset, job in self._jobs.items() if not job.cancel()}
        self._jobs = {}
        for assets, thread in ((needs, self._urgent), (wants, self._patient)):
            for asset in assets:
                if asset not in self._jobs:
                    self._jobs[asset] = begun.get(asset) or thread.submit(asset.load, self.view)

    def has(self, assets: Iterable[AnyAsset]) -> bool:
        return all(asset in self._jobs and self._jobs[asset].done() for asset in assets)

    def __getitem__(self, asset: Asset[Loaded]) -> Loaded:
        """Waits if it is still loading."""
        loaded: Loaded = self._jobs[asset].result()
        return loaded

    def wait(self) -> None:
        futures.wait(self._jobs.values())

    def close(self, wait: bool) -> None:
        self._jobs = {}
        for thread in (self._urgent, self._patient):
            thread.shutdown(wait, cancel_futures=True)
