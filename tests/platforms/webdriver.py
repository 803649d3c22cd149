"""Someone at Firefox or WebKit, which Playwright can drive only in builds of its own."""

import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tools.provide import find_geckodriver


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(find_geckodriver(), env=environment))


def webkit(environment):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


class Person:
    """`root` is a server's address, or the web edition's followed by "#"."""

    def __init__(self, driver, root):
        self.driver, self._root = driver, root
        driver.set_window_size(1200, 850)

    def until(self, condition):
        """The page may be replaced at any moment, so a failure is tried again."""

        def in_the_page(driver):
            driver.switch_to.default_content()
            if self._root.endswith("#"):
                shown = "body:has(#waiting[hidden]) iframe.shown"
                driver.switch_to.frame(driver.find_element(By.CSS_SELECTOR, shown))
            return condition()

        return WebDriverWait(self.driver, 60, 0.05, [WebDriverException]).until(in_the_page)

    def go(self, path):
        self.driver.get(self._root + path)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def tap(self, selector):
        def touch():
            target = self.find(selector)
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", target)
            ActionChains(self.driver, duration=0).click(target).perform()
            return True

        self.until(touch)

    def press(self, words):
        path = f"//*[self::button or self::label or self::a][normalize-space()='{words}']"

        def click():
            shown = [
                each for each in self.driver.find_elements(By.XPATH, path) if each.is_displayed()
            ]
            return shown and shown[0].click() is None

        self.until(click)

    def submit(self, selector, words):
        self.until(lambda: self.find(selector).is_displayed())
        self.find(selector).send_keys(words, Keys.ENTER)

    def sees(self, words):
        self.until(lambda: words in self.find("main").get_property("innerText"))

    def table(self, longer_than=-1):
        """The moves and the spots that can be played, once the page rests."""
        script = """
            const all = (selector) => [...document.querySelectorAll(selector)];
            const moves = all("#moves .turn > *").map((move) => move.textContent);
            const rests = all('main[aria-busy="false"][data-number]').length;
            return rests && moves.length > arguments[0] && [moves, all(".spot.live").map((spot) => spot.dataset.spot)];
        """  # noqa: E501
        return self.until(lambda: self.driver.execute_script(script, longer_than))
