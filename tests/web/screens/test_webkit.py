"""The layout in WebKit, the engine of every browser on an iPhone."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.harness.service import program
from tests.standins.viewer import until
from tests.web.screens.phone import LAYOUT

_STILL = """const ending = document.getAnimations()
    .filter(({effect}) => effect.getTiming().iterations === 1).map(({finished}) => finished);
Promise.allSettled([document.fonts.ready, ...ending])
    .then(() => requestAnimationFrame(arguments[0]))"""


@pytest.fixture
def webkit():
    driver, screen = program("WebKitWebDriver"), [program("Xvfb"), "-displayfd", "1"]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(options, Service(driver, env=env)) as browser:
                browser.set_window_size(390, 702)  # Its toolbar keeps it a little wider.
                yield browser
        finally:
            display.terminate()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium, of its own call
def test_the_screens_fit_in_webkit_too(webkit, service):
    def find(selector):
        # A search fails if the page is left meanwhile.
        waiting = WebDriverWait(webkit, 30, 0.05, ignored_exceptions=[WebDriverException])
        return waiting.until(lambda _: webkit.find_element(By.CSS_SELECTOR, selector))

    def tap(selector):
        target = find(f"{selector}:not([aria-disabled])")
        until(lambda: webkit.execute_script("return !document.querySelector('[data-settling]')"))
        target.click()

    def faults(screen):
        find(screen)
        webkit.execute_async_script(_STILL)
        return webkit.execute_script(f"return ({LAYOUT})().faults")

    webkit.get(service.url)
    tap('[value="hard"]')
    tap('[value="solo"]')
    assert faults("#left [data-card]") == []
    tap("#tray .card")
    tap("#right > .card")
    assert faults("#viewer[open]") == []
    tap("#viewer .primary")
    tap("#actions > :last-child")
    assert faults('[data-screen="answer"]') == []
    tap("#actions > :first-child")
    tap("#menu-button")
    assert faults("#sheet[open]") == []
    tap("#sheet .grave")
    tap("#sheet .danger")
    assert faults('[data-screen="solutions"]') == []

    for door, screen in (("solo ghost", "ghost"), ("new", "lobby")):
        webkit.get(service.url)
        find("#name").send_keys("Ann")
        tap(f'[value="{door}"]')
        assert faults(f'[data-screen="{screen}"]') == []
