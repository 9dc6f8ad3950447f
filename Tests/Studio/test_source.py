"""The links between the picture and the source, the editor, and the file on disk."""
import pytest
from playwright.sync_api import expect

from driving import eventually

BOTH = pytest.mark.parametrize("browser", ["chromium", "firefox"])
PARTS = """func badge() {
    rectangle(40, 40).fill(green).offset(x: 0, y: -5.0)
}
"""
SCENE = """import "lib/parts.shape"
scene(width: 400, height: 400, duration: 2s, background: white)
let dot = circle(radius: 20).fill(#FF0000)

dot.position(100, 100)  // 🙂 first
/* 🙂 */ dot.position((300,   100))
badge().position(100, 300)
star(radius: 10).offset(x: 10, y: 10).rotate(90deg).scale(2)
polygon(3, radius: 20).position(300 + 10 * t, 300)
for i in 0..<3 { circle(radius: 3).position(20 + i * 10, 20 + t) }
"""


@pytest.fixture
def open_scene(visit):
    def start(browser="chromium"):
        studio = visit({"a.shape": SCENE, "lib/parts.shape": PARTS}, browser=browser)
        studio.file = studio.server.folder / "a.shape"
        studio.press("1")
        eventually(lambda: studio.picture().width, 400)
        return studio
    return start


@BOTH
def test_a_click_leads_to_the_line_through_its_calls(open_scene, browser):
    studio = open_scene(browser)
    studio.page.mouse.click(*studio.at(100, 300))
    expect(studio.page.locator("#calls button")).to_have_text(["rectangleparts.shape:2", "badge7"])
    expect(studio.page.locator(".revealed")).to_have_text("rectangle")
    expect(studio.page.locator("#selection-size")).to_contain_text("40 × 40")
    assert studio.text() == PARTS
    studio.page.locator("#calls button").last.click()
    expect(studio.page.locator(".revealed")).to_have_text("badge")
    assert studio.editor("getCursor().line") == 6
    studio.page.mouse.click(*studio.at(390, 390))
    eventually(studio.boxes, 0)


def test_the_cursor_outlines_what_its_line_draws(open_scene):
    studio = open_scene()
    for place, count in [("for i", 3), ("dot.position(100", 1), ("let dot", 2), ("badge()", 1), ("scene(", 0)]:
        studio.put_cursor(place)
        eventually(studio.boxes, count)


@BOTH
@pytest.mark.parametrize("start, by, old, new", [
    ((100, 100), (-130, 25), "(100, 100)", "(-30, 125)"), ((300, 100), (7, -9), "(300,   100)", "(307,   91)"),
    ((180, 220), (20, 40), "x: 10, y: 10", "x: 30, y: 0"), ((300, 300), (30, 15), "t, 300", "t, 315")])
def test_a_drag_changes_only_the_literal_and_can_be_undone(open_scene, browser, start, by, old, new):
    studio = open_scene(browser)
    studio.drag(studio.at(*start), by)
    eventually(studio.file.read_text, SCENE.replace(old, new))
    studio.shows("a.shape")
    assert studio.boxes() == 1
    studio.press("Control+z")
    eventually(studio.file.read_text, SCENE)
    studio.press("Control+Shift+Z")
    eventually(studio.file.read_text, SCENE.replace(old, new))


def test_a_drag_reaches_an_import_and_escape_cancels_one(open_scene):
    studio = open_scene()
    studio.drag(studio.at(100, 300), (12, 20))
    eventually((studio.server.folder / "lib/parts.shape").read_text, PARTS.replace("x: 0, y: -5.0", "x: 12, y: 15.0"))
    studio.page.mouse.move(*studio.at(100, 100))
    studio.page.mouse.down()
    studio.page.mouse.move(*studio.at(150, 150))
    eventually(lambda: "(150, 150)" in studio.text(), True)
    studio.press("Escape")
    studio.page.mouse.up()
    eventually(studio.text, SCENE)
    assert studio.file.read_text() == SCENE


def test_a_shape_is_chosen_and_moved_by_keyboard(open_scene):
    studio = open_scene()
    for line in ["position5", "position6"]:
        studio.press("n")
        expect(studio.page.locator("#calls button").last).to_have_text(line)
    studio.press("Alt+ArrowRight", "Alt+Shift+ArrowUp", "Alt+ArrowRight")
    eventually(studio.file.read_text, SCENE.replace("(300,   100)", "(302,   90)"))
    studio.press("Enter")
    eventually(lambda: studio.editor("hasFocus()"), True)


@BOTH
def test_numbers_are_dragged_and_colours_picked_in_the_source(open_scene, browser):
    studio = open_scene(browser)
    box = studio.page.locator(".cm-number", has_text="90deg").bounding_box()
    studio.page.keyboard.down("Alt")
    studio.drag((box["x"] + 8, box["y"] + 6), (60, 0))
    studio.page.keyboard.up("Alt")
    expected = SCENE.replace("90deg", "105deg")
    eventually(studio.file.read_text, expected)
    studio.put_cursor("2s")
    studio.press("Alt+ArrowUp", "Alt+ArrowUp")
    expected = expected.replace("2s", "4s")
    eventually(studio.file.read_text, expected)
    studio.page.evaluate("picker.addEventListener('click', event => event.preventDefault())")
    studio.shows("a.shape")
    studio.page.locator(".swatch").nth(1).click()
    assert studio.page.input_value("#picker") == "#ff0000"
    studio.page.fill("#picker", "#12ab34", force=True)
    eventually(studio.file.read_text, expected.replace("#FF0000", "#12AB34"))
    studio.shows("a.shape")


def test_keys_that_come_before_the_analysis_still_step_a_number(open_scene):
    studio = open_scene()
    studio.page.evaluate("""() => {
        const editor = document.querySelector('.CodeMirror').CodeMirror;
        editor.replaceRange('// new\\n', { line: 0, ch: 0 });
        editor.setCursor(editor.posFromIndex(editor.getValue().indexOf('2s')));
        for (const _ of [1, 2]) editor.triggerOnKeyDown(new KeyboardEvent('keydown', { keyCode: 38, altKey: true }));
    }""")
    eventually(studio.text, "// new\n" + SCENE.replace("2s", "4s"))


@BOTH
def test_an_error_keeps_the_picture_until_it_is_mended(open_scene, browser):
    studio = open_scene(browser)
    studio.shows("a.shape")
    studio.put_cursor("le(radius: 20)")
    studio.page.keyboard.type("k")
    studio.press("ArrowRight", "End")
    expect(studio.page.locator(".remark")).to_contain_text("circkle")
    expect(studio.page.locator(".wrong")).to_have_text("circkle")
    expect(studio.page.locator("#stale")).to_be_visible()
    studio.shows("a.shape")
    studio.page.click(".remark button")
    eventually(studio.text, SCENE)
    expect(studio.page.locator("#problems li")).to_have_count(0)
    studio.file.write_text(SCENE + "assert(t < 1.5, \"late\")\nassert(t > 0.5, \"early\")")
    expect(studio.page.locator("#problems li")).to_contain_text("early")
    studio.file.write_text(SCENE.replace("white", "yellow"))
    studio.shows("a.shape")
    expect(studio.page.locator("#stale")).to_be_hidden()


@BOTH
def test_the_editor_completes_formats_and_saves(visit, browser):
    studio = visit("scene(width:400,height:400,background:white)\n", browser=browser)
    expect(studio.page.locator(".cm-function")).to_have_text("scene")
    studio.press("e", "Control+End")
    studio.page.keyboard.type("circle(radius:9).opaci")
    expect(studio.page.locator(".CodeMirror-hint span")).to_have_text(["opacity"])
    expect(studio.page.locator("#suggestion-help")).to_contain_text(".opacity(")
    studio.press("Enter")
    studio.page.keyboard.type("(0.5)")
    studio.press("Shift+Alt+F")
    expected = "scene(width: 400, height: 400, background: white)\ncircle(radius: 9).opacity(0.5)\n"
    eventually(studio.text, expected)
    studio.press("Control+s")
    eventually((studio.server.folder / "a.shape").read_text, expected)
    studio.shows("a.shape")


def test_a_save_elsewhere_shows_and_keeps_the_time(open_scene):
    studio = open_scene()
    studio.press("ArrowUp")
    studio.file.rename(studio.server.folder / "a.shape~")
    studio.file.write_text(SCENE.replace("#FF0000", "blue"))
    eventually(studio.text, SCENE.replace("#FF0000", "blue"))
    studio.shows("a.shape", "--time", 1)
    (studio.server.folder / "lib/parts.shape").write_text('func badge() { text(csv("n.csv")[0].name) }')
    expect(studio.page.locator("#problems")).to_contain_text("n.csv")
    for name in ["one", "two"]:
        (studio.server.folder / "lib/n.csv").write_text(f"name\n{name}\n")
        studio.shows("a.shape", "--time", 1)


@pytest.mark.parametrize("choice", ["Use the disk's", "Save mine over it"])
def test_an_outside_change_and_an_unsaved_edit_never_overwrite_each_other(open_scene, choice):
    studio = open_scene()
    studio.press("e")
    studio.page.keyboard.insert_text("// mine\n")
    theirs, mine = SCENE + "// theirs\n", "// mine\n" + SCENE.replace("(100, 100)", "(110, 100)")
    studio.file.write_text(theirs)
    expect(studio.page.locator("#notices")).to_contain_text("has changed on disk")
    studio.drag(studio.at(100, 100), (10, 0))
    eventually(studio.text, mine)
    with studio.page.expect_response("**/save") as saving:
        studio.press("Control+s")
    assert saving.value.status == 409 and studio.file.read_text() == theirs and studio.text() == mine
    studio.page.get_by_role("button", name=choice).click()
    expect(studio.page.locator("#notices")).to_be_empty()
    kept = theirs if choice == "Use the disk's" else mine
    assert studio.text() == studio.file.read_text() == kept
    if kept == theirs:
        studio.press("Control+z")
        assert studio.text() == mine and studio.file.read_text() == theirs


def test_a_gesture_does_not_save_what_was_typed(open_scene):
    studio = open_scene()
    studio.press("e")
    studio.page.keyboard.insert_text("// draft\n")
    eventually(lambda: studio.page.get_attribute("#picture", "data-scene"), "2")
    studio.drag(studio.at(100, 100), (10, 0))
    eventually(lambda: "(110, 100)" in studio.text(), True)
    expect(studio.page.locator("#save")).to_be_enabled()
    assert studio.file.read_text() == SCENE


def test_an_endless_script_does_not_freeze_it(visit):
    good = "scene(width: 400, height: 400, background: white)\ncircle()\n"
    studio = visit(good + "while true {}\n", arguments=["a.shape", "--max-steps", "1e15"])
    expect(studio.page.locator("#stage.busy")).to_be_visible()
    (studio.server.folder / "a.shape").write_text("while true {}\n" + good)
    eventually(studio.text, "while true {}\n" + good)
    studio.press("e", "Control+Home", "Control+/", "Control+s")
    eventually((studio.server.folder / "a.shape").read_text, "// while true {}\n" + good)
    studio.shows("a.shape")


def test_what_a_script_says_stays_text(visit):
    markup = "<img src=x onerror=alert(1)>"
    script = f'''/// {markup}
param p = "{markup}" in ["{markup}"]
scene(duration: 2s)
marker("a{markup}", at: 1s)
print(p)
// {markup}
during(0s...2s) {{ circle() }}
assert(t < 1.9, p)
'''
    studio = visit({f"{markup}.shape": script}, arguments=[])
    expect(studio.page.locator("#cards strong")).to_have_text(markup)
    studio.page.emulate_media(reduced_motion="reduce")
    studio.page.click("#cards a")
    for part in ["#title", "#files", "#printed", ".marker", ".segment", ".parameter p", "#parameters option", "#problems", ".remark"]:
        expect(studio.page.locator(part)).to_contain_text(markup)
    expect(studio.page.locator("img:not([src='icon.svg'])")).to_have_count(0)


def test_the_page_says_when_its_file_or_the_studio_has_gone(open_scene):
    studio = open_scene()
    studio.file.unlink()
    studio.page.get_by_role("button", name="Save it again").click()
    eventually(lambda: studio.file.exists() and studio.file.read_text(), SCENE)
    studio.server.stop()
    expect(studio.page.locator("#notices")).to_contain_text("has stopped")
    studio.errors.clear()


def test_a_nudge_at_another_time_moves_the_shape_that_is_chosen_then(visit):
    script = """scene(width: 400, height: 400, duration: 2s)
if t < 1 { circle(radius: 20).position(100, 100) } else { rectangle(40, 40).position(300, 300) }
"""
    studio = visit(script)
    studio.shows("a.shape")
    for place, keys, old, new in [(100, ["Alt+ArrowRight"], "100, 100", "101, 100"), (300, ["Alt+ArrowDown"], "300, 300", "300, 301")]:
        studio.page.mouse.click(*studio.at(place, place))
        expect(studio.page.locator("#calls button").first).to_contain_text("circle" if place == 100 else "rectangle")
        studio.press(*keys)
        script = script.replace(old, new)
        eventually((studio.server.folder / "a.shape").read_text, script)
        studio.press("End")
        studio.shows("a.shape", "--time", "1.5")


def test_a_picture_that_is_older_than_the_text_cannot_be_dragged(visit):
    script = "scene(width: 400, height: 400)\ncircle(radius: 20).position(100, 100)\ncircle(radius: 20).position(100, 300 + t)\n"
    studio = visit(script)
    studio.shows("a.shape")
    (studio.server.folder / "a.shape").write_text("oops(\n" + script)
    expect(studio.page.locator("#stale")).to_be_visible()
    studio.drag(studio.at(100, 300), (20, 0))
    expect(studio.page.locator("#toasts")).to_contain_text("not of the script as it is now")
    assert studio.text() == "oops(\n" + script


def test_a_save_that_waits_behind_an_outside_change_does_not_undo_it(visit):
    studio = visit("circle()\n")
    studio.shows("a.shape")
    file, held = studio.server.folder / "a.shape", []
    studio.page.route("**/read", lambda route: held.append(route), times=1)
    file.write_text("star()\n")
    eventually(lambda: studio.page.wait_for_timeout(20) or len(held), 1)
    studio.press("Control+s")
    held[0].continue_()
    eventually(studio.text, "star()\n")
    studio.page.wait_for_timeout(500)
    assert file.read_text() == "star()\n"


def test_an_error_in_the_last_line_leaves_that_line_in_view(visit):
    studio = visit("circle()\n" * 60)
    studio.shows("a.shape")
    studio.press("e", "Control+End")
    studio.page.keyboard.type("circle(radius: 9).fi")
    expect(studio.page.locator("#problems li")).to_have_count(1)
    expect(studio.page.locator(".CodeMirror-hint").first).to_contain_text("fill")
    editor = studio.page.locator("#text").bounding_box()
    assert studio.editor("cursorCoords().bottom") <= editor["y"] + editor["height"]
    hints, help = (studio.page.locator(name).bounding_box() for name in [".CodeMirror-hints", "#suggestion-help"])
    assert help["x"] >= hints["x"] + hints["width"]
