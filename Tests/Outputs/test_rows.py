"""--each, parameters of imports, and whole jobs in one command."""
import json
import re

import pytest

from driving import ROOT
from players import thorvg
from rendering import assert_alike, decoded

CARD = 'param title = "none"\nparam size = 4\nparam on = false\nparam extra = nil\nscene(size, 4)\nprint(title, size, on, [extra])'


def each(folder, rows, output="out/{slug}.png", *flags, name="rows.csv", script=CARD):
    (folder.path / name).write_bytes(rows if isinstance(rows, bytes) else rows.encode())
    run = folder.run(script, "--each", name, "-o", output, *flags)
    return run.returncode, run.stderr.decode(), sorted(str(path.relative_to(folder.path / "out")) for path in folder.path.glob("out/**/*") if path.is_file())


@pytest.mark.parametrize("rows", [
    'slug,title,size,on,extra\na,007,5.5,TRUE,red\nb,"x, ""y""",,no,\n',
    'slug;title;size;on;extra\r\na;007;5,5;yes;red\r\nb;"x, ""y""";;false;\r\n'.encode("utf-16")])
def test_a_cell_is_read_as_its_parameters_type(folder, rows):
    assert each(folder, rows) == (0, '007 5.5 true ["red"]\nx, "y" 4 false [nil]\n', ["a.png", "b.png"])
    assert decoded((folder.path / "out/a.png").read_bytes()).shape == (4, 6, 4)


@pytest.mark.parametrize("cell, value", [
    ("1,5", "1.5"), ("1.234,5", "1234.5"), ("(5)", "-5"), ("250ms", "0.25"), ("1.234", None), ("1,234", None), ("+1-555-1234", None), ("3 - 4", None), ("-5/2", None),
    ("t", None), ("random(0,9)", None)])
def test_a_number_is_read_by_itself_and_never_run(folder, cell, value):
    _, errors, _ = each(folder, f"slug;size\na;{cell}\nb;$3\n", script="param size = 1\nprint(size)")
    assert errors.startswith(f"{value}\n") if value else "rows.csv, line 2: 'size' must be a number" in errors


@pytest.mark.parametrize("cell, is_literal", [
    ("#f00", True), ("[(1.5, 2), (3, 4)]", True), ("#f00.opacity(0.5)", False), ("[#f00, #00f][1]", False), ("#f00.red", False)])
def test_a_cell_calls_nothing(folder, cell, is_literal):
    default = "[]" if cell.startswith("[(") else "#000"
    assert (each(folder, f"slug;value\na;{cell}\n", script=f"param value = {default}")[0] == 0) == is_literal


def test_json_rows_in_mixed_encodings_have_a_note(folder):
    code, errors, _ = each(folder, b'[{"slug": "a", "title": "\xc3\xa9t\xc3\xa9 caf\xe9"}]', name="rows.json")
    assert code == 0 and "été café" in errors and "note: 'rows.json'" in errors


def test_no_row_is_taken_for_a_title_or_a_note(folder):
    code, errors, files = each(folder, "title\nHello, world\nSecond\nSource: us\n", "out/{#}.png")
    assert (code, files) == (1, ["2.png", "3.png"]) and "line 2: this row has 2 cells" in errors


def test_a_long_json_number_is_not_rounded(folder):
    code, errors, files = each(folder, '[{"slug": 12345678901234567, "title": ""}]', name="rows.json")
    assert (code, files) == (1, []) and "more digits" in errors


def test_rows_that_print_a_lot_keep_their_order(folder):
    script = 'param title = ""\nscene(2, 2, duration: 1s)\nprint(title.padded(9000))'
    _, errors, _ = each(folder, "title\na\nb\nc\nd\n", "out/{#}.rgba", "-j", 4, script=script)
    assert errors.split() == [title for title in "abcd" for _ in range(30)]


def test_a_json_list_has_rows_too(folder):
    rows = '[{"slug": 1, "title": "\\\\(1)", "extra": [1, {"a b": "\\""}]},\n7,\n {"slug": "b", "title": null, "on": true}]'
    code, errors, files = each(folder, rows, name="rows.json")
    assert (code, files) == (1, ["1.png", "b.png"])
    assert errors.splitlines()[:3] == ['\\(1) 4 false [[1, ["a b": "\\""]]]', "shape: error: rows.json, line 2: this row is not an object", "none 4 true [nil]"]


def test_a_cell_stays_one_file_name(folder):
    names = {"../up": "_._up", "/etc/x": "_etc_x", "$(touch pwned)": "$(touch pwned)", "%04d": "%04d", "{title}": "{title}", "a\x1b\nb": "a__b", "..": "_.", "-": "_"}
    code, _, files = each(folder, "slug,title\n" + "".join(f'"{name}",t\n' for name in names), "out/{slug}", "--format", "svg")
    assert (code, files) == (0, sorted(names.values()))
    assert sorted(path.name for path in folder.path.iterdir()) == ["a.shape", "out", "peaks.png", "rows.csv"]


def test_two_rows_with_one_name_are_an_error_before_anything_is_written(folder):
    code, errors, files = each(folder, "slug,title\nfirst,t\na/b,t\nlast,t\na_b,t\n", "out/{slug}.png", "--shard", "1/4")
    assert (code, files) == (1, []) and "lines 3 and 5" in errors


def test_a_bad_row_is_named_by_its_line_and_the_others_are_made(folder):
    rows = 'slug,title,size\na,"two\nlines",5\nb,t,wide\nc,t,2024-01-05\n,t,5\nd,too,many,cells\ne,t,-1\nf,t,5\n'
    results = [each(folder, rows, "out/{slug}.png", "-j", jobs) for jobs in (1, 4)]
    code, errors, files = results[0]
    assert (code, files) == (1, ["a.png", "f.png"]) and results[1] == results[0]
    assert re.findall(r"rows.csv, line (\d)", errors) == ["4", "5", "6", "7", "8"] and "5 of 7 rows failed" in errors


def test_shards_split_the_rows(folder):
    rows = "title\n" + "t\n" * 10
    assert each(folder, rows, "out/{#}.png", "--shard", "2/3", "--time", 0)[2] == ["04.png", "05.png", "06.png"]
    assert [len(each(folder, rows, "out/{#}.png", "--shard", shard)[2]) for shard in ("1/3", "3/3")] == [6, 10]


def test_a_row_may_be_a_series(folder):
    assert each(folder, "title\n%d\n", "out/{title}/%d.png", "--duration", 1, "--fps", 2)[2] == ["%d/0.png", "%d/1.png"]


@pytest.mark.parametrize("rows, output, code, words", [
    ("slug,title\na,t\n", "out/x.png", 2, "a name for each row"), ("slug,title\na,t\n", "out/{slg}.png", 2, "'slug'"), ("slug,title\na,t\n", "out/{slug.png", 2, "never closed"),
    ("slug,title\na,t\n", "out/{slug}%d.png", 2, "one name"),
    ("slug,Title\na,t\n", "out/{slug}.png", 2, "'title'"), ("slug,title\n", "out/{slug}.png", 1, "no rows"), ('slug,title\na,"t\n', "out/{slug}.png", 1, "line 2")])
def test_what_is_wrong_with_the_whole_is_said_once(folder, rows, output, code, words):
    result = each(folder, rows, output)
    assert (result[0], result[2]) == (code, []) and words in result[1] and result[1].count("error") == 1


def test_the_rows_are_never_replaced(folder):
    assert each(folder, '[{"title": "rows"}]', "{title}.json", name="rows.json")[0] == 1
    assert (folder.path / "rows.json").read_text() == '[{"title": "rows"}]'


def test_a_parameter_of_an_import_is_set_by_its_files_name(folder):
    (folder.path / "theme.shape").write_text("param gap = 1 in 1...9\nlet twice = 2 * gap")
    script = 'import "theme.shape"\nparam own = 0\nscene(twice, 1 + own)'
    assert folder.picture(script, "-D", "theme.gap=4", "-D", "own=2").shape[:2] == (3, 8)
    for definition, words in [("gap=4", b"'theme.gap'"), ("theme.gap=10", b"1...9")]:
        run = folder.run(script, "-D", definition)
        assert run.returncode == 2 and words in run.stderr


def test_a_batch_of_cards_equals_the_cards_made_one_by_one(folder):
    folder.notes("social-card", "--each", ROOT / "examples/data/posts.csv", "-o", "{slug}.png")
    alone = folder.render("social-card", "png", "-D", "title=Tides 🌊", "-D", "author=the harbour office", "-D", "photo=pictures/lagoon.png")
    assert (folder.path / "tides.png").read_bytes() == alone != (folder.path / "sand.png").read_bytes()


def test_a_kit_of_animations_in_two_themes_is_one_command(folder):
    folder.notes("ui-kit", "--each", ROOT / "examples/data/ui-kit.csv", "-o", "kit/{piece}-{mode}.json")
    paths = list(folder.path.glob("kit/*"))
    assert len(paths) == 12
    for path in paths:
        piece, mode = path.stem.split("-")
        ours = folder.picture("ui-kit", "--frames", 20, "-D", f"piece={piece}", "-D", f"theme.dark={json.dumps(mode == 'dark')}")
        assert (ours[0, 0, 0] < 128) == (mode == "dark")
        assert_alike(thorvg(path, [20])[0], ours, mean=1.5, place=path.name)
