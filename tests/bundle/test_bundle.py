import os
import re
import subprocess
import sys
import tarfile
import zipfile
from importlib import metadata
from pathlib import Path

import lz4
import numpy
import pygame
import pytest

from racegame import __version__
from racegame.bench import measurements
from racegame.bundle import archive, contents, entry, libraries, licences, sources
from racegame.errors import GameError


@pytest.fixture
def app(tmp_path):
    (tmp_path / "Racegame").mkdir()
    (tmp_path / "Racegame/program").write_bytes(os.urandom(2000))
    return tmp_path / "Racegame"


def test_an_archive_is_named_for_its_system_and_unpacks_to_one_folder(app):
    windows, mac = (archive.pack(app, app.parent, system) for system in ("win32", "darwin"))
    assert windows.name.startswith(f"Racegame-{__version__}-windows-")
    assert mac.name.startswith(f"Racegame-{__version__}-macos-")
    with zipfile.ZipFile(windows) as zipped, tarfile.open(mac) as tar:
        assert zipped.namelist() == ["Racegame/", "Racegame/program"]
        assert tar.getnames() == ["Racegame", "Racegame/program"]


def test_an_archive_that_is_too_large_is_refused_and_not_left_behind(app, monkeypatch):
    monkeypatch.setattr(archive, "LIMIT_BYTES", 1000)
    with pytest.raises(GameError, match="must be under"):
        archive.pack(app, app.parent)
    assert not list(app.parent.glob("Racegame-*"))


def test_all_of_the_game_goes_in_and_none_of_the_tools():
    modules = contents.modules()
    assert {"racegame", "racegame.bench.probes", "racegame.odds.simulate"} <= set(modules)
    assert not [name for name in modules if name.startswith(("racegame.bake", "racegame.bundle"))]


def test_the_templates_of_the_print_pack_go_in():
    templates = {Path(source).name for source, folder in contents.data() if Path(folder).name == "templates"}
    assert {"statement.html", "paper.css"} <= templates


@pytest.mark.skipif(not hasattr(pygame, "IS_CE"), reason="the app is built on pygame-ce")
def test_the_libraries_that_fill_the_print_pack_go_in():
    wanted, _ = contents.packages()
    assert {"jinja2", "markupsafe", "xlsxwriter"} <= set(wanted)


def test_the_licences_are_those_of_what_went_in():
    text = licences.text(
        [
            ("numpy", numpy.__file__, "PYMODULE"),
            ("tarfile", tarfile.__file__, "PYMODULE"),
            ("racegame.errors", sys.modules[GameError.__module__].__file__, "PYMODULE"),
            ("libs/libSDL2_ttf-2-e69aa315.0.so.0", "libSDL2_ttf.so", "BINARY"),
        ]
    )
    assert f"numpy {metadata.version('numpy')}" in text
    for words in (
        "NumPy Developers",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Sam Lantinga",
        "FreeType Project",
    ):
        assert words in text
    assert "msgspec" not in text and "Kokoro" not in text


def test_the_voice_is_credited_and_said_to_be_synthesized():
    text = licences.text([("voice/index.json", str(licences.VOICE_FOLDER / "index.json"), "DATA")])
    for words in ("voice is synthesized", "Kokoro-82M", "bm_george", "Apache License"):
        assert words in text


@pytest.mark.skipif(not hasattr(pygame, "IS_CE"), reason="the app is built with pygame-ce")
def test_each_lgpl_part_of_pygame_has_its_source_release_named():
    package = metadata.distribution("pygame-ce")
    files = [file for file in package.files if libraries.short_name(file.name) in sources.PROJECTS]
    binaries = [(file.name, str(file.locate()), "BINARY") for file in files]
    text = licences.text([("pygame", pygame.__file__, "PYMODULE"), *binaries])
    releases = re.findall(r"^- (\S+) ([\d.]+).*: (https://\S+)$", text, re.MULTILINE)
    assert len(releases) == 1 + len(files)
    assert ("pygame-ce", package.version) in [(name, version) for name, version, _ in releases]
    for _, version, address in releases:
        assert f"{version}.tar." in address


def test_every_library_with_the_lgpl_as_its_notice_has_a_source():
    under_the_lgpl = {name for name, notices in libraries.LIBRARIES.items() if libraries.LGPL in notices}
    assert under_the_lgpl <= sources.PROJECTS.keys()


def test_an_lgpl_library_that_will_not_give_its_version_stops_the_build(tmp_path):
    with pytest.raises(GameError, match=r"libxmp\.so\.4 does not give its version"):
        licences.text([("libxmp.so.4", str(tmp_path / "libxmp.so.4"), "BINARY")])


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("libquadmath-96973f99-934c22de.so.0.0.0", "gcc-4.8.5-44.el7.src.rpm"),
        ("libquadmath-00000000.so.0.0.0", f"libquadmath-00000000.so.0.0.0 for numpy {numpy.__version__}"),
    ],
)
def test_libquadmath_is_named_by_its_build_or_else_by_numpy_s_release(file, words):
    assert words in sources.of_library(Path(file))


@pytest.mark.parametrize("kind", ["BINARY", "DATA", "PYMODULE"])
def test_a_file_with_no_licence_stops_the_build(kind, tmp_path):
    with pytest.raises(GameError, match=r"No licence was found for .*libstranger"):
        licences.text([("libstranger.so.1", str(tmp_path / "libstranger.so.1"), kind)])


@pytest.mark.parametrize("file", ["libwebp-0c3b7151.so.7.2.0", "libwebp-7.dll", "libwebp.7.2.0.dylib"])
def test_a_library_is_known_by_its_name_on_any_system(file):
    assert libraries.notices(file) == [libraries.NOTICES / "webp.txt"]


def test_a_library_that_is_compiled_into_a_package_is_credited():
    assert "Yann Collet" in licences.text([("lz4", lz4.__file__, "PYMODULE")])


def test_every_notice_is_named_and_every_name_has_its_notice():
    named = {name for names in libraries.LIBRARIES.values() for name in names}
    assert {*named, licences.VOICE_NOTICE.stem} == {path.stem for path in libraries.NOTICES.iterdir()}


def test_the_app_answers_the_benchmark_as_python_would(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    program, *words = measurements.command("bare")
    assert subprocess.check_output([program, "-P", Path(entry.__file__), *words]).split() == [b"0"]


@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_programs_that_the_app_starts_do_not_get_its_libraries(original, monkeypatch):
    environment = {"LD_LIBRARY_PATH": "/app"} | ({"LD_LIBRARY_PATH_ORIG": original} if original else {})
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", environment)
        patch.setattr(sys, "platform", "linux")
        entry.restore_environment()
    assert environment.get("LD_LIBRARY_PATH") == original
