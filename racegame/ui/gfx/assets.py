"""Loads art on another thread, so that the next scene is ready before it is entered."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent import futures
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from racegame.ui.gfx.heap import release_freed_memory
from racegame.ui.gfx.viewport import Viewport

Loaded = TypeVar("Loaded")
Loaded_co = TypeVar("Loaded_co", covariant=True)


class Asset(Protocol[Loaded_co]):
    """A hashable description of something to load for one window size."""

    def load(self, view: Viewport) -> Loaded_co:
        """Read it from disk and scale it for the view. It may be called on any thread."""


AnyAsset: TypeAlias = Asset[Any]


class Chore(NamedTuple):
    """Slow work that is done on the loading thread as if it were art, so that a later scene finds it done.

    The work must keep its own answer, as a cached function or an import does, and change nothing else.
    """

    work: Callable[..., object]
    arguments: tuple[Hashable, ...] = ()

    def load(self, view: Viewport) -> None:
        self.work(*self.arguments)


class Bulky:
    """Marks an asset that is large once it has loaded, but quick to load.

    Decoding a WebP page takes over 20 MB for a moment. So a bulky asset that is only kept for later gives up
    its room while other art loads, and is loaded after it.
    """


class Growing(ABC):
    """Art that takes more room as it is used, and is asked to give some back when the scene changes."""

    @abstractmethod
    def trim(self) -> None:
        """Let go of whatever has not been used since this was last called."""


class Assets:
    """The art that is loaded or loading for one window size.

    It loads one sheet at a time, since a decoded sheet is by far the largest thing in memory.
    """

    def __init__(self, view: Viewport) -> None:
        release_freed_memory()  # before the loading thread exists, and so has a heap of its own
        self.view = view
        self._jobs: dict[AnyAsset, futures.Future[Any]] = {}
        self._in_use: dict[AnyAsset, Any] = {}  # their results, which a frame asks for dozens of times
        self._later: tuple[AnyAsset, ...] = ()
        self._loader = futures.ThreadPoolExecutor(max_workers=1)

    def keep(self, assets: Sequence[AnyAsset], later: Sequence[AnyAsset] = ()) -> None:
        """Start loading these, in order, and forget all others but those for `later`.

        Those stay if they are loaded already, and otherwise wait for `load_the_rest`. See also `Bulky`.
        """
        bulky = [asset for asset in later if isinstance(asset, Bulky)]
        others = [asset for asset in later if not isinstance(asset, Bulky)]
        self._jobs = self._cancel_waiting_jobs()
        wanted = {*assets, *others}
        if all(asset in self._jobs or isinstance(asset, Chore | Bulky) for asset in wanted):
            wanted.update(bulky)
        self._trim_what_was_in_use()
        self._jobs = {asset: job for asset, job in self._jobs.items() if asset in wanted}
        # What is no longer wanted has now been freed, before more is loaded.
        self._later = (*others, *bulky)
        self._start_all(assets)

    def load_the_rest(self) -> None:
        """Start loading what was kept for later."""
        self._start_all(self._later)
        self._later = ()

    def has(self, assets: Iterable[AnyAsset]) -> bool:
        """Whether all of these have finished loading."""
        return all(asset in self._jobs and self._jobs[asset].done() for asset in assets)

    def __getitem__(self, asset: Asset[Loaded]) -> Loaded:
        """Return what was loaded for an asset that is kept, waiting for it if need be."""
        loaded: Loaded | None = self._in_use.get(asset)
        if loaded is None:
            if asset not in self._jobs:
                self.load_the_rest()
            loaded = self._in_use[asset] = self._jobs[asset].result()
        return loaded

    def load_here_too(self) -> None:
        """Load on this thread too, from the back of the queue, when there is nothing else to do."""
        for asset, job in reversed(list(self._jobs.items())):
            if job.cancel():
                self._jobs[asset] = futures.Future()
                self._jobs[asset].set_result(asset.load(self.view))

    def wait(self) -> None:
        """Wait until everything has loaded."""
        self.load_the_rest()
        futures.wait(self._jobs.values())

    def close(self, wait: bool) -> None:
        """Forget everything and stop loading. With `wait`, any sheet that is half loaded is waited for."""
        self._jobs = {}
        self._in_use = {}
        self._later = ()
        self._loader.shutdown(wait, cancel_futures=True)

    def _trim_what_was_in_use(self) -> None:
        for loaded in self._in_use.values():
            if isinstance(loaded, Growing):
                loaded.trim()
        self._in_use = {}

    def _cancel_waiting_jobs(self) -> dict[AnyAsset, futures.Future[Any]]:
        """Returns the others, which are running or done and so cannot be cancelled."""
        return {asset: job for asset, job in self._jobs.items() if not job.cancel()}

    def _start_all(self, assets: Iterable[AnyAsset]) -> None:
        for asset in assets:
            if asset not in self._jobs:
                self._jobs[asset] = self._start(asset)

    def _start(self, asset: Asset[Loaded]) -> futures.Future[Loaded]:
        def load() -> Loaded:
            release_freed_memory()
            return asset.load(self.view)

        return self._loader.submit(load)
