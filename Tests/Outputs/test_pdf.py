"""PDF in qpdf, Poppler and MuPDF."""
import re

import numpy as np
import pytest
from PIL import Image

from rendering import EXAMPLES, assert_alike, decoded
from scenes import random_scene

READERS = {
    "poppler": ["pdftocairo", "-png", "-singlefile", "-r", "96", "a.pdf", "page"],
    "mupdf": ["mutool", "draw", "-q", "-r", "96", "-o", "page.png", "a.pdf"],
}


def assert_shows(folder, source, *flags, **tolerance):
    folder.notes(source, "-o", "a.pdf", *flags)
    folder.tool("qpdf", "--check", "a.pdf")
    ours = folder.picture(source, "--motion-blur", 0, *flags)
    for reader, words in READERS.items():
        folder.tool(*words)
        theirs = decoded((folder.path / "page.png").read_bytes())
        # A reader rounds a page's size up.
        assert 0 <= theirs.shape[0] - ours.shape[0] <= 1 and 0 <= theirs.shape[1] - ours.shape[1] <= 1
        assert_alike(theirs[:ours.shape[0], :ours.shape[1]], ours, place=reader, **tolerance)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_shows_as_our_pixels(folder, name):
    assert_shows(folder, name, "--time", 1.3, mean=2)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_scene_shows_as_our_pixels_and_has_no_picture(folder, seed):
    assert_shows(folder, random_scene(seed), "--time", 0.5, "--no-bitmaps")


@pytest.mark.parametrize("mode", "multiply screen overlay darken lighten colorDodge colorBurn hardLight softLight difference exclusion hue saturation color luminosity destinationOut".split())
def test_a_blend_mode_stays_in_vectors(folder, mode):
    assert_shows(folder, f"scene(96, 96, background: #40A0C0)\nstar().fill(#E07030)\ncircle(radius: 35).fill(#9050B0).blend(.{mode})", "--no-bitmaps")


def test_a_poster_is_a3_and_its_words_are_found(folder):
    folder.notes("poster", "-o", "a.pdf")
    info = folder.tool("pdfinfo", "a.pdf").decode()
    points = re.search(r"Page size: +([\d.]+) x ([\d.]+) pts \(A3\)", info).groups()
    assert np.allclose([float(side) / 72 * 25.4 for side in points], [297, 420], atol=0.01)
    assert "Night of the Tides" in info and "Date" not in info
    for text in (folder.tool("pdftotext", "a.pdf", "-"), folder.tool("mutool", "draw", "-q", "-F", "text", "a.pdf")):
        assert text.decode().split() == "Night of the Tides Music and light on the water Saturday 21 June, from dusk, at the old harbour".split()


@pytest.mark.parametrize("words", ["office (a) \\ b", ") Tj /JS <</x>>", "東京 é 🎉", "שלום עולם"])
def test_text_is_copied_as_it_was_written(folder, words):
    literal = '"' + words.replace("\\", "\\\\") + '"'
    folder.notes(f'scene(title: {literal})\ntext({literal}, font: ["DejaVu Sans", "IPAexGothic", "Noto Color Emoji"]).fill(linearGradient([red, blue]))', "-o", "a.pdf")
    folder.tool("qpdf", "--check", "a.pdf")
    assert re.sub("[\u202a-\u202e]", "", folder.tool("pdftotext", "a.pdf", "-").decode()).strip() == words
    assert words in folder.tool("pdfinfo", "a.pdf").decode()


def test_text_that_is_turned_edge_on_is_not_found(folder):
    folder.notes('text("gone").rotate3D(90deg)\ntext("here").offset(y: 90)', "-o", "a.pdf")
    assert folder.tool("pdftotext", "a.pdf", "-").decode().split() == ["here"]


def test_frames_are_pages_that_share_glyphs_and_images(folder):
    script = 'scene(duration: 1s, fps: 10)\nimage("peaks.png").offset(x: 9 * t)\ntext("page \\(frame)")'
    folder.notes(script, "-o", "a.pdf", "--frames", "2..<8")
    assert [page.strip() for page in folder.tool("pdftotext", "a.pdf", "-").decode().split("\f")[:-1]] == [f"page {n}" for n in range(2, 8)]
    data = (folder.path / "a.pdf").read_bytes()
    assert data.count(b"/Subtype/Image") == 1 and data.count(b"/Resources<<>>/") == len(set("page234567"))
    folder.notes(script, "-o", "%d.pdf", "--frames", "3-4")
    assert folder.tool("pdftotext", "4.pdf", "-").strip() == b"page 4"


def test_a_jpeg_is_embedded_as_it_is(folder):
    Image.open(folder.path / "peaks.png").convert("RGB").save(folder.path / "peaks.jpg")
    assert_shows(folder, 'scene(240, 160)\nimage("peaks.jpg")', mean=1.5)
    assert (folder.path / "peaks.jpg").read_bytes()[-500:] in (folder.path / "a.pdf").read_bytes()


def test_only_the_shadow_is_a_picture_at_the_resolution_of_print(folder):
    script = 'scene(100, 100, unit: .mm)\ntext("Hi", size: 30).shadow(radius: 1, y: 1)'
    for flags, dpi in [((), 300), (("--dpi", 150), 150)]:
        assert [line for line, _ in folder.notes(script, "-o", "a.pdf", *flags)] == [2]
        image, _ = (row.split() for row in folder.tool("pdfimages", "-list", "a.pdf").decode().splitlines()[2:])
        assert int(image[12]) == dpi and int(image[3]) < 2 * dpi
    assert folder.tool("pdftotext", "a.pdf", "-").strip() == b"Hi"


def test_a_page_may_be_larger_than_a_picture_but_not_than_readers_allow(folder):
    assert folder.run("scene(5000, 1000, unit: .mm)\ncircle()", "-o", "a.pdf").returncode == 0
    assert b'width="600cm"' in folder.render("scene(600, 100, unit: .cm)\ncircle()", "svg")
    run = folder.run("scene(6000, 1000, unit: .mm)\ncircle()", "-o", "a.pdf")
    assert run.returncode == 1 and b"5.08 m" in run.stderr
