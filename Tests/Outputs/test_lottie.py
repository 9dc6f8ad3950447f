"""Lottie against the schema, and against our pixels in two players."""
import json
import zipfile

import pytest

from players import SCHEMA, rlottie, shortened, thorvg
from rendering import EXAMPLES, assert_alike
from scenes import random_scene

# ThorVG moves the edges of an upright rectangle to whole pixels.
LOOSE = {"mean": 1.5, "outliers": 0.008}


def assert_plays(folder, source, *flags, mean=1.0, outliers=0.005):
    notes = folder.notes(source, "-o", "a.json", *flags)
    path = folder.path / "a.json"
    text = path.read_text()
    document = json.loads(text)
    SCHEMA.validate(shortened(document))
    frames = sorted({int(share * (document["op"] - 1)) for share in (0, 0.37, 0.7, 1)})
    ours = [folder.picture(source, "--frames", frame, "--motion-blur", 0, *flags) for frame in frames]
    # rlottie only estimates the length of a path, so its dashes drift.
    suits_rlottie = '"d":[' not in text and not any("rlottie" in message for _, message in notes)
    for player in [thorvg, rlottie] if suits_rlottie else [thorvg]:
        for frame, theirs, picture in zip(frames, player(path, frames), ours):
            # rlottie darkens an image by a few levels.
            slack = 2 if player is rlottie and '"ty":2' in text else 0
            assert_alike(theirs, picture, mean + slack, outliers, place=f"{player.__name__}, frame {frame}")


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_plays_as_our_pixels(folder, name):
    info = folder.info(name)
    assert_plays(folder, name, "--fps", min(info["fps"], 24 / max(info["duration"], 0.1)), **LOOSE)


@pytest.mark.parametrize("seed", range(24))
def test_a_random_scene_plays_as_our_pixels(folder, seed):
    assert_plays(folder, random_scene(seed))


@pytest.mark.parametrize("name, kilobytes", [("rings", 400), ("hero", 60), ("mountain", 20), ("progress-ring", 10)])
def test_a_file_is_small_and_plays_at_its_own_rate(folder, name, kilobytes):
    assert_plays(folder, name, **LOOSE)
    assert (folder.path / "a.json").stat().st_size <= 1000 * kilobytes


def test_a_gradient_of_many_stops_is_not_stretched(folder):
    colors = "(0...2000).map { $0 < 1000 ? rgb($0 % 2, 0, 0) : rgb(0, $0 % 2, 1) }"
    folder.notes(f"scene(100, 10)\nrectangle().fill(linearGradient({colors}, from: .left, to: .right, space: .srgb))", "-o", "a.json")
    blues = thorvg(folder.path / "a.json", [0])[0][5, :, 2]
    assert blues[:47].max() < 9 and blues[53:].min() > 246


def test_an_eased_move_is_two_keys(folder):
    document = json.loads(folder.render("scene(duration: 1s, loop: false)\ncircle(radius: 9).offset(x: tween(0, 200, duration: 1s))", "lottie"))
    SCHEMA.validate(document)
    assert [key["s"] for key in document["layers"][0]["shapes"][0]["it"][-1]["p"]["k"]] == [[256, 256], [456, 256]]


def test_the_title_and_markers_carry_over_as_text(folder):
    script = 'scene(duration: 2s, fps: 10, title: "a\\"b\\\\</script>\\n")\nmarker("in\\"", at: 0.5s)\nmarker("out", at: 1.5s)\ncircle().id("\\"}")'
    document = json.loads(folder.render(script, "lottie"))
    assert (document["nm"], document["layers"][0]["nm"]) == ('a"b\\</script>\n', '"}')
    assert document["markers"] == [{"cm": 'in"', "tm": 5, "dr": 10}, {"cm": "out", "tm": 15, "dr": 5}]
    assert json.loads(folder.render(script, "lottie", "--frames", "1s..<2s"))["markers"] == [{"cm": "out", "tm": 5, "dr": 5}]


def test_dotlottie_is_a_zip_of_the_same(folder):
    assert folder.run("hero", "-o", "a.lottie").returncode == 0
    with zipfile.ZipFile(folder.path / "a.lottie") as archive:
        assert archive.testzip() is None
        name = json.loads(archive.read("manifest.json"))["animations"][0]["id"]
        assert archive.read(f"a/{name}.json") == folder.render("hero", "lottie")


@pytest.mark.parametrize("effect, words", [
    ("blur(4)", "iOS"), ("shadow(radius: 3, y: 4)", "rlottie"), ("blend(.hue)", "Android"), ("rotate(9deg)", "rlottie"),
    ("clip().hueRotation(t * 1turn)", "picture")])
def test_a_note_names_the_line_and_the_players(folder, effect, words):
    script = f'scene(90, 90, duration: 0.2s, background: teal)\n\nimage("peaks.png").frame(60, 60).{effect}'
    [(line, message)] = folder.notes(script, "-o", "a.json")
    assert line == 3 and words in message


def test_a_shadow_from_off_the_canvas_has_a_note(folder):
    assert "on the canvas" in folder.notes("scene(99, 99)\ncircle(radius: 20).shadow(x: 90).offset(x: -100)", "-o", "a.json")[1][1]


def test_a_group_bounds_a_blend_mode(folder):
    assert_plays(folder, "scene(128, 99)\ncircle(radius: 40).fill(yellow)\nzstack { circle(radius: 40).fill(cyan).offset(x: 20).blend(.multiply) }.compositingGroup()", **LOOSE)


@pytest.mark.parametrize("output", ["a.json", "a.webp"])
def test_all_the_frames_share_one_memory_limit(folder, output):
    run = folder.run("flocking", "-o", output, "--max-memory", "3MiB", "--quality", "draft")
    assert run.returncode == 1 and b" file together" in run.stderr
