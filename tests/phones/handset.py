"""A phone, as headless Chromium with a small touch screen and storage of its own."""

import base64
import json
import time

from tests.chromium import Tab

UPRIGHT = (320, 568)
SIDEWAYS = (568, 320)
LARGE = (412, 915)
PATIENCE_SECONDS = 30
SETTLING_SECONDS = 0.45  # for which the page ignores taps on a new screen

# Lists what is wider than the screen, cut short, or too small for a finger.
_MISFITS = """
[...document.querySelectorAll("#app *")].flatMap((each) => {
  const box = each.getBoundingClientRect();
  if (!box.width || each.closest("svg, .backers, .verdict")) return [];
  const name = `${each.tagName} ${each.id} ${each.textContent.slice(0, 30)}`;
  const faults = [];
  if (box.left < -0.5 || box.right > innerWidth + 0.5) faults.push(`${name} is off the screen`);
  if (each.matches("button, input") && Math.min(box.width, box.height) < 43.5)
    faults.push(`${name} is small`);
  if (each.matches("button:not(.card), b") && each.scrollWidth > each.clientWidth + 1 && each.clientWidth)
    faults.push(`${name} is cut short`);
  return faults;
})
"""


class Handset(Tab):
    def __init__(self, browser, size=UPRIGHT, meanwhile=lambda: None, context=None):
        """`meanwhile` is called over and over while it waits, so that a game in this process can run."""
        self.context = context or browser.call("Target.createBrowserContext")
        super().__init__(browser, **self.context, newWindow=True)
        self._meanwhile = meanwhile
        self._last_screen = None
        self._settled_at = 0
        for domain in ("Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.turn(size)

    def turn(self, size):
        width, height = size
        self.call(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=2, mobile=True
        )

    def open(self, link):
        self.call("Page.navigate", url=link)
        self._last_screen = None

    def reload(self):
        self.evaluate("window.isOld = true")
        self.call("Page.reload")
        self.wait_until(lambda: not self.evaluate("window.isOld") and self.screen not in (None, "connecting"))
        self._last_screen = None

    @property
    def screen(self):
        screen = self.evaluate('document.getElementById("app")?.dataset.screen')
        if screen != self._last_screen:
            self._last_screen = screen
            self._settled_at = time.monotonic() + SETTLING_SECONDS
        return screen

    @property
    def text(self):
        return self.evaluate("document.body?.innerText") or ""

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"still waiting on {self.screen}: {self.text!r}"
            self._meanwhile()
            time.sleep(0.01)

    def wait_for(self, words):
        self.wait_until(lambda: words.lower() in self.text.lower())

    def tap(self, selector, times=1):
        found = f"document.querySelector({json.dumps(selector)})"
        self.wait_until(lambda: self.evaluate(f"Boolean({found})"))
        self.wait_until(lambda: self.screen and time.monotonic() > self._settled_at)
        x, y = self.evaluate(
            f"""{found}.scrollIntoView({{block: "nearest"}});
            (({{x, y, width, height}}) => [x + width / 2, y + height / 2])({found}.getBoundingClientRect())"""
        )
        for kind in ("mousePressed", "mouseReleased") * times:
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def fill_in(self, field, text):
        self.tap(field)
        self.evaluate(f"document.querySelector({json.dumps(field)}).select()")
        self.call("Input.insertText", text=text)
        self.tap("form button")

    def join(self, link, name):
        self.open(link)
        self.fill_in("#name", name)
        self.wait_until(lambda: self.screen != "door")

    def is_in_sight(self, selector):
        """Whether an element is above the footer while the page is scrolled to its top."""
        return self.evaluate(
            f"""document.querySelector("main").scrollTo(0, 0);
            document.querySelector({json.dumps(selector)}).getBoundingClientRect().bottom
              <= document.querySelector("footer").getBoundingClientRect().top + 4"""
        )

    def misfits(self):
        self.evaluate("document.fonts.ready.then(() => true)")
        return self.evaluate(_MISFITS)

    def complaints(self):
        """Return the page's errors, but for a socket that could not be opened."""
        logged = [event["entry"] for event in self.events("Log.entryAdded")]
        errors = [entry["text"] for entry in logged if entry["level"] == "error"]
        return [
            *self.events("Runtime.exceptionThrown"),
            *(text for text in errors if "WebSocket" not in text),
        ]

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
