"""Takes the docs' picture of the studio. scripts/docs runs it."""
import io
import sys

from PIL import Image
from playwright.sync_api import sync_playwright

from driving import ROOT, Server, Studio, launch


def main(target):
    server = Server(ROOT / "examples", "rings.shape", "--no-open", "--time", "1.5")
    try:
        with sync_playwright() as playwright:
            page = launch(playwright, "chromium").new_page(viewport={"width": 1440, "height": 760}, color_scheme="dark")
            page.goto(server.url)
            studio = Studio(page, server)
            studio.shows("rings.shape", "--time", "1.5")
            page.focus("#stage")
            studio.press("N")
            page.wait_for_selector("#trail-line[d]:not([d=''])", state="attached")
            page.evaluate("document.activeElement.blur()")
            page.wait_for_timeout(1000)  # for the thumbnails
            Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(target, optimize=True)
    finally:
        server.stop()


if __name__ == "__main__":
    main(sys.argv[1])
