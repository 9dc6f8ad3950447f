"""Filters, glass and turns against their formulas and against CSS, and their SVG in two browsers."""
import base64
import json
import math

import numpy as np
import pytest

from rendering import assert_alike, on_white

PALETTE = "scene(64, 64)\npixels(64, 64) { x, y in rgb(x / 63, y / 63, (x * 7 + y * 3) % 16 / 15) }"
LUMA = np.array([0.213, 0.715, 0.072])


def hue(degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return LUMA + cos * (np.eye(3) - LUMA) + sin * np.array([[-0.213, -0.715, 0.928], [0.143, 0.140, -0.283], [-0.787, 0.715, 0.072]])


FILTERS = [
    ("hueRotation(70deg)", "hue-rotate(70deg)", lambda c: c @ hue(70).T),
    ("saturation(1.8)", "saturate(1.8)", lambda c: c @ (LUMA + 1.8 * (np.eye(3) - LUMA)).T),
    ("contrast(1.6)", "contrast(1.6)", lambda c: (c - 0.5) * 1.6 + 0.5),
    ("grayscale(0.7)", "grayscale(0.7)", lambda c: 0.3 * c + 0.7 * (c @ [0.2126, 0.7152, 0.0722])[..., None]),
    ("invert(0.8)", "invert(0.8)", lambda c: 0.2 * c + 0.8 * (1 - c)),
    ("brightness(-0.25)", "url(#darker)", lambda c: c - 0.25),
]
DARKER = """<svg width="0" height="0"><filter id="darker" color-interpolation-filters="sRGB">
<feColorMatrix values="1 0 0 0 -.25 0 1 0 0 -.25 0 0 1 0 -.25 0 0 0 1 0"/></filter></svg>"""


@pytest.mark.parametrize("modifier, css, formula", FILTERS)
def test_a_filter_agrees_with_its_formula_and_with_chromium(folder, viewers, modifier, css, formula):
    plain, ours = folder.picture(PALETTE), folder.picture(f"{PALETTE}.{modifier}")
    assert np.abs(ours[..., :3] - 255 * formula(plain[..., :3] / 255).clip(0, 1)).max() <= 0.51
    image = base64.b64encode(folder.render(PALETTE, "png")).decode()
    theirs = viewers("chromium").show(f'{DARKER}<img style="display: block; filter: {css}" src="data:image/png;base64,{image}">', ours)
    assert np.abs(theirs - ours).max() <= 1


@pytest.mark.parametrize("modifier", [modifier for modifier, _, _ in FILTERS])
def test_a_filter_folds_into_plain_paint_with_the_same_result(folder, modifier):
    pair = "scene(40, 40, background: white)\nzstack { circle().fill(#8A7060); star().fill(#607A90C0) }"
    assert b"filter" not in folder.render(f"{pair}.{modifier}", "svg")
    assert np.abs(folder.picture(f"{pair}.{modifier}") - folder.picture(f"{pair}.clip().{modifier}")).max() <= 2


def test_light_is_added(folder):
    picture = folder.picture("scene(4, 4, background: #804020)\nrectangle().fill(#C0804080).blend(.plusLighter)")
    assert np.abs(picture[1, 1] - [128 + 96, 64 + 64, 32 + 32, 255]).max() <= 1


@pytest.mark.parametrize("paint, css", [
    ("red", "#FF3B30"), ("linearGradient([red, blue], .left, .right, space: .srgb)", "linear-gradient(90deg, #FF3B30, #007AFF)")])
@pytest.mark.parametrize("axis, angle", [((0, 1, 0), 50), ((1, 0, 0), -60), ((1, 2, 0.5), 130)])
def test_a_turn_agrees_with_css(folder, viewers, paint, css, axis, angle):
    ours = folder.picture(
        f"scene(300, 300, background: white)\nrectangle(160, 100, corner: 20).fill({paint})"
        f".shadow(black, radius: 4, x: 8, y: 12).rotate3D({angle}deg, axis: {list(axis)})")
    style = f"width: 160px; height: 100px; border-radius: 20px; background: {css}; box-shadow: 8px 12px 8px black"
    turn = f"perspective(160px) rotate3d({str(axis)[1:-1]}, {angle}deg)"
    assert_alike(viewers("chromium").show(f'<div style="margin: 100px 70px; {style}; transform: {turn}"></div>', ours), ours)


def test_glass_agrees_with_css(folder, viewers):
    ours = folder.picture(
        "scene(300, 200, background: white)\ncircle(radius: 30).fill(red).position(130, 100)\nrectangle(20, 20).position(180, 90)\n"
        "rectangle(200, 140, corner: 20).fill(#0000FF33).backdropBlur(8, rectangle(corner: 20))")
    boxes = [
        "left: 100px; top: 70px; width: 60px; height: 60px; border-radius: 30px; background: #FF3B30",
        "left: 170px; top: 80px; width: 20px; height: 20px; background: black",
        "left: 50px; top: 30px; width: 200px; height: 140px; border-radius: 20px; background: #0000FF33; backdrop-filter: blur(8px)"]
    html = "<body style='background: white'>" + "".join(f'<div style="position: absolute; {box}"></div>' for box in boxes)
    assert_alike(viewers("chromium").show(html, ours), ours, outliers=0)


BACK = "scene(160, 120, duration: 1s, fps: 10, background: #F4F0E8)\nstar(radius: 45).fill(orange).offset(-20 + 30 * t, 0)\n"
PHOTO = 'image("peaks.png", fit: .cover).frame(90, 70)'
EFFECTS = {
    "filter": f"{PHOTO}.hueRotation(t * 300deg).contrast(1.3)",
    "matrix": "circle(radius: 30).fill(linearGradient([red, blue])).colorMatrix([0, 0, 1, 0, 0, 0, 1, 0, 0, t, 1, 0, 0, 0, 0, 0, 0, 0, 0.5, 0.2])",
    "threshold": "hstack(spacing: 12 * t) { circle(radius: 20); circle(radius: 25) }.fill(blue).blur(6).alphaThreshold()",
    "glass": "circle(radius: 40).fill(white.opacity(0.2)).backdropBlur(5, circle()).offset(x: 30 - 20 * t)",
    "light": "circle(radius: 40).fill(#204080).offset(x: 20 * t).blend(.plusLighter)",
    "eraser": "zstack { rectangle(100, 80).fill(blue); circle(radius: 20 + 10 * t).opacity(0.8).blend(.destinationOut) }.compositingGroup()",
    "turn": 'zstack { rectangle(90, 60, corner: 9).fill(blue).stroke(black, width: 4); text("Hi", size: 30) }.rotate3D(10deg + t * 70deg)',
    "turned photo": f"{PHOTO}.shadow(radius: 3, y: 5).rotate3D(20deg + t * 50deg, axis: .x)",
    "pixels": "pixels { x, y in hsb(x / 80 + t, 0.8, y / 60) }.frame(80, 60).rotate(20deg)",
    "cells": "pixels(5, smooth: false) { x, y in hsb(x / 5 + y / 9 + t, 0.8, 1) }.frame(80, 64)",
}
PICTURED = ["turned photo", "pixels", "cells"]


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
@pytest.mark.parametrize("name", EFFECTS)
def test_the_svg_of_an_effect_matches_our_pixels(folder, viewers, browser, name):
    script, viewer = BACK + EFFECTS[name], viewers(browser)
    ours = {time: folder.picture(script, "--time", time) for time in (0.3, 0.8)}
    assert np.abs(on_white(ours[0.3]) - on_white(folder.picture(BACK, "--time", 0.3))).mean() > 2
    assert_alike(viewer.show(folder.render(script, "svg", "--time", 0.3).decode(), ours[0.3]), ours[0.3], place="still")
    viewer.show(folder.render(script, "svg").decode(), ours[0.3])
    for time, picture in ours.items():
        assert_alike(viewer.at(time), picture, mean=1.2, place=time)


@pytest.mark.parametrize("name", EFFECTS)
def test_the_bytes_do_not_depend_on_cores_or_vectors(folder, name):
    for flags in [("--time", 0.3, "--scale", 6, "--dither"), ("--motion-blur", 180)]:
        plain = folder.render(BACK + EFFECTS[name], "rgba", *flags, "-j", 1, SHAPE_SIMD="off")
        assert folder.render(BACK + EFFECTS[name], "rgba", *flags, "-j", 3) == plain


@pytest.mark.parametrize("name", EFFECTS)
def test_only_what_svg_cannot_show_is_a_picture_and_a_note_names_its_line(folder, name):
    run = folder.run(BACK + EFFECTS[name], "-o", "a.svg", "--diagnostics", "json")
    assert {json.loads(line)["line"] for line in run.stderr.splitlines()} == ({3} if name in PICTURED else set())
    strict = folder.run(BACK + EFFECTS[name], "-o", "b.svg", "--no-bitmaps")
    assert (strict.returncode, (folder.path / "b.svg").exists()) == ((1, False) if name in PICTURED else (0, True))
    assert strict.stderr.startswith(b"a.shape:3:") == (name in PICTURED)


def test_a_picture_that_does_not_change_is_stored_once(folder):
    assert folder.render(BACK + "pixels { x, y in rgb(x / 80, y / 60, 0) }.frame(80, 60)", "svg").count(b"data:image") == 1


@pytest.mark.parametrize("content", ["rectangle(100, 100)", "rectangle(100, 100).fill(linearGradient([red, blue]))", PHOTO + ".frame(100, 100).blur(1)"])
def test_picking_goes_through_a_turn(folder, content):
    script = f'scene(200, 200)\n{content}.id("card").rotate3D(60deg)'
    # The near edge is at 100 - 25 / (1 - 0.433), and the far one at 100 + 25 / 1.433.
    for x, count in [(50, 0), (68, 1), (115, 1), (119, 0)]:
        found = json.loads(folder.run(script, f"{x},100", "--json", command="pick").stdout)
        assert [shape["id"] for shape in found] == ["card"] * count, x


def test_what_glass_shows_is_picked_once(folder):
    script = 'circle(radius: 50).id("dot")\nspacer().frame(200, 200).backdropBlur(9)'
    assert len(json.loads(folder.run(script, "256,256", "--json", command="pick").stdout)) == 1
    assert folder.render(script, "svg").count(b'id="dot') == 1


def test_a_stack_of_glass_does_not_double_with_each_pane(folder):
    script = "scene(60, 60, background: white)\nstar()\nfor i in 0..<30 { rectangle(30, 30).fill(#FFF1).backdropBlur(2).offset(i / 3, 0) }"
    assert folder.run(script, "-o", "a.png", "--max-steps", 3_000_000).returncode == 0


@pytest.mark.parametrize("content, levels", [
    ("rectangle().fill(linearGradient([#202020, #242424], .left, .right, space: .srgb))", lambda x: 32 + 4 * x / 512),
    ("rectangle(4000, 4000).fill(#303030).offset(x: 2000).blur(100)",
     lambda x: 32 + 8 * (1 + np.vectorize(math.erf)((x - 256) / 100 / 2**0.5)))])
def test_dither_keeps_the_mean_between_two_levels(folder, content, levels):
    def error(*flags):
        means = folder.picture(f"scene(512, 16, background: #202020)\n{content}", *flags)[..., 0].reshape(16, 128, 4).mean(axis=(0, 2))
        return np.abs(means - levels(np.arange(128) * 4 + 2)).mean()
    assert error("--dither") < 0.7 * error()


GLASS = "rectangle(160, 100).fill(white.opacity(0.2)).backdropBlur(8)"


def test_turned_glass_hides_its_own_shadow(folder):
    assert folder.picture(f"scene(300, 200, background: white)\n{GLASS}.shadow(radius: 5).rotate3D(10deg)")[100, 150].min() == 255


def test_what_shows_through_turned_glass_is_not_turned(folder):
    script = f"scene(300, 200, background: white)\nrectangle(300, 20).offset(y: 25)\n{GLASS}{{}}.rotate3D(50deg)"
    plain, blurred = (folder.picture(script.format(effect))[90:130, 110:170] for effect in ("", ".blur(0.1)"))
    assert np.abs(plain - blurred).mean() < 8


def test_glass_at_the_edge_shows_nothing_from_beyond_it(folder):
    script = "scene(200, 100, background: white)\nrectangle()\nspacer().frame(200, 40).backdropBlur(12).position(100, 20)"
    assert folder.picture(script)[..., :3].max() == 0


def test_a_wide_blur_stays_under_two_narrow_ones(folder):
    script = "scene(100, 100, background: white)\nrectangle(2, 100)\nfor radius in [10, 0.5, 0.5] { spacer().frame(60, 60).backdropBlur(radius) }"
    assert folder.picture(script)[50, 50, 0] > 220


def test_turns_inside_turns_are_resampled_once(folder):
    script = "scene(200, 150)\nvar g = rectangle(120, 80).fill({})\nfor i in 0..<30 {{ g = g.rotate3D(5deg, axis: [1, i, 0]) }}\ng"
    assert np.abs(folder.picture(script.format("red")) - folder.picture(script.format("linearGradient([red, red])")))[..., 3].mean() < 0.1
