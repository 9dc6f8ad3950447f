import json
import subprocess
import zipfile
from xml.etree import ElementTree

import pytest
from babi.highlight import Grammars, highlight_line
from conftest import ROOT


def scopes(text, tmp_path):
    """Each word's innermost scope as babi, an editor that is not ours, reads the grammar."""
    (tmp_path / "source.shape.json").write_bytes((ROOT / "editors/shape.tmLanguage.json").read_bytes())
    compiler = Grammars(str(tmp_path)).compiler_for_scope("source.shape")
    state, found = compiler.root_state, {}
    for number, line in enumerate(text.splitlines(keepends=True)):
        state, regions = highlight_line(compiler, state, line, first_line=number == 0)
        found |= {line[region.start:region.end].strip(): region.scope[-1] for region in regions}
    return found, len(state.entries)


@pytest.mark.parametrize("text, word, scope", [
    ("shape dial() {}", "shape", "storage"), ("let shape = 1", "shape", "variable"), ("func größe() {}", "größe", "entity.name.function"),
    ("0..<n", "n", "variable.other.shape"), ("90deg", "deg", "keyword.other.unit"), ("f(#F80)", "#F80", "constant"),
    ("f(in: .top)", "in", "variable.parameter"), ("f(in: .top)", ".top", "variable.other.enummember"), ("a.fill(b)", "fill", "entity"),
    ('"a \\(f(1) + 2) b"', "2", "constant.numeric"), ('"open\nlet', "let", "storage"), ('"""\nlet\n"""', "let", "string"),
    ("/* a /* b */ if */", "if", "comment"),
])
def test_the_grammar(text, word, scope, tmp_path):
    assert scopes(text, tmp_path)[0][word].startswith(scope)


def test_the_grammar_closes_all_that_the_examples_open(tmp_path):
    found, depth = scopes("".join(path.read_text() for path in (ROOT / "examples").glob("*.shape")), tmp_path)
    assert depth == 1 and found["scene"].startswith("entity") and not any(scope.startswith("invalid") for scope in found.values())


def test_the_package_holds_all_that_its_manifests_name(tmp_path):
    subprocess.run([ROOT / "scripts/vsix", tmp_path / "a.vsix"], check=True)
    with zipfile.ZipFile(tmp_path / "a.vsix") as archive:
        package = json.loads(archive.read(ElementTree.fromstring(archive.read("extension.vsixmanifest")).find(".//{*}Asset").get("Path")))
        named = [package["main"], package["contributes"]["grammars"][0]["path"], package["contributes"]["languages"][0]["configuration"]]
        assert {"extension" + name[1:] for name in named} <= set(archive.namelist())
