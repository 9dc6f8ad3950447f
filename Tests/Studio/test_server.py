"""Who may ask, what they can reach, and what bad requests do."""
import os
import shlex
import socket
import stat
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from driving import ROOT, SHAPE, Server, eventually

DOT = "scene(width: 100, height: 100, background: white)\ncircle(radius: 20)\n"
WHOLE = dict(left=0, top=0, width=100, height=100, fullWidth=100, fullHeight=100, time=0)


def test_it_listens_on_loopback_only(serve):
    server = serve({})
    listening = [
        line.split()[1] for table in ("tcp", "tcp6") if os.path.exists(f"/proc/net/{table}") for line in open(f"/proc/net/{table}")
        if line.split()[3] == "0A" and line.split()[1].endswith(f":{server.port:04X}")]
    assert listening == [f"0100007F:{server.port:04X}"]
    assert len(server.prefix) == 34 and serve({}).prefix != server.prefix


def test_every_request_needs_the_secret(serve):
    server = serve({"a.shape": DOT})
    wrong = server.prefix[:-2] + ("0/" if server.prefix[-2] != "0" else "1/")
    for prefix in ["/", wrong, server.prefix[:-3] + "/", "/x" + server.prefix]:
        for method, path in [("GET", ""), ("GET", "main.js"), ("POST", "read"), ("OPTIONS", "read")]:
            assert server.send(method, prefix + path, '{"path": "a.shape"}').status == 403


@pytest.mark.parametrize("headers, status", [
    ({"Host": "shape.example"}, 403), ({"Host": "127.0.0.1.shape.example:80"}, 403), ({"Host": "localhost:1@shape.example"}, 403),
    ({"Origin": "http://shape.example"}, 403), ({"Origin": "null"}, 403), ({"Origin": "http://127.0.0.1:1"}, 403),
    ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200)])
def test_a_foreign_host_or_origin_is_refused(serve, headers, status):
    server = serve({})
    assert server.send("GET", server.prefix, **headers).status == status
    assert server.send("POST", server.prefix + "start", "{}", **headers).status == status


def test_every_file_of_the_page_is_built_in(serve):
    server, page = serve({}), ROOT / "Sources/Tools/ShapeStudio/Page"
    files = [path for path in page.rglob("*") if path.suffix in (".js", ".css", ".html", ".svg")]
    assert len(files) > 30
    for path in files:
        assert server.send("GET", server.prefix + str(path.relative_to(page))).body == path.read_bytes()
    assert "default-src 'self'" in server.send("GET", server.prefix).headers["Content-Security-Policy"]


def test_only_scripts_under_the_root_can_be_reached(serve, tmp_path):
    server = serve({"a.shape": DOT, "notes.txt": "private", "folder.shape/b.shape": DOT})
    (tmp_path / "outside.shape").write_text("private")
    links = {"out.shape": "../outside.shape", "up": "..", "notes.shape": "notes.txt", "dangling.shape": "../new.shape"}
    for name, target in links.items():
        (server.folder / name).symlink_to(target)
    os.mkfifo(server.folder / "pipe.shape")
    for path in ["../outside.shape", str(tmp_path / "outside.shape"), "out.shape", "up/outside.shape", "up/new.shape", "notes.txt",
                 "notes.shape", "dangling.shape", "new/../../new.shape", "run.sh", "folder.shape", "pipe.shape", ""]:
        for operation in ["read", "save", "load", "analyse"]:
            assert server.post(operation, path=path, text="x", version=None).status == 403, (operation, path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["outside.shape", "root"]
    assert server.ask("list")["paths"] == ["a.shape", "folder.shape/b.shape"]
    for path in ["a.shape", "../a.shape", "%2e%2e/notes.txt", "download/x/notes.txt"]:
        assert server.send("GET", server.prefix + path).status == 404
    problems = server.ask("load", path="a.shape", texts={"a.shape": 'import "../outside.shape"'})["problems"]
    assert "outside the root" in problems[0]["message"]


def test_a_save_needs_the_version_on_disk_and_keeps_the_file_as_it_was_written(serve):
    server = serve({"a.shape": b"\xef\xbb\xbfcircle()\r\n"})
    file = server.folder / "a.shape"
    file.chmod(0o640)
    first = server.ask("read", path="a.shape")
    assert first["text"] == "circle()\n"
    with file.open("rb") as reader:
        server.ask("save", path="a.shape", text="star()\n", version=first["version"])
        assert reader.read() == b"\xef\xbb\xbfcircle()\r\n", "the file is replaced, never written in place"
    for version in [first["version"], None]:
        assert server.post("save", path="a.shape", text="lost()\n", version=version).status == 409
    assert file.read_bytes() == b"\xef\xbb\xbfstar()\r\n"
    assert stat.S_IMODE(file.stat().st_mode) == 0o640
    assert os.listdir(server.folder) == ["a.shape"]


def test_what_cannot_be_written_back_whole_is_not_written(serve):
    stray = "// é é é\n".encode() + b"// \xe9\n"
    server = serve({"a.shape": DOT, "stray.shape": stray})
    for path, text in [("a.shape", "\1" * 100), ("a.shape", " " * (17 << 20)), ("stray.shape", "circle()")]:
        assert server.post("save", path=path, text=text, version=server.ask("read", path=path)["version"]).status == 422
    assert (server.folder / "a.shape").read_text() == DOT and (server.folder / "stray.shape").read_bytes() == stray


def test_bad_requests_are_refused_and_it_goes_on(serve):
    server = serve({"a.shape": DOT})
    assert server.send("POST", server.prefix + "save", Content_Length=str(1 << 40)).status == 413
    assert server.send("POST", server.prefix + "save", Transfer_Encoding="chunked").status == 411
    for body in ["", "{", "[" * 100_000, b"\xff", '{"path": 1}', '{"path": "\\ud800"}']:
        assert server.send("POST", server.prefix + "read", body).status == 400
    scene = server.ask("load", path="a.shape")["scene"]["id"]
    for wrong in [dict(width=0), dict(width=16_384, height=16_384), dict(left=-1), dict(fullWidth=1e300), dict(time="x"),
                  dict(focus=dict(x=1e308, y=0)), dict(focus=dict(index=1e308))]:
        assert server.post("frame", scene=scene, **WHOLE | wrong).status == 400
    assert server.post("frame", scene=scene + 1, **WHOLE).status == 410
    for focus in [dict(key="-"), dict(key="1-18446744073709551615"), dict(line=2**53, path="a.shape")]:
        assert server.ask("inspect", scene=scene, time=0, focus=focus)["found"] == {"boxes": [], "shape": None}
    with socket.create_connection(("127.0.0.1", server.port)) as silent:
        silent.sendall(b"GET /")
        assert server.ask("frame", scene=scene, **WHOLE)["pixels"] == server.render("a.shape").tobytes()


def test_a_part_of_a_large_picture_is_what_render_draws_there(serve):
    server = serve({"a.shape": (ROOT / "examples/rings.shape").read_text()})
    scene = server.ask("load", path="a.shape")["scene"]["id"]
    part = server.ask("frame", scene=scene, time=2, left=700, top=900, width=500, height=300, fullWidth=2640, fullHeight=2640)
    whole = server.render("a.shape", "--time", 2, "--scale", 3).crop((700, 900, 1200, 1200)).tobytes()
    assert len(set(whole)) > 100
    # Edges that are cut at the border are rounded anew.
    assert max(abs(a - b) for a, b in zip(part["pixels"], whole, strict=True)) <= 3


def test_a_newer_request_ends_an_endless_script(serve):
    server = serve({"a.shape": DOT + "while t > 1 {}"}, "--max-steps", "1e15")
    scene = server.ask("load", path="a.shape")["scene"]["id"]
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(server.ask, "load", path="a.shape", texts={"a.shape": "while true {}\nscene()"})
        drawing = pool.submit(server.ask, "frame", scene=scene, **WHOLE | dict(time=2))
        time.sleep(0.3)
        assert server.ask("analyse", path="a.shape")["tokens"] and not loading.done() and not drawing.done()
        assert server.ask("frame", scene=scene, **WHOLE)["pixels"] and server.ask("load", path="a.shape")["scene"]
        assert loading.result() == drawing.result() == {"isInterrupted": True}


def test_segments_are_in_the_scenes_time(serve):
    server = serve({"a.shape": """scene(duration: 8s)
delay(1s) { speed(2) { sequence {
    // Come in
    segment(2s) { during(1s...2s) { circle() } }
    segment(4s) { star() }
} } }"""})
    scene = server.ask("load", path="a.shape")["scene"]["id"]
    segments = server.ask("thumbnail", scene=scene, time=1.25, width=10, height=10)["segments"]
    assert [(one["start"], one["end"], one["depth"], one["title"]) for one in segments] == [
        (1, 2, 0, "Come in"), (2, 4, 0, "star()"), (1.5, 2, 1, "circle()")]


def test_the_render_line_gives_a_shell_the_values_as_text(serve):
    name, words = "-it's $HOME.shape", "a 'b' \"c\" $(touch x) `d` \\ \n;"
    server = serve({name: 'param words = ""\nparam n = 1\nprint(words)\ncircle()'}, "--seed", "7")
    line = server.ask("load", path=name, values={"words": words, "n": "1"})["scene"]["command"]
    assert shlex.split(line) == ["shape", "render", "./" + name, "-D", "words=" + words, "--seed", "7"]
    run = subprocess.run(["sh", "-c", f'shape() {{ "$0" "$@"; }}; {line}', SHAPE], cwd=server.folder, capture_output=True, text=True)
    assert run.stderr == words + "\n" and not (server.folder / "x").exists()


def test_an_export_leaves_no_file_behind(serve, tmp_path):
    (tmp_path / "temporary").mkdir()
    server = serve({"a.shape": DOT}, TMPDIR=str(tmp_path / "temporary"))
    scene = server.ask("load", path="a.shape", tab="x")["scene"]["id"]
    for format in server.ask("start")["formats"]:
        size = server.ask("export", tab="x", scene=scene, format=format, width=100, time=0)["bytes"]
        assert len(server.send("GET", server.prefix + "download/x/a").body) == size > 0
    server.stop()
    assert os.listdir(tmp_path / "temporary") == [] and os.listdir(server.folder) == ["a.shape"]


def test_it_starts_a_browser_with_its_url(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > opened\n')
    browser.chmod(0o755)
    server = Server(tmp_path, BROWSER=str(browser))
    eventually(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text().strip(), server.url)
    server.stop()


def test_it_says_why_it_cannot_start(serve):
    server = serve({"a.txt": ""})
    for arguments, environment, code, message in [
            (["--port", str(server.port)], {}, 3, "cannot listen"), (["--port", "70000"], {}, 2, "--port must be"),
            (["a.txt"], {}, 2, "neither a .shape file nor a folder"), (["b.shape"], {}, 3, "cannot read"),
            ([], {"SHAPE_CODEMIRROR": "nowhere"}, 3, "libjs-codemirror")]:
        run = subprocess.run(
            [SHAPE, "studio", "--no-open", *arguments], cwd=server.folder, env=os.environ | environment, capture_output=True, text=True, timeout=20)
        assert (run.returncode, run.stdout) == (code, "") and message in run.stderr


def test_a_value_that_prints_like_its_default_still_counts_as_changed(serve):
    server = serve({"a.shape": "param p = linearGradient([red, blue])\ncircle().fill(p)\n"})
    scene = server.ask("load", path="a.shape", values={"p": "linearGradient([red, green])"})["scene"]
    assert scene["command"] == "shape render a.shape -D 'p=linearGradient([red, green])'"
    assert [edit["text"] for edit in server.ask("defaults", scene=scene["id"])["edits"]] == ["linearGradient([red, green])"]


def test_the_command_sets_an_imports_parameter_too(serve):
    server = serve({"a.shape": 'import "theme.shape"\ncircle(size)\n', "theme.shape": "param size = 1\n"})
    scene = server.ask("load", path="a.shape", values={"theme.size": "9"})["scene"]
    assert scene["command"] == "shape render a.shape -D theme.size=9"
