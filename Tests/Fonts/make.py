"""Writes the small fonts beside it. It needs fontTools, brotli and Pillow, and runs only when they must change.

An em has 1000 units, of which 800 lie above the baseline. Each glyph is 1000 wide and made of rectangles.
"""
import io
import os
import struct

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, newTable
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image

os.chdir(os.path.dirname(os.path.abspath(__file__)))
os.environ["SOURCE_DATE_EPOCH"] = "1800000000"


def glyph(*rectangles):
    pen = TTGlyphPen(None)
    for left, bottom, right, top in rectangles:
        pen.moveTo((left, bottom))
        for corner in (left, top), (right, top), (right, bottom):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def font(family, style="Regular", weight=400, side=400, ideographs=0):
    """A is a square, B two bars that cross, C a bar that reaches its neighbours, and D and E are empty."""
    shapes = {
        ".notdef": [], "space": [], "A": [(0, 0, side, side)], "B": [(0, 200, 600, 400), (200, 0, 400, 600)],
        "C": [(0, 0, 1000, 200)], "D": [], "E": []}
    letters = {ord(name): name for name in "ABCDE"} | {0x4E00 + i: f"ideograph{i}" for i in range(ideographs)}
    shapes |= {name: [] for name in letters.values() if name not in shapes}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({32: "space"} | letters)
    builder.setupGlyf({name: glyph(*rectangles) for name, rectangles in shapes.items()})
    builder.setupHorizontalMetrics({name: (1000, 0) for name in shapes})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "fullName": f"{family} {style}"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost(underlinePosition=-100, underlineThickness=50)
    return builder


plain = font("Blocks")
plain.save("blocks.ttf")
for flavor in "woff", "woff2":
    plain.font.flavor = flavor
    plain.save(f"blocks.{flavor}")

collection = TTCollection()
collection.fonts = [font("Small", side=200).font, font("Large", side=600).font, font("Large", "Bold", 700, side=800).font]
collection.save("collection.ttc")

# At the far end of each axis, A is 400 higher, 400 wider, or leans 200 to the right.
variable = font("Variable")
variable.setupFvar([("wght", 400, 400, 900, "Weight"), ("wdth", 100, 100, 200, "Width"), ("slnt", -10, 0, 0, "Slant")], [])
moves = {"wght": [(0, 0), (0, 400), (0, 400), (0, 0)], "wdth": [(0, 0), (0, 0), (400, 0), (400, 0)], "slnt": [(0, 0), (200, 0), (200, 0), (0, 0)]}
variable.setupGvar({"A": [
    TupleVariation({tag: (-1, -1, 0) if tag == "slnt" else (0, 1, 1)}, points + [(0, 0)] * 4) for tag, points in moves.items()]})
variable.save("variable.ttf")

# D is an orange A behind a C in the text's colour.
layered = font("Layered")
layered.setupCOLR({"D": [("A", 0), ("C", 0xFFFF)]}, version=0)
layered.setupCPAL([[(1, 0.6, 0.2, 1)]])
layered.save("colr0.ttf")

# D is painted, and E is an SVG document.
painted = font("Painted")
painted.setupCOLR({"D": {"Format": 10, "Glyph": "A", "Paint": {"Format": 2, "PaletteIndex": 0, "Alpha": 1}}}, version=1)
painted.setupCPAL([[(1, 0, 0, 1)]])
painted.font["SVG "] = newTable("SVG ")
painted.font["SVG "].docList = [('<svg xmlns="http://www.w3.org/2000/svg"><rect id="glyph6" width="9" height="9"/></svg>', 6, 6)]
painted.save("undrawable.ttf")


def picture(side):
    """A glyph of a CBDT table, in format 17."""
    png = io.BytesIO()
    Image.new("1", (side, side)).save(png, "PNG")
    return struct.pack(">BBbbBI", 100, 100, 0, 80, 100, png.tell()) + png.getvalue()


# D has 4,096 layers, and E one more. The first ideograph is a picture of 1,024 pixels, and the other 600 have 512.
heavy = font("Heavy", ideographs=601)
heavy.setupCOLR({"D": [("A", 0)] * 4096, "E": [("A", 0)] * 4097}, version=0)
heavy.setupCPAL([[(1, 0, 0, 1)]])
pictures, first = [picture(1024)] + [picture(512)] * 600, heavy.font.getGlyphID("ideograph0")
starts = [sum(map(len, pictures[:i])) for i in range(602)]
index = struct.pack(">HHIHHI602I", first, first + 600, 8, 1, 17, 4, *starts)
strike = struct.pack(">IIII24xHHBBBb", 56, len(index), 1, 0, first, first + 600, 100, 100, 32, 1)
for tag, data in ("CBDT", b"".join(pictures)), ("CBLC", struct.pack(">I", 1) + strike + index):
    heavy.font[tag] = DefaultTable(tag)
    heavy.font[tag].data = struct.pack(">HH", 3, 0) + data
heavy.font.flavor = "woff2"
heavy.save("heavy.woff2")
