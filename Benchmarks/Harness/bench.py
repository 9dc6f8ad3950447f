"""Prints Shape's ratios to its peers as Markdown tables. docs/performance.md has the method."""
import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np

import encoders
import plasma
import programs as run
from editor import Editor
from programs import ROOT, SHAPE

DRAWINGS = ["rings", "particles", "stars", "chart"]


def best(passes, *measures):
    """The least of each measure. They take turns, so that a noisy spell hits them all alike."""
    return np.min([[measure() for measure in measures] for _ in range(passes)], axis=0)


@contextmanager
def cores(count):
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:count])
    yield
    os.sched_setaffinity(0, allowed)


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    texts = (f"{cell:.{2 if cell < 10 else 1 if cell < 100 else 0}f}" if isinstance(cell, float) else cell for cell in cells)
    print("| " + " | ".join(texts) + " |", flush=True)


def pictures(_):
    """All must draw the same, or their times would mean nothing."""
    others = ["shape", "blend2d", "skia"]
    table("error, in 8-bit levels", "Shape", "Blend2D", "Skia", "Cairo")
    for name in DRAWINGS:
        cairo = run.picture("cairo", name, 17)
        errors = [np.abs(run.picture(program, name, 17) - cairo) for program in others]
        for program, error in zip(others, errors):
            if error.mean() > 1 or (error > 64).mean() > 0.002:
                sys.exit(f"{program} draws {name} differently from Cairo: mean error {error.mean():.2f}")
        row(f"{name}: largest, from Cairo's picture", *(f"{error.max():.0f}" for error in errors), "")
    reference = run.rings_reference()
    background = reference[0, 0]
    means = []
    for program in others + ["cairo"]:
        picture = run.picture(program, "rings", 0)
        inked = ((reference != background) | (picture != background)).any(axis=2)
        means.append(np.abs(picture - reference)[inked].mean())
    row("rings: mean over inked pixels, from a 16× reference", *means)


def frames(passes):
    table("ms a frame", "Shape, whole frame", "Blend2D", "Skia", "Cairo", "Shape ÷ Blend2D")
    for name in DRAWINGS:
        with cores(1):
            ours, blend2d = best(passes, partial(run.shape_frame, name), partial(run.native_frame, "blend2d", name))
            skia, cairo = best(2, partial(run.skia_frame, name), partial(run.native_frame, "cairo", name))
        row(name, ours, blend2d, skia, cairo, ours / blend2d)


def stages(passes):
    table("ms a frame", "script", "layout", "pixels", "PNG encoding")
    scripts = [(name, run.workload(name), "own") for name in DRAWINGS + ["words"]]
    scripts += [(f"{name} at 1080p", ROOT / f"examples/{name}.shape", 1080) for name in ("activity-rings", "hero", "photos")]
    for name, script, height in scripts:
        with cores(1):
            row(name, *best(min(passes, 3), partial(run.stages, script, height))[0])


def interpreter(passes):
    table("ms", "Shape", "CPython", "Lua", "Shape ÷ CPython", "Shape ÷ Lua")
    for name in run.RESULTS:
        with cores(1):
            ours, python, lua = best(
                passes, partial(run.shape_interpreter, name), partial(run.peer_interpreter, sys.executable, "interp.py", name),
                partial(run.peer_interpreter, "lua5.4", "interp.lua", name))
        row(name, ours, python, lua, ours / python, ours / lua)


def booleans(passes):
    table("ms", "Shape", "skia-pathops", "Shape ÷ skia-pathops")
    length = float(run.printed("united-circles"))
    with cores(1):
        ours, skia = best(
            min(passes, 3), lambda: run.usage(SHAPE, "check", "-q", run.workload("united-circles")).cpu,
            partial(run.skia_united_circles, length))
    row("uniting 1,000 circles", ours, skia, ours / skia)


def shaders(passes):
    def milliseconds(draw):
        start = time.process_time()
        draw(0.5)
        return (time.process_time() - start) * 1000

    peers = {"NumPy": plasma.by_numpy, "NumPy in single precision": partial(plasma.by_numpy, precision=np.float32), "SkSL": plasma.by_skia}
    data = run.output(SHAPE, "render", run.workload("plasma"), "--time", 0.5, "--format", "rgba", "-o", "-")
    picture = np.frombuffer(data, np.uint8).reshape(plasma.HEIGHT, plasma.WIDTH, 4)[..., :3].astype(int)
    table("a plasma at 1080p, ms", "Shape", "peer", "Shape ÷ peer")
    for name, draw in peers.items():
        if np.abs(draw(0.5) - picture).max() > 2:
            sys.exit(f"{name} draws the plasma differently")
        with cores(1):
            ours, theirs = best(min(passes, 3), partial(run.shape_frame, "plasma"), partial(milliseconds, draw))
        row(name, ours, theirs, ours / theirs)


def editing(passes):
    table("ms from an edit, in 2,000 lines", "median", "slowest")
    editor = Editor(SHAPE)
    measures = {
        "a syntax error": editor.syntax_error,
        "completion of a name": partial(editor.completion, "dia", "dial199"),
        "completion of a modifier": partial(editor.completion, "circle().", "fill"),
        "completion of a field": partial(editor.completion, "cell7.", "place"),
    }
    for title, measure in measures.items():
        times = [measure() for _ in range(3 * passes + 1)][1:]
        row(title, np.median(times), max(times))
    editor.close()


def studio(passes):
    """It runs in the tests' Python, which can drive a browser."""
    command = [ROOT / "scripts/python", ROOT / "Benchmarks/Harness/studio.py", str(passes)]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": str(ROOT / "Tests/Studio")})


def files(passes: int) -> None:
    def compare(title: str, *values: float) -> None:
        row(title, *values, values[0] / values[1])

    passes = min(passes, 3)
    table("measure", "first", "second", "ratio")
    with cores(1), tempfile.TemporaryDirectory(dir=run.WORK) as name:
        folder = Path(name)
        for title, kind, output in [("raw frames", "rgba", os.devnull), ("PNG files", "png", f"{folder}/%d.png")]:
            compare(f"the dashboard, still ÷ moving, as {title}, ms", *best(passes, *encoders.still_and_moving(kind, output)))
        compare("MP4 of the dashboard ÷ x264 alone, ms", *best(passes, *encoders.videos(folder)))
        for scene in ("backdrop", "photo"):
            compare(f"GIF of the {scene} ÷ ffmpeg, ms", *best(min(passes, 2), *encoders.gifs(scene, folder)))
            both = [folder / "ours.gif", folder / "theirs.gif"]
            compare("the same, MB", *(file.stat().st_size / 1e6 for file in both))
            compare("the same, mean error in levels", *map(encoders.gif_error, both))
        compare(
            "a frame of stars, Oklab ÷ sRGB, ms",
            *best(7, partial(run.shape_frame, "stars", "-D", "space=.oklab"), partial(run.shape_frame, "stars")))


def ratios(passes):
    def wall(*command):
        return lambda: run.usage(*command).wall

    def compare(title, first, second):
        values = best(passes, first, second)
        row(title, *values, values[0] / values[1])

    table("measure", "first", "second", "ratio")
    with cores(2):
        for title, name, flags in [("stars, 120 frames", "stars", ["--frames", "0..<120"]), ("a heavy 4K PNG", "heavy", ["--format", "png"])]:
            compare(f"{title}: two cores ÷ one, ms", *(wall(*run.render(name, *flags, jobs=jobs)) for jobs in (2, 1)))
        row("particles on two cores: peak MB", run.peak_megabytes(*run.render("particles", "--frames", "0..<120", jobs=2)), "", "")
    with cores(1), tempfile.TemporaryDirectory(dir=run.WORK) as folder:
        compare(
            "rings to PNG files ÷ (our frame + libdeflate level 1), ms",
            partial(run.shape_frame, "rings", "--format", "png", "-o", f"{folder}/%d.png"),
            lambda: run.shape_frame("rings") + run.libdeflate_rings())
        compare(
            "a small still, whole process ÷ `import cairo`, ms",
            wall(SHAPE, "render", ROOT / "examples/hexagon.shape", "-o", f"{folder}/still.png"), wall(sys.executable, "-c", "import cairo"))
        row("reaction-diffusion, 128 × 128 cells, 2,000 runs: ms", best(1, wall(*run.render("reaction-diffusion", "--time", 2)))[0], "", "")
        growing = {
            "1,000 cards ÷ 100": [run.cards(folder, count) for count in (1000, 100)],
            "500,000 shapes ÷ 50,000": [run.render("many-shapes", "-D", f"count={count}") for count in (500_000, 50_000)],
            "500,000 points ÷ 50,000": [run.render("many-points", "-D", f"count={count}") for count in (500_000, 50_000)],
            "600 frames of rings ÷ 60": [run.render("rings", "--frames", f"0..<{count}") for count in (600, 60)],
            "1,200 frames of flocking ÷ 120": [
                [SHAPE, "render", ROOT / "examples/flocking.shape", "--jobs", 1, "--duration", seconds, "--format", "rgba", "-o", os.devnull]
                for seconds in (40, 4)],
            "1,000,000 CSV rows ÷ 100,000": [run.read_csv(folder, count) for count in (1_000_000, 100_000)],
            "1,000,000 keys of a record ÷ 100,000": [run.check("many-keys", count) for count in (1_000_000, 100_000)],
            "1,000,000 characters by index ÷ 100,000": [run.check("long-string", count) for count in (1_000_000, 100_000)],
        }
        for title, commands in growing.items():
            compare(f"{title}, ms", *(wall(*command) for command in commands))
            large, small = (run.peak_megabytes(*command) for command in commands)
            row(f"{title}, peak MB", large, small, large / small)


def against(other, passes):
    """This build beside another, such as the last release."""
    def whole(*arguments, repeats=1):
        return lambda shape: min(run.usage(shape, *arguments).cpu for _ in range(repeats))

    def still(name, *flags):
        return whole(*run.render(name, *flags)[1:])

    def example(name, kind):
        return ["render", ROOT / f"examples/{name}.shape", "--jobs", 1, "--format", kind, "-o", os.devnull]

    measures = {f"{name}, a frame": partial(run.shape_frame, name) for name in DRAWINGS + ["words"]}
    measures |= {name: partial(run.shape_interpreter, name) for name in ("fib", "loop", "list")}
    measures |= {
        "a heavy 4K still": still("heavy"),
        "500,000 shapes": still("many-shapes", "-D", "count=500000"),
        "500,000 points": still("many-points", "-D", "count=500000"),
        "an animated SVG": whole(*example("signal", "svg")),
        "start-up: a small still": whole(*example("hexagon", "png"), repeats=10),
        "start-up: eval 1": whole("eval", "1", repeats=10),
    }
    table("CPU ms", "this build", "the other", "ratio")
    for title, measure in measures.items():
        with cores(1):
            ours, theirs = best(passes, partial(measure, shape=SHAPE), partial(measure, shape=other))
        row(title, ours, theirs, ours / theirs)


def main():
    parts = {part.__name__: part for part in (pictures, frames, stages, interpreter, booleans, shaders, files, editing, studio, ratios)}
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    parser.add_argument("--passes", type=int, default=7, help="how many times to take each measure")
    parser.add_argument("--against", metavar="BINARY", help="compare with another build of shape, instead of the default parts")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {', '.join(unknown)}")
    if options.against:
        against(options.against, options.passes)
    for name in options.parts or ([] if options.against else parts):
        parts[name](options.passes)


if __name__ == "__main__":
    main()
