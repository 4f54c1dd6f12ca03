"""WebKit, the engine of Safari, on a screen of its own and driven through WebDriver."""

import contextlib
import os
import signal
import subprocess

import urllib3

from tests.support.nodes import wait_until
from tests.support.postgres import free_port
from tests.support.programs import need
from tests.web.visitor import MIDDLE_OF

IS_LIT = 'requestAnimationFrame(() => arguments[0](!document.querySelector("[data-resting]")))'
PRESS, RELEASE = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))


class WebKit:
    def __init__(self, url):
        self._url = url
        wait_until(self._is_listening, "WebKit's driver")
        self._url += f"/session/{self._send('/session', {'capabilities': {}})['sessionId']}"

    def _is_listening(self):
        with contextlib.suppress(urllib3.exceptions.HTTPError):
            return urllib3.request("GET", f"{self._url}/status", retries=False)

    def _send(self, path, body):
        answer = urllib3.request("POST", self._url + path, json=body, retries=False, timeout=90)
        assert answer.status == 200, answer.data
        return answer.json()["value"]

    def go(self, address):
        self._send("/url", {"url": address})

    def run(self, script, *arguments):
        return self._send("/execute/sync", {"script": script, "args": arguments})

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.run(script, selector)

    def sees(self, selector, text=""):
        wait_until(lambda: any(text in each for each in self.texts(selector)), selector + text)

    def waits_for(self, selector, count):
        wait_until(lambda: len(self.texts(selector)) == count, f"{count} of {selector}")

    def click(self, selector):
        self._point(self._move_to(selector), PRESS, RELEASE)

    def press(self, selector):
        """A click once no control is resting from the last one."""
        wait_until(lambda: self._send("/execute/async", {"script": IS_LIT, "args": []}), "a rest")
        self.click(selector)

    @contextlib.contextmanager
    def holding(self, selector):
        self._point(self._move_to(selector), PRESS)
        yield
        self._point(RELEASE)

    def drag(self, selector, target):
        self._point(self._move_to(selector), PRESS, self._move_to(target), RELEASE)

    def _move_to(self, selector):
        x, y = self.run(f"return ({MIDDLE_OF})(arguments[0])", selector)
        return {"type": "pointerMove", "x": round(x), "y": round(y)}

    def _point(self, *actions):
        self._send(
            "/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]}
        )


@contextlib.contextmanager
def webkit(folder):
    """Its profile and log stay in `folder`."""
    port = free_port()
    settings = {"HOME": str(folder), "no_proxy": "*", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with contextlib.ExitStack() as stack:

        def start(*command, **options):
            process = subprocess.Popen(command, stderr=log, start_new_session=True, **options)
            stack.enter_context(process)
            stack.callback(os.killpg, process.pid, signal.SIGTERM)
            return process

        log = stack.enter_context((folder / "webkit.log").open("w"))
        screen = start(need("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        settings["DISPLAY"] = f":{int(screen.stdout.readline())}"
        start(need("WebKitWebDriver"), f"--port={port}", env=os.environ | settings)
        yield WebKit(f"http://127.0.0.1:{port}")
