"""Runs the real command, and shows what it writes in other programs. A picture is an array of rows of RGBA."""
import io
import json
import os
import shutil
import subprocess

import numpy as np
from PIL import Image

from driving import ROOT, SHAPE

EXAMPLES = sorted(path.stem for path in (ROOT / "examples").glob("*.shape"))


def decoded(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGBA")).astype(float)


def on_white(picture):
    return 255 + (picture[..., :3] - 255) * picture[..., 3:] / 255


def assert_alike(theirs, ours, mean=1.0, outliers=0.005, place=""):
    """Viewers smooth edges in their own ways, so a few pixels may be far off."""
    assert theirs.shape == ours.shape, place
    error = np.abs(on_white(theirs) - on_white(ours))
    assert error.mean() <= mean and (error.max(axis=2) > 64).mean() <= outliers, f"{place}: {error.mean():.2f}, {(error.max(axis=2) > 64).mean():.4f}"


class Folder:
    def __init__(self, path):
        self.path = path
        shutil.copy(ROOT / "examples/pictures/peaks.png", path)

    def run(self, source, *flags, command="render", **environment):
        """The source is a script's text, or an example's name."""
        (self.path / "a.shape").write_text(source)
        script = ROOT / "examples" / f"{source}.shape" if source in EXAMPLES else "a.shape"
        return subprocess.run([SHAPE, command, script, *map(str, flags)], cwd=self.path, capture_output=True, env=os.environ | environment, timeout=300)

    def render(self, source, format, *flags, **environment):
        run = self.run(source, "--format", format, "-o", "-", *flags, **environment)
        assert run.returncode == 0, run.stderr.decode()
        return run.stdout

    def picture(self, source, *flags):
        return decoded(self.render(source, "png", *flags))

    def tool(self, *words):
        """The standard output of another program, which must succeed."""
        run = subprocess.run([*map(str, words)], cwd=self.path, capture_output=True, timeout=120)
        assert run.returncode == 0, run.stderr.decode() + run.stdout.decode(errors="replace")
        return run.stdout

    def info(self, source):
        return json.loads(self.run(source, "--json", command="info").stdout)

    def notes(self, source, *flags):
        """The line and the message of each."""
        run = self.run(source, "--diagnostics", "json", *flags)
        assert run.returncode == 0, run.stderr.decode()
        return [(note["line"], note["message"]) for note in map(json.loads, run.stderr.splitlines())]


class Viewer:
    def __init__(self, browser):
        self.browser, self.page = browser, browser.new_page()

    def show(self, html, like):
        self.page.set_viewport_size({"width": like.shape[1], "height": like.shape[0]})
        self.page.set_content(f"<!doctype html><style>body {{ margin: 0; overflow: hidden }} svg {{ display: block }}</style>{html}")
        return decoded(self.page.screenshot())

    def at(self, time):
        """The SVG that is showing, at a moment."""
        self.page.evaluate("""time => new Promise((done) => {
            const svg = document.querySelector("svg");
            svg.pauseAnimations();
            svg.setCurrentTime(time);
            requestAnimationFrame(() => requestAnimationFrame(done));
        })""", time)
        return decoded(self.page.screenshot())
