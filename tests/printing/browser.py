"""Prints papers to PDF with headless Chromium, and reads them back with Poppler.

One browser prints them all, through its DevTools pipe, since to start it takes longer than to print.
"""

import base64
import shutil
import subprocess
from contextlib import contextmanager

from tests import chromium as driver

MM_PER_INCH = 25.4
SHEETS_MM = {"A4": (210, 297), "Letter": (215.9, 279.4)}

_UNTIL_LOADED = """
new Promise(done => document.readyState == "complete" ? done() : addEventListener("load", done))
  .then(() => Promise.all([...document.fonts].map(font => font.load()))).then(() => true)
"""


@contextmanager
def chromium(profile):
    assert shutil.which("pdftotext"), "pdftotext is not on the PATH. Debian has it in poppler-utils."
    with driver.chromium(profile) as browser:
        yield Tab(browser)


class Tab(driver.Tab):
    def __init__(self, browser):
        super().__init__(browser, background=True)
        self._frame = self.call("Page.getFrameTree")["frameTree"]["frame"]["id"]
        self.call("Emulation.setEmulatedMedia", media="print")

    def open(self, html):
        self.call("Page.setDocumentContent", frameId=self._frame, html=html.decode())
        self.evaluate(_UNTIL_LOADED)

    def print(self, sheet, path, **options):
        """Print as a browser does by default, without backgrounds. To tag the PDF would only take longer."""
        width, height = (mm / MM_PER_INCH for mm in SHEETS_MM[sheet])
        size = {"paperWidth": width, "paperHeight": height}
        answer = self.call("Page.printToPDF", **size, **options, generateTaggedPDF=False)
        path.write_bytes(base64.b64decode(answer["data"]))


def pages_of(pdf):
    """Return the text of each page, without its spaces, since a name may wrap anywhere."""
    text = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, check=True).stdout.decode()
    return ["".join(page.split()) for page in text.split("\f")[:-1]]
