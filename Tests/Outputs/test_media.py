"""WebP, JPEG, ProRes, sound and sizes, read by Pillow and ffmpeg, and what every format promises."""
import io
import json
import re

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageSequence

from rendering import assert_alike, decoded, on_white

MOVING = "scene(96, 64, duration: 1s, fps: 12)\nstar(radius: 25).fill(orange.opacity(0.7)).offset(x: 60 * t - 30)"
NEW_FORMATS = ["lottie", "dotlottie", "pdf", "webp", "jpg", "mov"]


def frames(data):
    return np.frombuffer(data, np.uint8).reshape(-1, 64, 96, 4).astype(float)


def streams(folder, name):
    return json.loads(folder.tool("ffprobe", "-v", "error", "-show_streams", "-of", "json", name))["streams"]


@pytest.mark.parametrize("quality, error", [("draft", 2), ("good", 1), ("best", 0)])
def test_an_animated_webp_has_our_frames_and_times(folder, quality, error):
    image = Image.open(io.BytesIO(folder.render(MOVING, "webp", "--quality", quality)))
    theirs = [(np.asarray(frame.convert("RGBA")).astype(float), frame.info["duration"]) for frame in ImageSequence.Iterator(image)]
    assert (len(theirs), sum(delay for _, delay in theirs), image.info["loop"]) == (12, 1000, 0)
    for (picture, _), ours in zip(theirs, frames(folder.render(MOVING, "rgba"))):
        assert np.array_equal(picture[..., 3], ours[..., 3])
        assert_alike(picture, ours, mean=error)


def test_a_slow_fade_in_webp_does_not_stand_still(folder):
    image = Image.open(io.BytesIO(folder.render("scene(32, 32, duration: 2s, loop: false, background: rgb(t / 9, t / 9, t / 9))", "webp")))
    image.seek(image.n_frames - 1)
    assert abs(image.convert("L").getpixel((9, 9)) - 255 * 2 / 9) < 2 and image.info["loop"] == 1


@pytest.mark.parametrize("format", ["jpg", "webp", "mp4", "webm", "mov"])
def test_a_higher_quality_is_closer(folder, format):
    script = 'scene(96, 64, duration: 0.2s)\nimage("peaks.png", fit: .cover)\ntext("Quality", size: 20).fill(white)'
    def error(quality):
        (folder.path / f"a.{format}").write_bytes(folder.render(script, format, "--time", 0, "--quality", quality))
        theirs = frames(folder.tool("ffmpeg", "-i", f"a.{format}", "-f", "rawvideo", "-pix_fmt", "rgba", "-sws_flags", "accurate_rnd+full_chroma_int", "-"))
        return np.abs(theirs[0] - folder.picture(script)).mean()
    assert 8 > error("draft") > error("good") > error("best")
    assert folder.render(script, format) == folder.render(script, format, "--quality", "good")


def test_a_jpeg_is_put_on_white(folder):
    assert folder.run(MOVING, "-o", "a.JPEG").returncode == 0
    assert_alike(decoded((folder.path / "a.JPEG").read_bytes()), folder.picture(MOVING))


def test_prores_keeps_alpha(folder):
    folder.notes(MOVING, "-o", "a.mov")
    [video] = streams(folder, "a.mov")
    assert (video["codec_name"], video["profile"], video["nb_frames"]) == ("prores", "4444", "12")
    theirs, ours = frames(folder.tool("ffmpeg", "-i", "a.mov", "-f", "rawvideo", "-pix_fmt", "rgba", "-")), frames(folder.render(MOVING, "rgba"))
    assert np.abs(theirs[..., 3] - ours[..., 3]).max() <= 1 and np.abs(on_white(theirs) - on_white(ours)).mean() < 0.3


@pytest.mark.parametrize("options", [{"lossless": True}, {"quality": 80}, {"save_all": True, "append_images": [Image.new("RGBA", (96, 64))]}])
def test_webp_is_read_as_pillow_reads_it(folder, options):
    Image.open(io.BytesIO(folder.render(MOVING, "png"))).save(folder.path / "in.webp", **options)
    script, theirs = 'scene(96, 64)\nimage("in.webp")', decoded((folder.path / "in.webp").read_bytes())
    assert np.abs(on_white(folder.picture(script)) - on_white(theirs)).max() <= 1
    assert b"data:image/png" in folder.render(script, "svg")


def test_a_webp_photo_is_turned_upright_and_may_not_be_cut_short(folder):
    photo, exif = Image.new("RGB", (40, 20), "red"), Image.Exif()
    photo.paste("blue", (0, 0, 20, 20))
    exif[0x112] = 6
    photo.save(folder.path / "in.webp", exif=exif, icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    picture = folder.picture('scene(20, 40)\nimage("in.webp")')
    assert picture[5, 10, 2] > 240 and picture[35, 10, 0] > 240
    whole = (folder.path / "in.webp").read_bytes()
    for length in (14, 40, len(whole) - 60):
        (folder.path / "in.webp").write_bytes(whole[:length])
        run = folder.run('image("in.webp")', "-o", "a.png")
        assert run.returncode == 1 and b"this WebP file is damaged" in run.stderr


@pytest.mark.parametrize("format", ["mp4", "webm", "mov"])
@pytest.mark.parametrize("seconds, flags, loud", [(5, (), (0.5, 1)), (0.75, (), (0.5, 0.75)), (5, ("--frames", "0.25s..<1s"), (0.25, 0.75)), (0.1, ("--frames", "6..<12"), None)])
def test_sound_is_cut_or_padded_and_stays_in_step(folder, format, seconds, flags, loud):
    name = "-a b:$(c).wav"
    folder.tool("ffmpeg", "-f", "lavfi", "-i", f"aevalsrc='gte(t,0.5)*sin(3000*t)/2':d={seconds}", f"file:{name}")
    folder.notes(MOVING, "-o", f"a.{format}", f"--audio={name}", *flags)
    sound = np.frombuffer(folder.tool("ffmpeg", "-i", f"a.{format}", "-f", "f32le", "-ar", 8000, "-"), np.float32)
    assert abs(len(sound) / 8000 - (1 if not flags else 0.75 if loud else 0.5)) < 0.03
    heard = np.flatnonzero(np.abs(sound) > 0.2) / 8000
    assert np.allclose([heard[0], heard[-1]], loud, atol=0.01) if loud else len(heard) == 0


@pytest.mark.parametrize("output, audio, code, words", [
    ("a.gif", "peaks.png", 2, "gif has no sound"), ("a.mp4", "none.wav", 3, "no such file"), ("a.mp4", "peaks.png", 3, "peaks.png"), ("a.mp4", "a.shape", 3, "a.shape")])
def test_a_wrong_sound_is_an_error(folder, output, audio, code, words):
    run = folder.run(MOVING, "-o", output, "--audio", audio)
    assert run.returncode == code and words in run.stderr.decode() and not (folder.path / output).exists()


@pytest.mark.parametrize("unit, side, flags, pixels, dpi, stated", [
    ("mm", 127, (), 480, 96, "127mm"), ("pt", 144, ("--dpi", 300), 600, 300, "144pt"), ("inch", 2, ("--scale", 2), 384, 96, "4in"),
    ("px", 96, ("--dpi", 192), 192, 192, "96px"), ("px", 96, ("--height", 50), 50, None, "50"), ("mm", 254, ("--width", 96), 96, 96, "25.4mm")])
def test_units_give_true_sizes(folder, unit, side, flags, pixels, dpi, stated):
    script = f"scene({side}, {side}, duration: 0.1s, unit: .{unit})\ncircle().scale(1 - t)"
    for format in ("png", "jpg", "apng"):
        image = Image.open(io.BytesIO(folder.render(script, format, *flags)))
        assert image.size == (pixels, pixels) and (round(image.info["dpi"][0]) if "dpi" in image.info else None) == dpi
    for moment in ((), ("--time", 0)):
        assert re.search(r'width="(.*?)" height="(.*?)"', folder.render(script, "svg", *flags, *moment).decode()).groups() == (stated, stated)


@pytest.mark.parametrize("frames, expected", [
    ("0.2s..<500ms", [2, 3, 4]), ("0.15s...0.4s", [2, 3, 4]), ("0.25s", [2]), ("0.8s...1s", [8, 9]), ("go-on..<8", [6, 7]), ("0.7s-8", [7, 8]),
    ("0.5s..<0.5s", None), ("0.5s..<2s", None), ("1s..<", None), ("gone..<3", None)])
def test_frames_may_be_named_by_times_and_markers(folder, frames, expected):
    run = folder.run('scene(4, 4, duration: 1s, fps: 10)\nmarker("go-on", at: 0.6s)', "-o", "out/%d.png", "--frames", frames)
    assert run.returncode == (0 if expected else 2)
    assert sorted(int(path.stem) for path in folder.path.glob("out/*")) == (expected or [])


def test_a_rate_may_be_a_fraction(folder):
    folder.notes(MOVING, "-o", "a.mp4", "--fps", "30000/1001")
    assert streams(folder, "a.mp4")[0]["r_frame_rate"] == "30000/1001"
    assert {folder.run(MOVING, "--fps", rate).returncode for rate in ("1/0", "/2", "-1/-2", "1/2/3")} == {2}


@pytest.mark.parametrize("format", NEW_FORMATS)
def test_the_bytes_do_not_depend_on_the_cores(folder, format):
    script = MOVING + '.shadow(radius: 2)\nimage("peaks.png").frame(30, 30)\ntext("at \\(frame)").fill(angularGradient([red, blue]))'
    flags = ("--frames", "0..<12") if format == "pdf" else ()
    assert len({folder.render(script, format, "-j", jobs, *flags) for jobs in (1, 2, 5)}) == 1


@pytest.mark.parametrize("format", NEW_FORMATS)
def test_a_fault_leaves_the_old_file_whole(folder, format):
    (folder.path / "old").write_text("whole")
    run = folder.run(MOVING + "\nassert(frame < 7)", "-o", "old", "--format", format, "--frames", 7 if format == "jpg" else "0..<12")
    assert run.returncode == 1 and b"a.shape:3" in run.stderr
    assert (folder.path / "old").read_text() == "whole" and sorted(path.name for path in folder.path.iterdir()) == ["a.shape", "old", "peaks.png"]
    assert folder.run(MOVING, "-o", "/dev/full", "--format", format).returncode == 3


def test_a_brief_caption_keeps_its_colour_in_a_rich_gif(folder):
    script = """scene(1280, 720, duration: 1s, fps: 12)
    pixels { x, y in rgb(x / 1280, 0.3 * y / 720, fract((x + y) / 300)) }
    if frame == 1 || frame == 2 { rectangle(300, 1).fill(#00FF00).position(640, 100.5) }"""
    gif = Image.open(io.BytesIO(folder.render(script, "gif")))
    gif.seek(1)
    assert np.abs(np.array(gif.convert("RGB").getpixel((640, 100))) - (0, 255, 0)).max() < 16
