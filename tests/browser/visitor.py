"""Someone at a browser."""

import json
import re

from playwright.sync_api import expect

# However busy the machine is, the page sees 180 ms pass from one tap to the next.
HOLD_CLOCK = """(taps) => {
  const real = (Date.real ??= Date.now);
  const [start, release] = [real(), () => Date.now === held && (Date.now = real)];
  const held = (Date.now = () => Math.min(real(), start + 180));
  addEventListener("click", () => --taps || setTimeout(release), true);
  // A tap may make no click. The wait for one starts when the last finger lifts.
  let lifts = taps;
  addEventListener("pointerup", () => --lifts || setTimeout(release, 3000), true);
}"""


class Visitor:
    def __init__(self, page, server):
        self.page = self.tab = page
        self.server = server
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("request", self._check_host)
        page.on("console", self._check_policy)

    def _check_host(self, request):
        if not request.url.startswith((self.server.url, "blob:")):
            self.faults.append(request.url)

    def _check_policy(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def sit(self, game="oware", seats=("me", "me"), actions="", **more):
        """Go straight to a table that was set up through the API."""
        return self.enter(self.server.open(game, seats, actions, **more))

    def hold(self, kind, name, token, path):
        """Open a page with a token in the browser's storage."""
        kept = [f"ludoteca.{kind}.{name}", json.dumps({"token": token, "at": 0})]
        self._blank_page().evaluate("([key, value]) => localStorage.setItem(key, value)", kept)
        self.page.goto(path)

    def _blank_page(self):
        self.page.goto("/static/logo.svg")
        return self.page

    def enter(self, table):
        self.hold("table", table.id, table.token, f"/tables/{table.id}")
        self.settle()
        return table

    def settle(self, after=-1):
        """Wait until the page rests at a number above `after`, and return that number."""
        resting = """after => {
            const main = document.querySelector("main");
            return main?.ariaBusy === "false" && main.dataset.number > after && main.dataset.number;
        }"""
        return int(self.page.wait_for_function(resting, arg=after, polling=10).json_value())

    def spot(self, name):
        return self.page.locator(f'[data-spot="{name}"]')

    def centre(self, name):
        box = self.spot(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def tap_at(self, control, times=1):
        """With a finger, which comes down again at the same point whatever is then under it."""
        box = control.bounding_box()
        self.page.evaluate(HOLD_CLOCK, times)
        for again in range(times):
            self.page.wait_for_timeout(180 * again)
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press_twice(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        button.click(trial=True)
        self.tap_at(button, times=2)

    def play(self, action):
        """Make an action by tapping, as its name describes it."""
        number = self.settle()
        button = self.page.locator(f'#choices [data-action="{action}"]')
        points = re.findall(r"[a-i]\d", action) or ([action] if len(action) == 1 else [])
        if len(points) == 2 and self.marked("selected") == points[:1]:
            points.pop(0)
        for point in points:
            self.page.mouse.click(*self.centre(point))
        if button.count():
            button.click()
        return self.settle(number)

    def marked(self, shape):
        """The spots that show a shape, once for each time that they do."""
        shapes = self.page.locator(f'#board use[href="#shape-{shape}"]')
        return sorted(shapes.evaluate_all("nodes => nodes.map((node) => node.dataset.at)"))

    def sees(self, words, where="main"):
        expect(self.page.locator(where)).to_contain_text(words)

    def moves(self):
        return self.page.locator("#moves .turn > *").all_text_contents()

    def fits(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= screen.width")
