"""Lets a test that was written for the server's pages drive the web edition."""

import base64
import fnmatch

import httpx
from playwright.sync_api import Error

from tests.browser.visitor import Visitor
from tests.support.server import Site, eventually

APP = "http://device"
SHOWN = "body:has(#waiting[hidden]) iframe.shown"
IMPORT = "(file) => import(new URL(file, document.querySelector('script[type=module]').src))"
_ANSWER = f"""async ([method, address, headers, body]) => {{
    const {{ answer }} = await ({IMPORT})("engine.js");
    const response = await answer(method, address, headers, Uint8Array.from(atob(body), (c) => c.charCodeAt()));
    const text = Array.from(await response.bytes(), (code) => String.fromCharCode(code)).join("");
    return [response.status, [...response.headers], btoa(text)];
}}"""  # noqa: E501


class FramedPage:
    """Stands for Playwright's page, where the app's page is the frame that the shell shows."""

    def __init__(self, tab, root):
        self.tab, self._root = tab, root

    def __getattr__(self, name):
        if name == "locator" or name.startswith("get_by_"):
            return getattr(self.tab.frame_locator(SHOWN), name)
        return getattr(self.tab, name)

    def _frame(self):
        return self.tab.wait_for_selector(SHOWN, timeout=120_000).content_frame()

    @property
    def url(self):
        self._frame()
        return APP + self.tab.url.partition("#")[2]

    def goto(self, path):
        link = f"{self._root}#{path.removeprefix(APP)}"
        if self.tab.url.startswith(self._root):
            # As a link would, but also afresh if the address is the same.
            travel = "(link) => (history.pushState(null, '', link), dispatchEvent(new Event('popstate')))"  # noqa: E501
            self.tab.evaluate(travel, link)
        else:
            self.tab.goto(link)
        self._frame()

    def reload(self):
        """Only the page, which is much quicker. `tab.reload` also starts the engine again."""
        self.evaluate("void ludotecaHost.reload()")
        self._frame()

    def evaluate(self, script, arg=None):
        return self._frame().evaluate(script, arg)

    def wait_for_function(self, script, **how):
        while True:
            frame = self._frame()
            try:
                return frame.wait_for_function(script, **how)
            except Error:
                self.tab.wait_for_timeout(50)
                if not frame.is_detached():
                    raise

    def wait_for_url(self, pattern):
        eventually(lambda: fnmatch.fnmatch(self.url, pattern))

    def wait_for_selector(self, selector):
        self.locator(selector).first.wait_for()

    def click(self, selector):
        self.locator(selector).first.click()

    def set_input_files(self, selector, files):
        self.locator(selector).set_input_files(files)


class Engine(Site):
    """The app in a tab's worker, as a test's client sees a server."""

    def __init__(self, tab, url):
        self.url = url

        def answer(request):
            body = base64.b64encode(request.read()).decode()
            asked = [request.method, request.url.raw_path.decode(), dict(request.headers), body]
            status, headers, content = tab.evaluate(_ANSWER, asked)
            return httpx.Response(status, headers=headers, content=base64.b64decode(content))

        self.http = httpx.Client(base_url=APP, transport=httpx.MockTransport(answer))


class DeviceVisitor(Visitor):
    def __init__(self, tab, host):
        super().__init__(FramedPage(tab, host.url), Engine(tab, host.url))
        self.tab = tab
        tab.on("console", self._check_log)

    def _check_log(self, message):
        if message.text.startswith(("Traceback", "The snapshot is dropped", "No snapshot")):
            self.faults.append(message.text)

    def _blank_page(self):
        """The shell has the same storage as its pages."""
        return self.tab

    def wait_until_kept(self):
        self.page.goto("/")
        self.page.locator('[data-offline="ready"]').wait_for(timeout=180_000)
