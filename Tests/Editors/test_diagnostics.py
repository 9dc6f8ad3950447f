import pytest
from conftest import covered, edited
from lsprotocol import types


@pytest.mark.parametrize("text, place, words", [
    ('print("😀é", 1 2)', "2", "expected ','"),
    ('print("😀", cirle())', "cirle", "did you mean 'circle'"),
    ("circle(radus: 1)", "radus", "no parameter"),
    ("scene(9, 9, duration: 2s)\r\nassert(t < 1.5)", "t < 1.5", "at t = "),
    ("while true {}", None, "steps"),
])
async def test_an_error_shows_at_its_place(client, text, place, words):
    [problem] = await client.open(text).problems()
    assert words in problem.message and place in (None, covered(text, problem.range))


async def test_a_broken_script_has_its_name_errors_but_no_echoes(client):
    problems = await client.open("lett a = 1\nprint(a, missing)").problems()
    assert [(problem.range.start.line, "missing" in problem.message) for problem in problems] == [(0, False), (1, True)]


async def test_an_edit_ends_an_endless_run(client):
    script = client.open("while true {}")
    await script.problems(lambda _: True)
    script.change("[1][5]")
    [problem] = await script.problems()
    assert "5" in problem.message and "steps" not in problem.message
    script.change("circle()")
    await script.problems(lambda problems: not problems)


async def test_imports_read_unsaved_texts(client):
    (client.folder / "lib.shape").write_text("let old = 1")
    script = client.open('import "lib.shape"\nimport "new/never saved.shape"\nprint(fresh(), other)')
    await script.problems()
    client.open("let other = 1", "new/never saved.shape")
    library = client.open("func fresh() { 1 }", "lib.shape")
    await script.problems(lambda problems: not problems)
    library.change("func fresh() { [1][7] }")
    [problem] = await script.problems()
    assert covered(script.text, problem.range).startswith("fresh") and problem.related_information[0].location.uri == library.uri
    library.change("func fresh( {")
    [problem] = await script.problems(lambda problems: problems and problems[0].range.start.line == 0)
    assert covered(script.text, problem.range) == 'import "lib.shape"'


@pytest.mark.parametrize("text, mended", [
    ('let s: String = "😀"', 'let s = "😀"'),
    ('print("😀", cirle())\nf(', 'print("😀", circle())\nf('),
    ("circle().position(.zero)", "circle().position((0, 0))"),
])
async def test_a_quick_fix_mends_it(client, text, mended):
    script = client.open(text)
    problem = (await script.problems())[0]
    [fix] = await client.text_document_code_action_async(
        types.CodeActionParams(script.identifier, problem.range, types.CodeActionContext([problem])))
    assert edited(text, fix.edit.changes[script.uri]) == mended


@pytest.mark.parametrize("text, expected", [('text( "😀" ,size:3 )', 'text("😀", size: 3)\n'), ("text( ", "text( ")])
async def test_formatting(client, text, expected):
    script = client.open(text)
    edits = await client.text_document_formatting_async(
        types.DocumentFormattingParams(script.identifier, types.FormattingOptions(4, True)))
    assert edited(text, edits or []) == expected


async def test_a_link_and_its_file_keep_their_own_texts(client):
    (client.folder / "real.shape").touch()
    (client.folder / "link.shape").symlink_to("real.shape")
    real, link = client.open("one", "real.shape"), client.open("two", "link.shape")
    assert "'one'" in (await real.problems())[0].message and "'two'" in (await link.problems())[0].message


async def test_a_long_script_gains_and_loses_its_errors(client):
    long = "circle()  // a line\n" * 2_000
    script = client.open(long + "nonsense\nf(1 2)")
    await script.problems(lambda problems: len(problems) == 2)
    script.change(long)
    await script.problems(lambda problems: not problems)
