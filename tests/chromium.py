"""Drives headless Chromium through its DevTools pipe."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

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


@contextmanager
def chromium(profile):
    assert shutil.which("chromium"), "Chromium is not on the PATH. Debian has it in the package chromium."
    command = ["sh", "-c", _WITH_PIPES, "sh", "chromium", *_FLAGS, f"--user-data-dir={profile}"]
    if os.geteuid() == 0:
        command.append("--no-sandbox")  # without which it does not start as root
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Browser(process)
        finally:
            process.terminate()


class Browser:
    def __init__(self, process):
        self.events = []  # that have come in while answers were awaited
        self._process = process
        self._unread = b""

    def call(self, method, session=None, **params):
        request = {"id": 1, "method": method, "params": params, **(session or {})}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while "id" not in (message := self._next_message()):
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def _next_message(self):
        while b"\0" not in self._unread:
            more = self._process.stdout.read1(1 << 20)
            assert more, "Chromium has stopped."
            self._unread += more
        message, self._unread = self._unread.split(b"\0", 1)
        return json.loads(message)


class Tab:
    def __init__(self, browser, **options):
        self.browser = browser
        target = browser.call("Target.createTarget", url="about:blank", **options)
        self.session = browser.call("Target.attachToTarget", **target, flatten=True)

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def evaluate(self, script):
        answer = self.call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def events(self, method):
        own = (event for event in self.browser.events if event.get("sessionId") == self.session["sessionId"])
        return [event["params"] for event in own if event["method"] == method]
