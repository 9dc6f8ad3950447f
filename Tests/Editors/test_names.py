import pytest
from conftest import covered, edited
from lsprotocol import types
from pygls.exceptions import JsonRpcException

LIBRARY = "// 😀\nfunc dot(size) { circle(radius: size) }\n"


async def rename(client, script, name):
    return (await client.text_document_rename_async(types.RenameParams(new_name=name, **script.at))).changes


async def test_definition_references_and_rename_reach_files_that_are_not_open(client):
    library, other = client.folder / "lib é.shape", client.folder / "sub/other.shape"
    library.write_text(LIBRARY, encoding="utf-16")
    other.parent.mkdir()
    other.write_text('import "../lib é.shape"\ndot(size: 2)')
    (client.folder / "stranger.shape").write_text("func dot() {} // no import\ndot()")
    script = client.open('import "lib é.shape"\nprint("😀", d‸ot(1))\nif {')
    found = await client.text_document_definition_async(types.DefinitionParams(**script.at))
    assert (found.uri, covered(LIBRARY, found.range)) == (library.as_uri(), "dot")
    uses = await client.text_document_references_async(types.ReferenceParams(types.ReferenceContext(False), **script.at))
    assert {use.uri for use in uses} == {script.uri, other.as_uri()}
    changes = await rename(client, script, "spot")
    assert len(changes) == 3 and edited(script.text, changes[script.uri]) == script.text.replace("dot", "spot")
    changes = await rename(client, client.open(LIBRARY.replace("(size", "(‸size"), library.name), "r")
    assert edited(other.read_text(), changes[other.as_uri()]).endswith("dot(r: 2)")


@pytest.mark.parametrize("text, expected", [
    ('let ‸a = 1\nfunc f(a) { a }\nprint("\\(a)", [a: a].a)', 'let b = 1\nfunc f(a) { a }\nprint("\\(b)", [a: b].a)'),
    ("let ‸a = 1\nif let a { print(a) }", "let b = 1\nif let b { print(b) }"),
    ("modifier a() { self }\nlet a = 1\ncircle().‸a()", "modifier b() { self }\nlet a = 1\ncircle().b()"),
    ("func f(to ‸a) { a }\nf(to: 1)", "func f(to b) { b }\nf(to: 1)"),
    ("let ‸a = 1\nvstack(spacing: ) {\n    text(a)\n}.padding(a)", "let b = 1\nvstack(spacing: ) {\n    text(b)\n}.padding(b)"),
    ("let ‸a = 5\nfor a in 0..< { print(a) }\nfunc g(a, c = ) { a }\nlet d = true ? * a : 2",
     "let b = 5\nfor a in 0..< { print(a) }\nfunc g(a, c = ) { a }\nlet d = true ? * b : 2"),
    ("shape ‸a() in box { move(box.center) }\na()", "shape b() in box { move(box.center) }\nb()"),
])
async def test_rename(client, text, expected):
    script = client.open(text)
    assert edited(script.text, (await rename(client, script, "b"))[script.uri]) == expected


@pytest.mark.parametrize("text, name, words", [
    ("let ‸a = 1\nlet b = 2", "b", "already means"), ("let ‸a = 1\nfunc f(b) { a + b }", "b", "already means"),
    ("let ‸a = 1\nprint(t)", "t", "already means"), ("let ‸a = 1", "for", "keyword"), ("let ‸a = 1", "b c", "not a name"),
    ("func f(‸a) { a }\nlet g = f\ng(a: 1)", "b", "main.shape:3:3"), ("func f(‸a) { a }\nf(1 +* 2, a: 3)", "b", "may be"),
    ("func f(‸a, to b) { a + b }", "to", "another parameter"),
    ("‸circle()", "b", "only a name"), ("[1].map { $‸0 }", "b", "only a name"),
])
async def test_a_rename_that_would_break_the_script_is_refused(client, text, name, words):
    with pytest.raises(JsonRpcException, match=words):
        await rename(client, client.open(text), name)


async def test_the_outline(client):
    script = client.open("param n = 1\nlet (a, _, b) = [1, 2, 3]\nfunc f() {\n    var inner = 1\n    g(")
    found = await client.text_document_document_symbol_async(types.DocumentSymbolParams(script.identifier))
    assert [(one.name, one.kind.name) for one in [*found, *found[3].children]] == [
        ("n", "Property"), ("a", "Constant"), ("b", "Constant"), ("f", "Function"), ("inner", "Variable")]


async def test_semantic_tokens(client):
    script = client.open('/* 😀\nb */ func f(p) { text("é", size: p).fill(red) }\nparam k = .a\nf(k.x')
    legend = client.started.capabilities.semantic_tokens_provider.legend
    data = (await client.text_document_semantic_tokens_full_async(types.SemanticTokensParams(script.identifier))).data
    line, start, found = 0, 0, []
    for down, right, length, kind, _ in zip(*[iter(data)] * 5):
        line, start = line + down, right + (0 if down else start)
        span = types.Range(types.Position(line, start), types.Position(line, start + length))
        found.append(f"{covered(script.text, span)}={legend.token_types[kind]}")
    assert "|".join(found) == (
        '/* 😀=comment|b */=comment|func=keyword|f=function|p=parameter|text=function|"é"=string|size=parameter|p=parameter|'
        "fill=method|red=variable|param=keyword|k=variable|a=enumMember|f=function|k=variable|x=property")


async def test_swatches_and_the_picker(client):
    script = client.open('let red = "😀 #FFF"\nf(#F008, red, white, rgb(0, 0.2, 1), rgb(1), rgb(t, 0, 0)')
    found = await client.text_document_document_color_async(types.DocumentColorParams(script.identifier))
    assert [(covered(script.text, one.range), one.color) for one in found] == [
        ("#F008", types.Color(1.0, 0.0, 0.0, 0x88 / 255)), ("white", types.Color(1.0, 1.0, 1.0, 1.0)), ("rgb(0, 0.2, 1)", types.Color(0.0, 0.2, 1.0, 1.0))]
    picked = await client.text_document_color_presentation_async(
        types.ColorPresentationParams(script.identifier, types.Color(1.0, 0.2, 0.0, 0.4), found[0].range))
    assert [one.label for one in picked] == ["#FF330066", "rgb(1, 0.2, 0, 0.4)"]
