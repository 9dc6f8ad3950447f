"""Runs Shape and its peers once, and gives a time or a picture."""
import ctypes
import os
import subprocess
import sys
import time
from collections import namedtuple
from pathlib import Path

import numpy as np
import pathops
import skia

import scenes
from painters import CairoPainter, SkiaPainter, cairo_context, skia_canvas

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / ".build/bench"
SHAPE = ROOT / ".build/release/shape"
FRAMES = 30
RESULTS = {"fib": 832040, "loop": 499.9999, "list": 249999750000, "flocking": 102616.952448}

Usage = namedtuple("Usage", "wall cpu")


def output(*command):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout


def usage(*command):
    """The milliseconds of one whole process."""
    start = time.perf_counter()
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return Usage((time.perf_counter() - start) * 1000, (used.ru_utime + used.ru_stime) * 1000)


def peak_megabytes(*command):
    """GNU time is the parent, since a child of Python would count Python's own memory."""
    report = WORK / "memory.txt"
    output("/usr/bin/time", "-f", "%M", "-o", report, *command)
    return int(report.read_text()) * 1024 / 1e6


def workload(name):
    return ROOT / "Benchmarks/Workloads" / f"{name}.shape"


def render(name, *flags, jobs=1, shape=SHAPE):
    return [shape, "render", workload(name), "--jobs", jobs, "--format", "rgba", "-o", os.devnull, *flags]


def check(name, count):
    return [SHAPE, "check", "-q", workload(name), "-D", f"count={count}"]


def read_csv(folder, count):
    """Writes a table of 8 columns and about 73 bytes a row, and gives the command that reads it as values."""
    with open(f"{folder}/{count}.csv", "w") as file:
        file.write("id,day,customer,region,price,share,units,paid\n")
        for i in range(count):
            file.write(
                f"{1_000_000 + i},{2000 + i % 25}-{1 + i % 12:02}-{1 + i % 28:02},Customer number {i % 9973:04},North,"
                f"${1000 + i % 8999}.{i % 100:02},{i % 100}.5%,{10_000 + i % 777},true\n")
    script = Path(folder, f"{count}.shape")
    script.write_text(f'assert(csv("{count}.csv", types: .auto).count == {count})')
    return [SHAPE, "check", "-q", script]


def cards(folder, count):
    """Writes rows with titles of many lengths, and gives the command that makes a PNG of each."""
    words = "How we taught a pen plotter to draw 東京 mountains and what it taught us about patience 🎉".split()
    photos = ["dunes", "dusk", "lagoon", "peaks"]
    rows = [f"{i},{i}: {' '.join(words[:2 + i % 16])},pictures/{photos[i % 4]}.png" for i in range(count)]
    Path(folder, f"cards-{count}.csv").write_text("\n".join(["slug,title,photo", *rows]))
    return [SHAPE, "render", ROOT / "examples/social-card.shape", "--each", f"{folder}/cards-{count}.csv", "-o", f"{folder}/{{slug}}.png"]


def shape_frame(name, *flags, shape=SHAPE):
    """A whole frame of the real command: a run of many frames, less a run of one."""
    count = 300 if name == "rings" else FRAMES
    many, one = (usage(*render(name, "--frames", f"0-{last}", *flags, shape=shape)).cpu for last in (count, 0))
    return (many - one) / count


def printed(name, shape=SHAPE):
    return subprocess.run([shape, "check", "-q", workload(name)], stderr=subprocess.PIPE, check=True).stderr


def shape_interpreter(name, shape=SHAPE):
    """The whole process, start-up included."""
    require_result(name, float(printed(name, shape)), "shape")
    return usage(shape, "check", "-q", workload(name)).cpu


def peer_interpreter(program, source, name):
    milliseconds, result = map(float, output(program, ROOT / "Benchmarks/Peers" / source, name).split())
    require_result(name, result, program)
    return milliseconds


def require_result(name, result, program):
    if abs(result - RESULTS[name]) > 1e-6:
        sys.exit(f"{program} gave {result} for {name}")


def stages(script, height):
    return np.array(list(map(float, output(ROOT / ".build/release/shape-stages", script, height).split())))


def blank(name):
    width, height = scenes.SIZES[name]
    return np.zeros((height, width, 4), np.uint8)


def native_frame(peer, name):
    return float(output(WORK / peer, "time", name, FRAMES))


def skia_frame(name):
    """Each recording is played once, so no work carries over between frames."""
    canvas, total = skia_canvas(pixels := blank(name)), 0
    for frame in range(FRAMES):
        recorder = skia.PictureRecorder()
        scenes.draw(name, frame, SkiaPainter(recorder.beginRecording(*scenes.SIZES[name])))
        recording = recorder.finishRecordingAsPicture()
        start = time.process_time()
        recording.playback(canvas)
        total += time.process_time() - start
    del canvas, pixels
    return total * 1000 / FRAMES


def skia_united_circles(length):
    """All in one path, simplified once, which is its quickest way. Its outline must be as long as ours."""
    circles = pathops.Path()
    arm = 4 / 3 * (2**0.5 - 1)
    for i in range(1000):
        x, y, r = 1000 * scenes.h(i, 1), 1000 * scenes.h(i, 2), 10 + 20 * scenes.h(i, 3)
        circles.moveTo(x + r, y)
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            circles.cubicTo(
                x + r * (dx - arm * dy), y + r * (dy + arm * dx), x + r * (arm * dx - dy), y + r * (arm * dy + dx), x - r * dy, y + r * dx)
        circles.close()
    start = time.process_time()
    circles.simplify()
    milliseconds = (time.process_time() - start) * 1000
    united = skia.Path()
    steps = {"MOVE": united.moveTo, "LINE": united.lineTo, "QUAD": united.quadTo, "CUBIC": united.cubicTo, "CLOSE": united.close}
    for verb, points in circles:
        steps[verb.name](*(number for point in points for number in point))
    measure = skia.PathMeasure(united, False, 100)
    theirs = measure.getLength()
    while measure.nextContour():
        theirs += measure.getLength()
    if abs(theirs / length - 1) > 0.005:
        sys.exit(f"the united circles' outline is {length} long, and {theirs} by skia-pathops")
    return milliseconds


def picture(program, name, frame):
    """RGB, as floats."""
    pixels = blank(name)
    if program == "skia":
        scenes.draw(name, frame, SkiaPainter(skia_canvas(pixels)))
    elif program == "shape":
        data = output(SHAPE, "render", workload(name), "--frames", frame, "--format", "rgba", "-o", "-")
        return np.frombuffer(data, np.uint8).reshape(pixels.shape)[..., :3].astype(float)
    else:
        pixels = np.frombuffer(output(WORK / program, "dump", name, frame), np.uint8).reshape(pixels.shape)
    return pixels[..., 2::-1].astype(float)


def rings_reference(scale=16, band=50):
    """Frame 0, drawn by Cairo `scale` times larger and averaged down."""
    width, height = scenes.SIZES["rings"]
    pixels, bands = np.zeros((band * scale, width * scale, 4), np.uint8), []
    for top in range(0, height, band):
        context = cairo_context(pixels)
        context.scale(scale, scale)
        context.translate(0, -top)
        context.set_tolerance(0.01)
        scenes.draw("rings", 0, CairoPainter(context))
        columns = pixels.reshape(band, scale, -1).sum(axis=1, dtype=np.uint32)
        bands.append(columns.reshape(band, width, scale, 4).sum(axis=2) / scale**2)
    return np.concatenate(bands)[..., 2::-1]


def libdeflate_rings():
    """Level 1 on the frame's RGBA rows, each with its filter byte."""
    library = ctypes.CDLL("libdeflate.so.0")
    library.libdeflate_alloc_compressor.restype = ctypes.c_void_p
    compressor = ctypes.c_void_p(library.libdeflate_alloc_compressor(1))
    rgba = np.dstack([picture("cairo", "rings", 0), np.full((1000, 1000), 255)]).astype(np.uint8)
    rows = np.hstack([np.zeros((1000, 1), np.uint8), rgba.reshape(1000, -1)]).tobytes()
    packed, size = ctypes.create_string_buffer(len(rows)), ctypes.c_size_t(len(rows))
    start = time.process_time()
    for _ in range(10):
        if not library.libdeflate_zlib_compress(compressor, rows, size, packed, size):
            sys.exit("libdeflate failed")
    milliseconds = (time.process_time() - start) * 100
    library.libdeflate_free_compressor(compressor)
    return milliseconds
