"""A library is loaded when it is first needed, and only then is it missed."""
import pytest


@pytest.mark.parametrize("library, script, output", [
    ("libharfbuzz.so.0", 'text("a")', "a.png"), ("libfontconfig.so.1", 'text("a", font: "Karla")', "a.png"),
    ("libimagequant.so.0", "rectangle().fill(angularGradient([red, green, blue]))", "a.gif")])
def test_a_broken_library_stops_only_what_needs_it(folder, library, script, output):
    (folder.path / library).write_text("no library")
    broken = {"LD_LIBRARY_PATH": str(folder.path)}
    assert folder.run("circle()", "-o", "plain.png", **broken).returncode == 0
    (folder.path / output).write_text("old")
    before = set(folder.path.iterdir())
    run = folder.run(script, "-o", output, **broken)
    assert run.returncode == 3 and library.encode() in run.stderr
    assert (folder.path / output).read_text() == "old" and set(folder.path.iterdir()) == before
