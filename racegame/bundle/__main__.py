"""Build the stand-alone app for this system, as one archive."""

import argparse
import importlib.util
import shutil
import sys
import tempfile
from pathlib import Path

from racegame.bundle import CHECKOUT, NAME, archive, licences
from racegame.errors import GameError


def build(into: Path) -> Path:
    """Build the app, and return the path of its archive in that folder."""
    if not importlib.util.find_spec("PyInstaller"):
        raise GameError('PyInstaller is missing. Run: pip install -e ".[bundle]"')
    from PyInstaller.__main__ import run

    into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        spec = Path(scratch, "app.spec")
        built = Path(scratch, "dist")
        spec.write_text("from racegame.bundle.recipe import freeze\nfreeze(workpath)\n", encoding="utf-8")
        run([str(spec), "--log-level=WARN", f"--workpath={scratch}", f"--distpath={built}"])
        folder = built / NAME
        if sys.platform == "darwin":  # the .app holds its own copy of all that is in the folder
            shutil.rmtree(folder)
            folder.mkdir()
            shutil.move(built / f"{NAME}.app", folder)
        shutil.copy(Path(scratch, spec.stem, licences.FILE), folder)
        return archive.pack(folder, into)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m racegame.bundle", description=__doc__)
    parser.add_argument("--into", type=Path, default=CHECKOUT / "dist", help="a folder (default: dist)")
    try:
        path = build(parser.parse_args().into)
    except (GameError, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")
    print(f"{path} ({path.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    main()
