"""Times the studio in Chromium, from a user's act to the animation frame that shows its picture."""
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from driving import ROOT, Server, launch

# The page's clock is read as the system's, so that a save can be timed across both.
RECORDER = """() => {
    const now = () => performance.timeOrigin + performance.now();
    window.pictures = [];
    addEventListener("pointermove", (event) => { window.moved = performance.timeOrigin + event.timeStamp; }, true);
    new MutationObserver(() => requestAnimationFrame(() => { pictures.push(now()); window.onPicture?.(); }))
        .observe(document.getElementById("picture"), { attributeFilter: ["data-time"] });
}"""
NEXT_PICTURE = "() => new Promise((done) => { window.onPicture = () => done(pictures[0]); if (pictures.length) onPicture(); })"


def after(page, act):
    """When the picture came that this act asked for. The page is at rest first."""
    time.sleep(0.5)
    page.evaluate("pictures = []")
    act()
    return page.evaluate(NEXT_PICTURE)


def scrubs(page, count):
    track = page.locator("#scrubber").bounding_box()
    y = track["y"] + track["height"] / 2
    page.mouse.move(track["x"] + 30, y)
    page.mouse.down()
    for step in range(1, count + 1):
        x = track["x"] + 30 + step * (track["width"] - 60) / count
        yield after(page, lambda: page.mouse.move(x, y)) - page.evaluate("moved")
    page.mouse.up()


def saves(page, script, count):
    text, saved = script.read_text(), []

    def save():
        script.with_suffix(".new").write_text(f"{text}\ncircle(radius: {len(saved) + 1})\n")
        saved.append(time.time() * 1000)
        os.replace(script.with_suffix(".new"), script)
    for _ in range(count):
        yield after(page, save) - saved[-1]


def pictures_a_second(page, seconds):
    page.click("#repeat")
    page.click("#play")
    time.sleep(1)
    page.evaluate("pictures = []")
    time.sleep(seconds)
    shown = page.evaluate("pictures")
    page.click("#play")
    return (len(shown) - 1) / (shown[-1] - shown[0]) * 1000


def main(passes):
    print("\n| the rings in a window of | pixels | scrub, ms | slowest | save, ms | slowest | pictures a second |")
    print("| --- " * 7 + "|")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        script = Path(shutil.copy(ROOT / "examples/rings.shape", folder))
        server = Server(folder, script.name, "--no-open", "--time", "0")
        browser = launch(playwright, "chromium")
        try:
            for width, height in (1280, 720), (1920, 1080):
                page = browser.new_page(viewport={"width": width, "height": height})
                page.goto(server.url)
                page.wait_for_selector("#picture[data-time]")
                page.evaluate(RECORDER)
                times = [list(scrubs(page, 3 * passes)), list(saves(page, script, 3 * passes))]
                figures = [figure(each) for each in times for figure in (statistics.median, max)] + [pictures_a_second(page, passes)]
                size = " × ".join(page.get_attribute("#picture", side) for side in ("width", "height"))
                print(f"| {width} × {height} | {size} | " + " | ".join(f"{figure:.1f}" for figure in figures) + " |", flush=True)
                page.close()
        finally:
            server.stop()


if __name__ == "__main__":
    main(int(sys.argv[1]))
