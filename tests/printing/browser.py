"""Prints papers to PDF with headless Chromium, and reads them back with Poppler.

One browser prints them all, through its DevTools pipe, since to start it takes longer than to print.
"""

import base64
import json
import os
import shutil
import subprocess
from contextlib import contextmanager

MM_PER_INCH = 25.4
SHEETS_MM = {"A4": (210, 297), "Letter": (215.9, 279.4)}

_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-startup-window",
    "--remote-debugging-pipe",
)
_WITH_PIPES = 'exec "$@" 3<&0 4>&1 >&2'  # Chromium reads from descriptor 3, and answers on 4
_UNTIL_LOADED = """
new Promise(done => document.readyState == "complete" ? done() : addEventListener("load", done))
  .then(() => Promise.all([...document.fonts].map(font => font.load()))).then(() => true)
"""


@contextmanager
def chromium(profile):
    missing = [program for program in ("chromium", "pdftotext") if not shutil.which(program)]
    assert not missing, f"Not on the PATH: {missing}. Debian has them in chromium and poppler-utils."
    command = ["sh", "-c", _WITH_PIPES, "sh", "chromium", *_FLAGS, f"--user-data-dir={profile}"]
    if os.geteuid() == 0:
        command.append("--no-sandbox")  # without which it does not start as root
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Tab(process)
        finally:
            process.terminate()


class Tab:
    def __init__(self, process):
        self._process = process
        self._unread = b""
        self._session = {}
        target = self._call("Target.createTarget", url="about:blank", background=True)
        self._session = self._call("Target.attachToTarget", **target, flatten=True)
        self._frame = self._call("Page.getFrameTree")["frameTree"]["frame"]["id"]
        self._call("Emulation.setEmulatedMedia", media="print")

    def open(self, html):
        self._call("Page.setDocumentContent", frameId=self._frame, html=html.decode())
        self.evaluate(_UNTIL_LOADED)

    def evaluate(self, script):
        answer = self._call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"]["value"]

    def print(self, sheet, path, **options):
        """Print as a browser does by default, without backgrounds. To tag the PDF would only take longer."""
        width, height = (mm / MM_PER_INCH for mm in SHEETS_MM[sheet])
        size = {"paperWidth": width, "paperHeight": height}
        answer = self._call("Page.printToPDF", **size, **options, generateTaggedPDF=False)
        path.write_bytes(base64.b64decode(answer["data"]))

    def _call(self, method, **params):
        request = {"id": 1, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while "id" not in (message := self._next_message()):
            pass  # it is an event
        assert "error" not in message, message
        return message["result"]

    def _next_message(self):
        while b"\0" not in self._unread:
            more = self._process.stdout.read1(1 << 20)
            assert more, "Chromium has stopped."
            self._unread += more
        message, self._unread = self._unread.split(b"\0", 1)
        return json.loads(message)


def pages_of(pdf):
    """Return the text of each page, without its spaces, since a name may wrap anywhere."""
    text = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, check=True).stdout.decode()
    return ["".join(page.split()) for page in text.split("\f")[:-1]]
