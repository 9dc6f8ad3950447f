"""A frame in a run, which keeps what has not changed, is the very frame that is drawn alone."""
import random

import numpy as np
import pytest

from rendering import decoded
from scenes import random_scene
from test_effects import EFFECTS, PHOTO

MORE_EFFECTS = [
    "star(radius: 40).fill(teal).shadow(radius: 6, y: 4).rotate(t * 50deg)", "star(radius: 40).fill(teal).shadow(red.opacity(t), radius: 6, x: 9 * t)",
    "circle(radius: 30).fill(pink).blur(2 + 50 * t).blend(.multiply)", f"{PHOTO}.opacity(1 - t / 2).clip(circle())",
    'image(t < 0.5 ? "peaks.png" : "dusk.png").frame(90, 60)', "circle(radius: 40).fill(radialGradient([red.mix(blue, by: t), white]))",
    "zstack { rectangle(300, 90).fill(mint); circle(radius: 9).offset(x: 170 + 90 * t) }.opacity(0.5)", 'text("at \\(frame)", size: 30)']


def patchwork(seed):
    """Pieces that stand still, move all along, or move for a while, on a canvas of many tiles."""
    chance = random.Random(seed)
    effects = [*EFFECTS.values(), *MORE_EFFECTS]
    pieces = effects[seed % 6::6] + chance.sample(effects, 3) + random_scene(seed).splitlines()[1:]
    chance.shuffle(pieces)
    clocks = [".speed(0)", "", ".delay(0.5s)"]
    background = chance.choice(["clear", "#F4F0E8", "(t < 0.6 ? white : #FFFFFF80)"])
    lines = [f"scene(700, 330, duration: 1s, fps: 8, background: {background})"]
    for piece in pieces:
        name, _, argument = chance.choice(clocks).lstrip(".").partition("(")
        timed = f"{name}({argument} {{ {piece} }}" if name else piece
        lines.append(f"zstack {{ {timed} }}.frame(240, 200).position({chance.randrange(700)}, {chance.randrange(330)})")
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(18))
def test_frames_in_a_run_equal_frames_alone(folder, seed):
    (folder.path / "dusk.png").write_bytes(folder.render("scene(240, 160, background: purple)", "png"))
    script, flags = patchwork(seed), [["--dither"], ["--motion-blur", 90], ["--width", 2100], [], []][seed % 5]
    alone = [folder.render(script, "rgba", "--frames", frame, *flags) for frame in range(8)]
    assert len(set(alone)) > 1
    for jobs in (1, 3):
        assert folder.render(script, "rgba", "-j", jobs, *flags) == b"".join(alone)
    folder.notes(script, "-o", "run/%d.png", "-j", 1, *flags)
    for frame in (3, 7):
        folder.notes(script, "-o", "alone/%d.png", "--frames", frame, *flags)
        file = (folder.path / f"run/{frame}.png").read_bytes()
        assert file == (folder.path / f"alone/{frame}.png").read_bytes()
        assert decoded(file).astype(np.uint8).tobytes() == alone[frame]


@pytest.mark.parametrize("format", ["gif", "mp4", "webm"])
@pytest.mark.parametrize("seed", range(2))
def test_an_encoder_that_keeps_strips_writes_the_same(folder, format, seed):
    """A frame that may have motion blur tells the encoder nothing about its tiles, and so short a blur changes no pixel."""
    script = f"scene(300, 200, duration: 1s, fps: 8, background: {['clear', 'white'][seed]})\n{PHOTO}.position(60, 50)\n"
    script += "circle(radius: 12).fill(orange).position(200, 40 + 16 * frame)"
    assert folder.render(script, "rgba") == folder.render(script, "rgba", "--motion-blur", 1)
    assert folder.render(script, format, "-j", 1) == folder.render(script, format, "--motion-blur", 1)


def test_a_still_frame_meets_the_limits_as_it_does_alone(folder):
    script = "scene(900, 600, duration: 1s, fps: 4)\nfor i in 0..<10 + 30 * floor(frame / 2) { circle(radius: 250).fill(linearGradient([red, blue])).blur(i % 10) }"

    def passes(steps, *flags):
        return folder.run(script, "--format", "rgba", "-o", "/dev/null", "-j", 1, "--max-steps", steps, *flags).returncode == 0
    low, high = 1, 1 << 27
    while high - low > 1:
        low, high = (low, middle) if passes(middle := (low + high) // 2, "--frames", 3) else (middle, high)
    assert passes(high) and not passes(low)


@pytest.mark.parametrize("background", ["clear", "indigo", "#20408080", "(frame < 3 ? white : black)"])
def test_scattered_shapes_leave_no_traces(folder, background):
    """So little is inked that only the last frame's boxes are cleared."""
    script = f"""scene(901, 131, duration: 1s, fps: 6, background: {background})
    for i in 0..<14 {{
        let mark = [star(radius: 9), circle(radius: 2), rectangle(3, 40), circle(radius: 6).blur(2).blend(.destinationOut), text("x")][i % 5]
        mark.fill(orange).position(random(-5, 905, key: [i, frame]), random(-5, 135, key: [frame, i, 1]))
    }}"""
    assert folder.render(script, "rgba", "-j", 1) == b"".join(folder.render(script, "rgba", "--frames", frame) for frame in range(6))


def test_twin_sheets_are_painted_before_they_are_read(folder):
    """A shadow that misses the canvas delays its sheet, and paints nothing."""
    script = "scene(200, 200, background: white)\nlet card = rectangle(60, 60).fill(red)\nzstack {{ card; {} }}.blur(2)\ncard.blur(12)"
    unseen = "circle(radius: 5).offset(x: -160, y: 80).shadow(black, radius: 2, x: 100, y: 100)"
    assert folder.render(script.format(unseen), "rgba") == folder.render(script.format(""), "rgba")


def test_a_disc_stays_in_its_box(folder):
    script = """scene(200, 40, duration: 1s, fps: 2, background: black)
    circle(radius: 644.996 / 256).fill(white).position(t == 0 ? 20 - 644.498 / 256 : 150, 10.5 - 89 / 256)"""
    assert folder.render(script, "rgba", "-j", 1).endswith(folder.render(script, "rgba", "--frames", 1))
