"""A headless Chromium that makes no requests of its own."""

import os
import shutil
import sys
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def chromium():
    "The browser that `$CHROMIUM` names, or `chromium` or `google-chrome` on the PATH."
    if not (program := os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")):
        sys.exit("Install Chromium, or name its program in CHROMIUM.")
    with sync_playwright() as driver, closing(driver.chromium.launch(executable_path=program, args=OFFLINE)) as browser:
        yield browser
