"""The picture, time, the controls and exporting."""
import io
import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect

from driving import ROOT, SHAPE, eventually

BOTH = pytest.mark.parametrize("browser", ["chromium", "firefox"])
RINGS = (ROOT / "examples/rings.shape").read_text()
RUNNER = """scene(width: 400, height: 400, duration: 4s, fps: 10, background: white)
marker("half", at: 2s)
sequence {
    segment(1s) { star(radius: 20) }
    segment(3s) { polygon(3, radius: 20) }
}
circle(radius: 8).position(100 * t, 50)
"""
KNOBS = """/// How <b>large</b> it is.
param size = 40 in 10...100
param tint = #FF000080  // stays
param filled = true
param side = .left in [.left, .right]
param words = "hi"
param wait = 300ms
param turn = 0.25turn
param place = (10, 20)
scene(width: 400, height: 400, background: white)
star(radius: size).fill(filled ? tint : blue).rotate(turn).offset(place + (side == .left ? -50 : 50, wait * 10))
text(words)
"""


def frame(studio):
    return int(studio.page.text_content("#frame-number").split()[1])


@BOTH
def test_scrubbing_shows_what_render_draws(visit, browser):
    studio = visit(RINGS, browser=browser)
    studio.shows("a.shape", "--time", 0)
    box = studio.page.locator("#strip").bounding_box()
    studio.drag((box["x"] + 100, box["y"] + 20), (box["width"] / 2 - 100, 0))
    assert frame(studio) == 180
    studio.shows("a.shape", "--time", 3)


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_the_screen_has_the_renderers_pixels_at_any_density_and_zoom(visit, density):
    studio = visit(RUNNER, device_scale_factor=density)
    studio.press("1")
    eventually(lambda: studio.picture().width, 400 * density)
    studio.shows("a.shape", "--time", 0)
    studio.press(*"++++++")
    whole = studio.server.render("a.shape", "--scale", 8 * density)
    stage = studio.page.locator("#stage").bounding_box()
    eventually(lambda: abs(studio.picture().width - stage["width"] * density) <= 1, True)
    dark = lambda picture: sum(255 - level for level in picture.convert("L").tobytes())
    star = whole.crop([side * 8 * density for side in (170, 170, 230, 230)])
    eventually(lambda: abs(dark(studio.picture()) / dark(star) - 1) < 0.001, True)
    grey = lambda picture: sum(0 < level < 255 for level in picture.convert("L").tobytes())
    inside = {"x": stage["x"] + 9, "y": stage["y"] + 9, "width": stage["width"] - 18, "height": stage["height"] - 18}
    assert grey(Image.open(io.BytesIO(studio.page.screenshot(clip=inside)))) == pytest.approx(grey(star), rel=0.05)


def test_dragging_the_background_pans(visit):
    studio = visit(RUNNER)
    studio.shows("a.shape")
    # They come after the picture, and take some of the stage's height.
    expect(studio.page.locator("#segments > *")).to_have_count(2)
    studio.shows("a.shape")
    before = studio.at(0, 0)
    studio.drag(studio.at(300, 300), (20, -10))
    eventually(lambda: studio.at(0, 0), (before[0] + 20, before[1] - 10))
    studio.press("f")
    eventually(lambda: studio.at(0, 0), before)


@BOTH
def test_the_keys_of_show_move_in_time(visit, browser):
    studio = visit(RUNNER, browser=browser)
    studio.shows("a.shape")
    for key, expected in [("ArrowRight", 1), (".", 2), (",", 1), ("ArrowUp", 11), ("Shift+ArrowRight", 21), ("ArrowDown", 11),
                          ("ArrowLeft", 10), ("End", 39), ("0", 0), ("End", 39), ("Home", 0)]:
        studio.press(key)
        assert frame(studio) == expected, key
    studio.press("Space")
    eventually(lambda: frame(studio) > 2, True)
    studio.press("Space")
    studio.shows("a.shape", "--frames", frame(studio))


def test_playing_follows_the_clock_within_the_loop_range(visit):
    studio = visit(RUNNER)
    studio.shows("a.shape")
    studio.page.clock.install(time=0)
    studio.page.clock.pause_at(10_000)
    studio.press("ArrowUp", "i", "ArrowUp", "o", "Space")
    for milliseconds, speed, expected in [(570, "1", 15), (400, "2", 12), (2000, "0.25", 17)]:
        studio.page.select_option("#speed", speed)
        studio.page.clock.run_for(milliseconds)
        assert frame(studio) == expected


def test_a_scene_that_plays_once_stops_on_its_end(visit):
    studio = visit(RUNNER.replace("duration: 4s", "duration: 0.5s, loop: false"), arguments=["a.shape"])
    eventually(lambda: (studio.page.input_value("#clock"), studio.page.get_attribute("#play", "aria-label")), ("0.50", "Play"))
    studio.shows("a.shape", "--time", 0.5)


def test_the_track_has_thumbnails_markers_and_segments(visit):
    studio = visit(RUNNER)
    expect(studio.page.locator(".segment")).to_have_text(["star(radius: 20)", "polygon(3, radius: 20)"])
    pictures = studio.page.evaluate("[...document.querySelectorAll('#strip canvas')].map(canvas => canvas.toDataURL())")
    assert len(set(pictures)) == len(pictures) > 10
    studio.page.click(".marker")
    studio.shows("a.shape", "--time", "half")
    studio.page.locator(".segment").last.click(modifiers=["Shift"])
    assert frame(studio) == 10
    expect(studio.page.locator("#whole")).to_contain_text("10–39")


def test_onion_skin_and_the_path_show_other_times(visit):
    studio = visit(RUNNER, arguments=["a.shape", "--time", "half"])
    studio.shows("a.shape", "--time", 2)
    studio.page.mouse.click(*studio.at(200, 50))
    expect(studio.page.locator("#trail-line[d*=L]")).to_be_attached()
    line, stage = (studio.page.locator(name).evaluate("path => path.getBoundingClientRect().toJSON()") for name in ("#trail-line", "#picture"))
    assert line["height"] < 3 and line["width"] == pytest.approx(stage["width"] * 390 / 400, abs=3)
    studio.press("g")
    expect(studio.page.locator("#skin")).to_be_visible()
    alphas = studio.page.evaluate("""[165, 235, 250].map(x =>
        skin.getContext('2d').getImageData(x / 400 * skin.width, 50 / 400 * skin.width, 1, 1).data[3])""")
    assert alphas[0] > 0 and alphas[1] > 0 and alphas[2] == 0


@BOTH
def test_controls_change_the_picture_and_become_the_defaults(visit, browser):
    studio = visit(KNOBS, browser=browser)
    page = studio.page
    expect(page.locator(".parameter p")).to_have_text("How <b>large</b> it is.")
    slider = page.get_by_role("slider", name="size")
    box = slider.bounding_box()
    studio.drag((box["x"] + box["width"] / 2, box["y"] + 10), (box["width"], 0))
    studio.shows("a.shape", "-D", "size=100")
    slider.press("ArrowLeft")
    page.locator(".parameter [type=color]").fill("#00aa55")
    page.select_option(".parameter select", ".right")
    page.locator("textarea[aria-label=words]").fill('say "\\(1)"')
    page.get_by_role("spinbutton", name="wait").fill("0.45")
    page.get_by_role("spinbutton", name="turn").fill("45")
    page.get_by_role("textbox", name="place").fill("3,4")
    studio.press("Enter")
    values = ["size=99", "tint=#00AA5580", "side=right", 'words=say "\\(1)"', "wait=0.45", "turn=45deg", "place=3,4"]
    studio.shows("a.shape", *(f"-D{value}" for value in values))
    page.get_by_role("switch").click()
    studio.shows("a.shape", *(f"-D{value}" for value in values + ["filled=false"]))
    assert (studio.server.folder / "a.shape").read_text() == KNOBS
    page.click("#write-defaults")
    expected = KNOBS
    for old, new in [("= 40", "= 99"), ("#FF000080", "#00AA5580"), ("= true", "= false"), ("= .left in", "= .right in"),
                     ('"hi"', r'"say \"\\(1)\""'), ("300ms", "450ms"), ("0.25turn", "0.125turn"), ("(10, 20)", "(3, 4)")]:
        expected = expected.replace(old, new)
    eventually((studio.server.folder / "a.shape").read_text, expected)
    expect(page.locator("#write-defaults")).to_be_disabled()
    studio.shows("a.shape")


def test_the_render_line_is_copied(visit):
    studio = visit(KNOBS, arguments=["a.shape", "-D", "words=two words"], permissions=["clipboard-read", "clipboard-write"])
    studio.shows("a.shape", "-D", "words=two words")
    studio.page.click("#copy-command")
    eventually(lambda: studio.page.evaluate("navigator.clipboard.readText()"), "shape render a.shape -D 'words=two words'")


@pytest.mark.parametrize("format, keys, flags", [
    ("png", [], ["--time", "1"]), ("svg", [], []), ("gif", ["i"], ["--frames", "10..<40"]), ("mp4", [], [])])
def test_an_export_is_the_file_that_render_writes(visit, format, keys, flags):
    studio = visit(RUNNER)
    studio.shows("a.shape")
    studio.press("ArrowUp", *keys, "x")
    studio.page.select_option("#export-format", format)
    studio.page.fill("#export-width", "120")
    with studio.page.expect_download() as download:
        studio.press("Enter")
    name = f"a.{format}"
    assert download.value.suggested_filename == name and not (studio.server.folder / name).exists()
    subprocess.run([SHAPE, "render", "a.shape", "--width", "120", "-o", name, *flags], cwd=studio.server.folder, check=True)
    assert download.value.path().read_bytes() == (studio.server.folder / name).read_bytes()


def test_an_export_shows_progress_and_can_be_cancelled(visit):
    studio = visit(RUNNER.replace("duration: 4s", "duration: 90000s"))
    studio.shows("a.shape")
    studio.page.click("#export")
    studio.page.select_option("#export-format", "apng")
    studio.page.click("#export-start")
    expect(studio.page.locator("#export-status")).to_contain_text("of 900000")
    studio.page.click("#export-cancel")
    expect(studio.page.locator("#export-status")).to_have_text("Cancelled.")


@BOTH
def test_a_folder_is_a_gallery_and_an_empty_one_offers_a_script(visit, browser):
    studio = visit({}, arguments=[], browser=browser)
    studio.page.click("#first-script")
    expect(studio.page.locator("#title")).to_have_text("first.shape")
    expect(studio.page.get_by_role("slider", name="points")).to_be_visible()
    for command in [["check", "--strict"], ["format", "--check"]]:
        subprocess.run([SHAPE, *command, "first.shape"], cwd=studio.server.folder, check=True)
    (studio.server.folder / "broken.shape").write_text("circel()")
    studio.page.click("#home")
    expect(studio.page.locator("#cards strong")).to_have_text(["broken", "first"])
    expect(studio.page.locator("#cards .error")).to_contain_text("circel")
    expect(studio.page.locator("#cards small").last).to_have_text("640 × 400 · 4 s")
    expect(studio.page.locator("#cards canvas")).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_fits_the_window_in_either_scheme_and_tab_reaches_it(visit, scheme):
    studio = visit(RINGS, color_scheme=scheme)
    studio.shows("a.shape")
    corner = Image.open(io.BytesIO(studio.page.screenshot())).convert("L").getpixel((640, 4))
    assert corner > 230 if scheme == "light" else corner < 40
    reached = set()
    studio.press("e")
    for key in ["Tab", "Shift+Tab"]:
        studio.press("Escape")
        assert studio.page.evaluate("document.activeElement.id") == "stage"
        for _ in range(60):
            studio.press(key)
            if studio.editor("hasFocus()"):
                break
            name, box = studio.page.evaluate("[document.activeElement.id, document.activeElement.getBoundingClientRect().toJSON()]")
            assert 0 <= box["left"] <= box["right"] <= 1280 and 0 <= box["top"] <= box["bottom"] <= 720, name
            reached.add(name)
    assert reached >= {"export", "format", "onion", "fit", "parameter-0-rings", "play", "speed", "scrubber", "splitter"}


def test_a_value_that_is_refused_is_named_at_its_control(visit):
    studio = visit("param tint = #F80\ncircle().fill(tint)\n")
    studio.page.fill("#parameter-1-tint", "nope")
    studio.press("Enter")
    expect(studio.page.locator(".parameter output")).to_contain_text("must be a colour")
