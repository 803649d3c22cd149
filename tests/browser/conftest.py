import random

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import Visitor
from tests.support.sounds import wav
from tools.provide import find_chromium

PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def chromium():
    path = find_chromium()
    assert path, "Chromium is missing: run make test, which installs it"
    return path


@pytest.fixture(scope="module")
def browser(chromium, tmp_path_factory):
    noise = tmp_path_factory.mktemp("microphone") / "noise.wav"
    noise.write_bytes(wav(random.Random(1).randbytes(16_000)))
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        flags += [
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
            f"--use-file-for-fake-audio-capture={noise}",
        ]
        # A name other than localhost is not a secure context, like a teacher's address.
        flags.append("--host-resolver-rules=MAP class.test 127.0.0.1")
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def server(real_server):
    return real_server


@pytest.fixture
def visit(browser, server):
    """Opens a browser window. The test fails on a script's error or a request to another host."""
    visitors = []

    def open_window(phone=False, at=server, **settings):
        settings = {"locale": "en-GB", "reduced_motion": "reduce", **settings}
        context = browser.new_context(base_url=at.url, **(PHONE if phone else DESKTOP), **settings)
        visitors.append(Visitor(context.new_page(), at))
        return visitors[-1]

    yield open_window
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.faults == []
