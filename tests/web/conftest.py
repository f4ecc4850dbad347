import os
import shutil
from contextlib import AsyncExitStack
from pathlib import Path
from time import time

import pytest
from playwright.sync_api import sync_playwright

from mysterium_adapters.hub import Hub
from mysterium_adapters.server import serving
from mysterium_adapters.web.adapter import WebAdapter
from mysterium_service.settings import Settings
from tests.harness.servers import RedisServer
from tests.harness.service import Service, free_port
from tests.standins.web import Browsers

# The address bar's popups cost a second of CPU for each page. Our list replaces Playwright's, so
# the rest keep what it relies on: no held paint, upgraded address or call home.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,DestroyProfileOnBrowserClose,MediaRouter,OptimizationHints,"
    "LensOverlay,Translate"
)


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """One service for all tests, each of which plays in a room of its own."""
    with Service(tmp_path_factory.mktemp("web"), MYSTERIUM_RATE_FACTOR=1000) as service:
        service.start()
        yield service


@pytest.fixture
def service(running):
    logged = len(running.log)
    yield running
    assert "Traceback" not in running.log[logged:]


@pytest.fixture
def web(service):
    with Browsers(service.url) as web:
        yield web


@pytest.fixture(scope="module")
def chromium():
    """The shell has no window around its pages, so it is lighter."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        there = chromium or Path(playwright.chromium.executable_path).exists()
        if not there and not os.environ.get("CI"):
            pytest.skip("Chromium is not installed; `uv run playwright install chromium` gets it")
        yield playwright.chromium.launch(
            executable_path=chromium, args=[f"--disable-features={UNWANTED}"]
        )


@pytest.fixture(scope="module")
def shared_redis():
    with RedisServer() as server:
        yield server


@pytest.fixture
def serve(database, shared_redis, caplog):
    """Starts the adapter in this process, with no worker, so commands stay in the journal."""
    started = []

    def serve(origin=None, clock=time, port=None, **settings):
        port = port or free_port()
        settings = Settings(_env_file=None, host="127.0.0.1", port=port, **settings)
        web, stack = Browsers(f"http://127.0.0.1:{port}", origin).__enter__(), AsyncExitStack()
        started.append((web, stack))
        hub = Hub(settings, database, shared_redis.url, clock)
        web.run(stack.enter_async_context(serving(hub, [WebAdapter(hub)])))
        return web

    yield serve
    for web, stack in started:
        web.run(stack.aclose())
        web.__exit__()
    assert [r.message for r in caplog.get_records("call") if r.levelname == "ERROR"] == []
