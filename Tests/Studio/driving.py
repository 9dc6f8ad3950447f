"""Starts the real studio, and does in a browser what a user would. The benchmark and scripts/docs use it too."""
import base64
import http.client
import io
import json
import os
import shutil
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
SHAPE = os.environ.get("SHAPE_BINARY", str(ROOT / ".build/release/shape"))


def launch(playwright, name):
    if name == "firefox":
        return playwright.firefox.launch(channel="moz-firefox", executable_path=shutil.which("firefox-esr") or shutil.which("firefox"))
    return playwright.chromium.launch(executable_path=shutil.which("chromium"))


def eventually(read, expected):
    deadline = time.monotonic() + 20
    while read() != expected and time.monotonic() < deadline:
        time.sleep(0.02)
    assert read() == expected


class Server:
    def __init__(self, folder, *arguments, **environment):
        self.folder = Path(folder)
        self.process = subprocess.Popen(
            [SHAPE, "studio", *arguments], cwd=folder, stdout=subprocess.PIPE, text=True, env=os.environ | environment)
        self.url = self.process.stdout.readline().strip()
        self.port, self.prefix = urlsplit(self.url).port, urlsplit(self.url).path

    def stop(self):
        assert self.process.poll() is None, "the studio ended by itself"
        self.process.terminate()
        self.process.communicate()

    def send(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def post(self, operation, **fields):
        return self.send("POST", self.prefix + operation, json.dumps(fields))

    def ask(self, operation, **fields):
        response = self.post(operation, **fields)
        assert response.status == 200, response.body
        if response.headers["Content-Type"] == "application/json":
            return json.loads(response.body)
        end = 4 + int.from_bytes(response.body[:4], "little")
        return json.loads(response.body[4:end]) | {"pixels": response.body[end:]}

    def render(self, *arguments):
        """What `shape render` draws."""
        command = [SHAPE, "render", *map(str, arguments), "--format", "png", "-o", "-"]
        return Image.open(io.BytesIO(subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.PIPE).stdout)).convert("RGBA")


class Studio:
    """A page that shows a script."""

    def __init__(self, page, server):
        self.page, self.server = page, server

    def picture(self):
        data = self.page.evaluate("document.getElementById('picture').toDataURL()").partition(",")[2]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGBA") if data else Image.new("RGBA", (0, 0))

    def shows(self, *arguments):
        """Waits until the stage has the very pixels that `shape render` gives for these arguments."""
        eventually(lambda: self.picture().width > 0, True)
        renders = {}

        def is_same():
            picture = self.picture()
            if picture.width not in renders:
                renders[picture.width] = self.server.render(*arguments, "--width", picture.width)
            return picture.tobytes() == renders[picture.width].tobytes()
        eventually(is_same, True)

    def at(self, x, y, width=400):
        """Where a point of a scene of that width is in the window."""
        box = self.page.locator("#picture").bounding_box()
        return box["x"] + x * box["width"] / width, box["y"] + y * box["width"] / width

    def drag(self, start, by):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(start[0] + by[0], start[1] + by[1], steps=4)
        self.page.mouse.up()

    def editor(self, expression):
        return self.page.evaluate(f"document.querySelector('.CodeMirror').CodeMirror.{expression}")

    def text(self):
        return self.editor("getValue()")

    def put_cursor(self, before):
        self.page.evaluate("""before => {
            const editor = document.querySelector('.CodeMirror').CodeMirror;
            editor.focus();
            editor.setCursor(editor.posFromIndex(editor.getValue().indexOf(before)));
        }""", before)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def boxes(self):
        return (self.page.get_attribute("#boxes", "d") or "").count("M")
