"""Whole files, by Shape and by ffmpeg from ready frames."""
import os
from collections.abc import Callable
from pathlib import Path

import numpy as np

import programs as run

GIF_FRAMES = 50
FFMPEG = ["ffmpeg", "-v", "error", "-y"]
READY = ["-f", "rawvideo", "-s", "1920x1080"]
Measure = Callable[[], float]


def cpu(*command: object) -> Measure:
    return lambda: run.usage(*command).cpu


def still_and_moving(kind: str, output: str) -> tuple[Measure, Measure]:
    """The dashboard's four seconds, with one spinner and with all of it moving."""
    command = run.render("dashboard", "--format", kind, "-o", output)
    return cpu(*command), cpu(*command, "-D", "drift=1")


def gifs(name: str, folder: Path) -> tuple[Measure, Measure]:
    """They write ours.gif and theirs.gif. The peer's dither is its mildest ordered one, which is the nearest to ours."""
    command = run.render(name, "--root", "/", "--fps", 25, "--frames", f"0..<{GIF_FRAMES}")
    run.output(*command, "-q", "-o", folder / "frames.rgba")
    filters = "split[a][b];[a]palettegen[palette];[b][palette]paletteuse=dither=bayer:bayer_scale=5"
    return (
        cpu(*command, "--format", "gif", "-o", folder / "ours.gif"),
        cpu(*FFMPEG, *READY, "-pix_fmt", "rgba", "-r", 25, "-i", folder / "frames.rgba", "-vf", filters, folder / "theirs.gif"))


def gif_error(file: Path) -> float:
    """The mean, in levels, from the frames that it was made of."""
    decoded = run.output(*FFMPEG, "-i", file, "-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-")
    shown = np.frombuffer(decoded, np.uint8).reshape(GIF_FRAMES, -1, 4)
    frames = np.memmap(file.parent / "frames.rgba", np.uint8, "r", shape=shown.shape)
    return float(np.mean([np.abs(a[:, :3].astype(np.int16) - b[:, :3]).mean() for a, b in zip(shown, frames)]))


def videos(folder: Path) -> tuple[Measure, Measure]:
    """x264 has Shape's settings, and frames that are converted already."""
    command = run.render("dashboard", "--frames", "0..<120", "-q")
    run.output(*command, "-o", folder / "frames.rgba")
    run.output(
        *FFMPEG, *READY, "-pix_fmt", "rgba", "-i", folder / "frames.rgba", "-vf", "scale=out_color_matrix=bt709",
        "-f", "rawvideo", "-pix_fmt", "yuv420p", folder / "frames.yuv")
    os.remove(folder / "frames.rgba")
    return (
        cpu(*command, "--format", "mp4", "-o", folder / "ours.mp4"),
        cpu(*FFMPEG, *READY, "-pix_fmt", "yuv420p", "-r", 60, "-i", folder / "frames.yuv", "-c:v", "libx264", "-crf", 18, "-threads", 4,
            folder / "theirs.mp4"))
