"""A shutter against the mean that it should take."""
import numpy as np
import pytest

SCENE = "scene(400, 20, duration: 1s, fps: 10, loop: false, background: {}, motionBlur: 180deg)\n"


def light(levels):
    channel = levels / 255
    return np.where(channel <= 0.04045, channel / 12.92, ((channel + 0.055) / 1.055) ** 2.4)


@pytest.mark.parametrize("speed, width", [(400, 10), (4000, 2)])
def test_a_streak_is_the_mean_in_linear_light_and_has_no_ghosts(folder, speed, width):
    row = folder.picture(SCENE.format("black") + f"rectangle({width}, 40).fill(white).offset(x: {speed} * (t - 0.5))", "--time", 0.5)[10, :, 0]
    x, travel = np.arange(400) + 0.5 - 200, speed * 0.05
    covered = (np.minimum(x + width / 2, travel / 2) - np.maximum(x - width / 2, -travel / 2)).clip(0) / travel
    # The renderer smooths an edge in sRGB values, which darkens up to a third of a pixel on each side.
    assert np.abs(light(row) - covered).max() < 0.8 / travel
    assert light(row).sum() == pytest.approx(width, abs=0.7)


def test_on_a_clear_background_a_streak_keeps_its_colour(folder):
    row = folder.picture(SCENE.format("clear") + "rectangle(10, 40).fill(#C86432).offset(x: 800 * (t - 0.5))", "--time", 0.5)[10]
    assert np.abs(row[200] - [200, 100, 50, 255 / 4]).max() <= 2
    assert row[..., 3].sum() / 255 == pytest.approx(10, abs=0.1)


def test_what_stands_still_keeps_its_bytes_and_prints_once(folder):
    script = SCENE.format("#12345680") + "print(t)\nstar().fill(linearGradient([red, blue])).position(20, 10)\ncircle().offset(x: 100 * t)"
    blurred, sharp = (folder.picture(script, "--time", 0.5, "--motion-blur", angle) for angle in ("0.5turn", "0deg"))
    assert (blurred[:, :200] == sharp[:, :200]).all() and (blurred != sharp).any()
    assert folder.run(script, "--time", 0.5, "-o", "a.png").stderr == b"0.5\n"


def test_a_frame_in_which_nothing_moves_is_drawn_once(folder):
    """Only the moments that a still frame needs are free of errors."""
    script = SCENE.format("white") + "assert([475, 488.5, 500, 513.5, 525].contains(round(t * 2000) / 2) || t == 0)\nstar().offset(x: {})"
    assert folder.run(script.format(0), "--time", 0.5, "-o", "a.png").returncode == 0
    assert folder.run(script.format("100 * t"), "--time", 0.5, "-o", "a.png").returncode == 1


def test_a_loop_is_blurred_across_its_seam(folder):
    script = "scene(100, 100, duration: 1s, fps: 10, motionBlur: 360deg)\ncircle(radius: 5).offset(polar(40, phase * 1turn))"
    first, middle = folder.picture(script)[..., 3], folder.picture(script, "--time", 0.5)[..., 3]
    assert np.abs(first - middle[::-1, ::-1]).max() <= 2


def test_what_moves_by_whole_frames_is_not_doubled(folder):
    script = SCENE.format("black") + "circle().fill(white).offset(x: 30 * frame - simulate(0) { $0 + 45 })"
    assert (folder.picture(script, "--frames", 4) == folder.picture(script, "--frames", 4, "--motion-blur", 0)).all()


def test_a_small_change_in_a_shader_is_blurred(folder):
    script = SCENE.format("black") + "pixels { x, y in y < 2 && abs(x - 400 * t) < 3 ? white : black }"
    assert (folder.picture(script, "--time", 0.5)[0, :, 0] > 0).sum() > 20


def test_the_samples_share_a_budget(folder):
    script = SCENE.format("black") + "circle().offset(x: 4000 * (t - 0.5))\nfor i in 0..<({}) {{ }}"
    assert folder.run(script.format(50_000), "--time", 0.5, "-o", "a.png", "--max-steps", 100_000).returncode == 0
    run = folder.run(script.format("t == 0.5 ? 0 : 50_000"), "--time", 0.5, "-o", "a.png", "--max-steps", 100_000)
    assert run.returncode == 1 and b"8 times the steps" in run.stderr
