import os
import unittest

from browser import PROGRAM, Browser
from support import CASES, CliTest


@unittest.skipUnless(PROGRAM or os.environ.get("CI"), "needs Chromium; .ci/run installs it")
class Page(CliTest):
    def test_buttons_keys_and_slider_step_through_the_moves_on_a_phone(self):
        name = "<img src=x onerror=alert(1)>.in"
        source = self.file(name, (CASES / "cycle/sample2.in").read_text())
        self.succeeds("explain", "cycle", source, "-o", self.folder / "page.html")
        browser = Browser(self.folder / "profile")
        self.addCleanup(browser.close)
        browser.call("Emulation.setDeviceMetricsOverride", width=340, height=700,
                     deviceScaleFactor=1, mobile=False)
        browser.open(self.folder / "page.html")

        def shows(move):
            titles = browser.value("[...document.querySelectorAll('h2')]"
                                   ".filter(h => h.checkVisibility()).map(h => h.textContent)")
            self.assertEqual([title.split(":")[0] for title in titles], [f"Move {move}"])
            self.assertEqual(browser.value("document.querySelector('input').value"), str(move))

        for action, move in [(lambda: browser.click("previous"), 1),
                             (lambda: browser.click("next"), 2),
                             (lambda: browser.press("ArrowRight", 39), 3),
                             (lambda: browser.click("previous"), 2),
                             (lambda: browser.click("slider", 0.99), 8),
                             (lambda: browser.press("ArrowLeft", 37), 7),
                             (lambda: browser.press("Home", 36), 1)]:
            action()
            shows(move)
        self.assertEqual(browser.value("document.querySelector('h1').innerText"), f"cycle: {name}")
        self.assertLessEqual(browser.value("document.documentElement.scrollWidth"), 340)

        backgrounds = set()
        for scheme in ["light", "dark"]:
            browser.call("Emulation.setEmulatedMedia",
                         features=[{"name": "prefers-color-scheme", "value": scheme}])
            backgrounds.add(browser.value("getComputedStyle(document.body).backgroundColor"))
        self.assertEqual(len(backgrounds), 2)

        complaints = {"Log.entryAdded", "Runtime.exceptionThrown", "Runtime.consoleAPICalled"}
        self.assertEqual([event for event in browser.events if event["method"] in complaints], [])
        loaded = [event["params"]["request"]["url"] for event in browser.events
                  if event["method"] == "Network.requestWillBeSent"]
        self.assertEqual([url for url in loaded if not url.startswith("data:")],
                         [(self.folder / "page.html").as_uri()])
