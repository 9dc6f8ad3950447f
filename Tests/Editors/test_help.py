import pytest
from conftest import edited
from lsprotocol import types

ROWS = 'let rows = csv("data/sales.csv")\nlet other = csv("data/other.csv")\n'


async def complete(client, text):
    (client.folder / "data").mkdir()
    (client.folder / "data/sales.csv").write_text("month;Total sales\n" + "Jän;3\n" * 20_000)
    (client.folder / "data/other.csv").write_text("city,size\nRome,2\n")
    (client.folder / "data/photo.png").touch()
    (client.folder / "lib.shape").write_text("let brand = red\nvar hidden = 1\nmodifier card() { self }")
    script = client.open(text)
    found = await client.text_document_completion_async(types.CompletionParams(**script.at))
    return script, {item.label: item for item in found.items}


@pytest.mark.parametrize("text, wanted, unwanted", [
    ("let one = 1\nfunc f(two) { let three = 3 }\n‸\nlet four = 4", "one f circle while", "two three four fill"),
    ("func f(two) { for i in 0..<3 { t‸", "two i f", ""),
    ("vstack(spacing: ) {\n    let inner = 1\n    circle(radius: i‸)\n}", "inner", ""),
    ("func g(size, tint = ) {\n    circle(radius: si‸)\n}", "size tint", ""),
    ('import "lib.shape"\nf(\nlet x = b‸', "brand", "hidden card"),
    ('import "lib.shape"\ncircle().‸\nlet x = 1', "fill card", "circle brand"),
    ("circle()\n    .fill(red)\n    .op‸", "opacity", "circle"),
    ("star(5, corner: 2, ‸", "radius: red", "points: corner:"),
    ("func f(to end, size = 1) {}\nf(‸)", "to: size:", "end:"),
    ("circle().stroke(red, cap: .‸", "round butt", "fill linear"),
    ("param kind = .bar in [.bar, .pie]\nif kind == .‸ {}", "bar pie", "fill"),
    ('text("a", font: ["Karla", "Dej‸"])', "Karla", "photo.png"),
    ('image("data/‸', "photo.png", "sales.csv"),
    ('import "‸"', "lib.shape data/", "circle"),
    (ROWS + "for row in rows.reversed() { row.‸ }", "month", "city"),
    (ROWS + "other.filter { true }.map { $0.‸", "city size", "month"),
    (ROWS + 'func bar(row) { row["‸"] }', "month city", "fill"),
    (ROWS + "let a = other\nlet b = a\nlet c = b\nlet d = c\nlet e = d[0]\ne.‸", "city size", "month"),
    (ROWS + "func load() { other }\nfunc f() {\n    let top = load()\n    top[0].‸\n}", "city", "month"),
    ("let cat = [lives: 9]\nlet pets = [1].map { n in [pet: cat] }\nlet dog = [bark: 1]\npets[0].‸", "pet lives", "bark"),
    ("let bird = [speed: 1]\nbird.‸", "speed", ""),
    ("// cir‸", "", "circle"), ("let x = 1.‸", "", "fill"), ("let cir‸", "", "circle"),
])
async def test_completion(client, text, wanted, unwanted):
    _, items = await complete(client, text)
    assert set(wanted.split()) <= set(items) and not set(unwanted.split()) & set(items)


@pytest.mark.parametrize("text, first", [("circle().‸", "fill"), ("let a = [1]\na.‸", "count")])
async def test_the_likeliest_member_comes_first(client, text, first):
    _, items = await complete(client, text)
    assert min(items.values(), key=lambda item: item.sort_text).label == first


@pytest.mark.parametrize("text, label, result", [
    ('let größe = 1\nprint("😀", grö‸)', "größe", 'let größe = 1\nprint("😀", größe)'),
    ("circle(ra‸)", "radius:", "circle(radius: )"),
    ('csv("data/sa‸")', "sales.csv", 'csv("data/sales.csv")'),
    ('text("a", font: "DejaVu Sa‸")', "DejaVu Sans", 'text("a", font: "DejaVu Sans")'),
    (ROWS + "rows[0].To‸", "Total sales", ROWS + 'rows[0]["Total sales"]'),
])
async def test_a_completion_replaces_what_is_typed(client, text, label, result):
    script, items = await complete(client, text)
    assert edited(script.text, [items[label].text_edit]) == result


async def test_a_plain_word_is_left_to_the_editor(client):
    _, items = await complete(client, "cir‸")
    assert items["circle"].text_edit is None and items["circle"].insert_text is None


@pytest.mark.parametrize("text, expected", [
    ("clamp(‸", "x"), ("clamp(f(1, 2), [3, 4‸], 5)", "low"), ("circle().stroke(red, cap: ‸)", "cap"),
    ("func größe(a, b = 2) {}\nfor i in x { größe(1, ‸", "b"), ("let f = { a, b in a }\nf(b: (1, ‸2))", "b"),
    ("clamp(1)‸", None), ("vstack(spacing: 1) { ‸ }", None), ("func clamp(‸", None),
])
async def test_signature_help(client, text, expected):
    found = await client.text_document_signature_help_async(types.SignatureHelpParams(**client.open(text).at))
    if found:
        start, end = found.signatures[0].parameters[found.active_parameter].label
        found = found.signatures[0].label[start:end].split(":")[0].strip("?")
    assert found == expected


@pytest.mark.parametrize("text, words", [
    ("cir‸cle(", "circle(radius"), ("circle().fi‸ll(red)", ".fill("), ("[1].cou‸nt", ".count"), ("circle().stroke(ca‸p: .round)", "`.butt`"),
    ("/// The <b>gap</b>.\nlet gap = 3\nga‸p", "The \\<b\\>gap"),
    ("scene(300, 100)\nlet half = canvas.width / 2\nha‸lf", "half = 150"),
    ("f(1 2)\nlet ‸a = 6 * 7\nnonsense()\nif {", "a = 42"),
    ("let a = 6 * 7 // end\nwhile true { ‸a }", "a = 42"),
    ("func f(x) { let ‸y = x + 1; y }\nprint(f(4), f(9))", "y = 5"),
    ("let ‸a = t + 2", "a = 2  // at t = 0"),
    ('import "lib.shape"\nbr‸and', "brand = #FF0000"),
    ("while true {}\nlet ‸a = 6 * 7", "let a = 6 * 7"),
])
async def test_hover(client, text, words):
    client.open("let brand = rgb(1, 0, 0)", "lib.shape")
    found = await client.text_document_hover_async(types.HoverParams(**client.open(text).at))
    assert words in found.contents.value


async def test_hover_shows_no_value_that_a_broken_statement_would_change(client):
    script = client.open("var sum = 1\nsum += oops\nlet ‸total = sum")
    found = await client.text_document_hover_async(types.HoverParams(**script.at))
    assert "total = sum" in found.contents.value and "total = 1" not in found.contents.value
