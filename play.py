#!/usr/bin/env python3
"""Starts Racegame from a checkout, first installing what it needs into a private .venv.

It uses only the standard library, and must run on Python 3.6 in order to say that it is too old.
"""

import contextlib
import hashlib
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

# A Python from before 3.6 stops at the next line, and prints it.
TOO_OLD = f"Racegame needs Python 3.11 or later, from python.org. This is {sys.version.split()[0]}."
OLDEST = (3, 11)
CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLING = "Installing what Racegame needs into .venv. This happens once, and takes about a minute..."
NO_VENV = "Python could not make the .venv folder. " + (
    "On Debian or Ubuntu, run `sudo apt install python3-venv`, and start it again."
    if sys.platform == "linux"
    else "Close any other Racegame, delete that folder, and start it again."
)
NO_PACKAGES = "The packages could not be installed. Check the internet connection, and start it again."
NO_WHEEL = (
    "There is no ready-made {} for this Python on this computer. Install a 64-bit Python from python.org "
    "(the release before the newest, if this is the newest), and start the game with that."
)
# Without a wheel, pip would try to compile these. Not ":all:", since pytweening comes only as source.
COMPILED = ("pygame-ce", "numpy", "msgspec", "lz4", "python-calamine", "regex")
TK_NOTICE = """
import sys, tkinter as tk
window = tk.Tk(className="Racegame")
window.title("Racegame")
window.configure(bg="#14262e", padx=28, pady=14)
look = dict(bg="#14262e", fg="#fbf1d9", justify="left", wraplength="440p")
tk.Label(text="Racegame", font=("Times", 26, "bold"), **look).pack()
tk.Label(text=sys.argv[1], font=("Helvetica", 12), **look).pack(pady=14)
tk.Button(text="Close", command=window.destroy).pack()
window.eval("tk::PlaceWindow . center")
window.mainloop()
"""
MAC_NOTICE = """on run argv
display dialog (item 1 of argv) with title "Racegame" buttons "Close" default button 1
end run"""
WINDOWS_NOTICE = "import ctypes, sys; ctypes.windll.user32.MessageBoxW(None, sys.argv[1], 'Racegame', 0)"
NO_CONSOLE = 0 if sys.stderr else getattr(subprocess, "CREATE_NO_WINDOW", 0)


class SetupFailed(Exception):
    pass


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def has_screen() -> bool:
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def viewers(words: str) -> "Iterator[list[str]]":
    """Commands that might put the words on the screen, best first."""
    yield [sys.executable, "-c", TK_NOTICE, words]
    if os.name == "nt":
        yield [sys.executable, "-c", WINDOWS_NOTICE, words]
    yield ["osascript", "-e", MAC_NOTICE, words]
    yield ["zenity", "--info", "--no-markup", "--title=Racegame", "--width=480", "--text", words]
    yield ["kdialog", "--title", "Racegame", "--msgbox", words]
    yield [
        "xmessage",
        "-center",
        "-title",
        "Racegame",
        "-xrm",
        "*message.wrap: word",
        "-geometry",
        "640x260",
        words,
    ]
    with tempfile.NamedTemporaryFile(prefix="Racegame-", suffix=".txt", delete=False) as page:
        page.write(words.encode(errors="replace"))
    yield ["xdg-open", page.name]


def say(words: str, in_window: bool = False) -> "subprocess.Popen[bytes] | None":
    """Not on standard output, which belongs to the command's result. Returns any window's process."""
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(words, file=sys.stderr, flush=True)
    for command in viewers(words) if in_window else ():
        try:
            viewer = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            if viewer.wait(2) == 0:  # one that cannot work fails at once
                break
        except subprocess.TimeoutExpired:
            return viewer
        except (OSError, ValueError):
            pass
    return None


@contextlib.contextmanager
def turn_to_install() -> "Iterator[tuple[int, ...]]":
    """Waits for any other install. Gives descriptors that keep the lock for a child that outlives us."""
    with (CHECKOUT / "pyproject.toml").open("rb") as file:
        if sys.platform == "win32":
            import msvcrt

            file.seek(1 << 30)  # past the end, since locked bytes cannot be read
            for _ in range(9000):  # a quarter of an hour
                with contextlib.suppress(OSError):
                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                    break
                time.sleep(0.1)
            yield ()
        else:
            import fcntl

            with contextlib.suppress(OSError):  # some network drives have no locks
                fcntl.flock(file, fcntl.LOCK_EX)
            yield (file.fileno(),)


def run(command: "list[str | Path]", lock: "tuple[int, ...]") -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        list(map(str, command)),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        cwd=CHECKOUT,
        pass_fds=lock,
        creationflags=NO_CONSOLE,
    )


def check(done: "subprocess.CompletedProcess[str]", advice: str) -> None:
    if done.returncode:
        lines = [line.strip()[:200] for line in done.stdout.splitlines() if line.strip()]
        causes = [line for line in lines if line.startswith("ERROR")] or lines
        raise SetupFailed("\n".join([advice, "", *causes[-6:]]))


def advice_for(pip_output: str) -> str:
    """Says what to do about a failed install.

    pip reports "no matching distribution" when it is offline too, but then it has retried first.
    """
    missing = re.search(r"No matching distribution found for ([\w-]+)", pip_output)
    is_offline = "Retrying" in pip_output or "Could not fetch URL" in pip_output
    if missing and missing[1] in COMPILED and not is_offline:
        return NO_WHEEL.format(missing[1])
    return NO_PACKAGES


def receipt(extra: str) -> str:
    """It changes whenever the install must be done again."""
    place = os.fsencode(f"{CHECKOUT} {sys.version_info[:2]}")
    return f"{extra}:{hashlib.sha256((CHECKOUT / 'pyproject.toml').read_bytes() + place).hexdigest()}"


def receipts() -> "list[str]":
    try:
        return (VENV / "installed").read_text(errors="replace").split() if PYTHON.exists() else []
    except OSError:
        return []


def install(extra: str, lock: "tuple[int, ...]") -> None:
    """The receipts are away meanwhile: pip trusts half a package, so an interruption means a new start."""
    record, before = VENV / "installed", receipts()
    record.unlink(missing_ok=True)
    if not before or run([PYTHON, "-c", "import pip"], lock).returncode:
        before = []
        check(run([sys.executable, "-m", "venv", "--clear", VENV], lock), NO_VENV)
    project = f".[{extra}]" if extra else "."
    options = ["--disable-pip-version-check", "--only-binary=" + ",".join(COMPILED)]
    done = run([PYTHON, "-m", "pip", "install", *options, "-e", project], lock)
    if done.returncode == 1:  # pip gave up in good order
        record.write_text("\n".join(before))
    check(done, advice_for(done.stdout))
    for link in VENV.rglob("*racegame*.pth"):
        # Python reads it in the locale's encoding, and would not start if that cannot spell the path.
        link.write_text(os.path.relpath(CHECKOUT, link.parent.resolve()), errors="surrogateescape")
    others = [line for line in before if not line.startswith(f"{extra}:")]
    record.write_text("\n".join([*others, receipt(extra)]))


def prepare(extra: str, in_window: bool) -> None:
    if sys.version_info < OLDEST:
        raise SetupFailed(TOO_OLD)
    if not (CHECKOUT / "pyproject.toml").exists():
        raise SetupFailed(
            "play.py is not in the game's folder. Unpack the whole download, and start it there."
        )
    if receipt(extra) in receipts():
        return
    if not os.access(CHECKOUT, os.W_OK):
        raise SetupFailed(f"{CHECKOUT} cannot be written to. Copy it to a folder of your own.")
    notice = say(INSTALLING, in_window)
    try:
        with turn_to_install() as lock:
            if receipt(extra) not in receipts():
                install(extra, lock)
    finally:
        if notice:
            notice.terminate()
            notice.wait()
    say("Installed.")


def launch(module: str, arguments: "list[str]", extra: str = "", may_be_clicked: bool = False) -> int:
    """Run a module in the private environment, and return its exit status."""
    is_watched = may_be_clicked and not arguments and not os.environ.get("CI") and has_screen()
    in_window = is_watched and not has_terminal()
    try:
        try:
            prepare(extra, in_window)
            python = PYTHON.with_name("pythonw.exe") if NO_CONSOLE else PYTHON
            status = subprocess.call([str(python), "-m", module, *arguments])
        except (SetupFailed, OSError) as error:
            notice = say(f"Racegame could not be set up.\n\n{error}", in_window)
            if notice:
                notice.wait()
            status = 1
        if status and is_watched and not in_window:  # a console opened by a double click would vanish unread
            say("\nPress Enter to close.")
            sys.stdin.readline()
    except KeyboardInterrupt:
        return 130
    return status


if __name__ == "__main__":
    sys.exit(launch("racegame", sys.argv[1:], may_be_clicked=True))
