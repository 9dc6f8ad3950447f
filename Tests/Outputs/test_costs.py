"""Every built-in of the reference is called again and again with huge arguments. Work that is paid for soon meets the limit on
steps, in a few hundredths of a second. Work that is not runs on for minutes, and is stopped as a hang."""
import itertools
import re
import subprocess

import pytest

from driving import SHAPE

VALUES = {
    "numbers": "(0..<n).map { $0 * 7919 % n }", "points": "(0..<n).map { ($0 % 317, $0 * 7919 % 311) }",
    "colors": "repeating(red, count: n)", "letters": '"é a,".padded(n)', "accents": '"e" + repeating("\u0301", count: n).joined()',
    "strings": 'repeating("ab", count: n)', "record": "(0..<n).grouped { $0 }", "nested": "repeating((0..<n).map { $0 }, count: 50)",
    "outline": "polygon((0..<n).map { polar(200 + $0 % 2, $0 / n * 1turn) })", "crowd": "zstack { repeating(circle(9), count: n) }",
    "graphics": "repeating(circle(9), count: n)", "words": 'text(repeating("a b", count: 2000).joined())',
    "keys": "(0..<n).map { key($0, $0) }", "segments": "repeating(segment(1) { circle() }, count: n)",
    "data": '"M0 0" + repeating("l1 1", count: n).joined()'}
# Words of a parameter's description, with plain values and huge ones.
KINDS = [
    ("a `text`", ['text("a")'], ["words"]), ("an `svg`", ['svg("a.svg")'], []),
    ("any value", ["1"], ["letters", "nested", "record", "outline"]),
    ("graphic", ["circle()", 'text("a")', "line((0, 0), (9, 9))"], ["outline", "crowd", "graphics", "words"]),
    ("list of points", ["[(0, 0), (9, 0), (9, 9)]"], ["points"]), ("more colours", ["[red, blue]"], ["colors"]),
    ("list of 20", ["repeating(1, count: 20)"], []), ("list of keys", ["[key(0, 0)]"], ["keys"]),
    ("list of segments", ["[segment(1) { circle() }]"], ["segments"]), ("path data", ['"M0 0L9 9"'], ["data"]),
    ("path of a file", ['"peaks.png"', '"a.svg"', '"a.csv"', '"a.json"'], ["letters"]),
    ("list(?! of (points|one|graphics|20|keys|segments))", ["[1, 2]", '["a"]', "[[1]]"], ["numbers", "strings", "nested", "points"]),
    ("string|pattern", ['"1"', '"2020-01-02"', '"#FFF"'], ["letters", "accents"]), ("record", ["[a: 1]"], ["record"]),
    ("range", ["0..<2"], ["0..<1e15"]), ("number|index|date", ["1", "3", "0"], ["1e6"]), ("angle", ["9deg"], ["1e300deg"]),
    ("point", ["(1, 1)"], ["(1e300, 1e300)"]), ("colour", ["red"], []), ("box", ["canvas"], []), ("`true`", ["true"], []),
    ("block", ["{ 1 }", "{ true }", "{ circle() }", "{ red }", "{ [1] }"], [])]
# Those that need an argument which the reference marks as optional, or a place of their own.
PLAIN = {
    ".padding": {"before the dot": "circle()", "`amount`": "1"}, ".overlay": {"before the dot": "circle()", "`graphic`": "circle()"},
    ".scale": {"before the dot": "circle()", "`factor`": "2"},
    ".background": {"before the dot": "circle()", "`paint`": "red"}, "stride": {"`from`": "0", "`to`": "2", "`by`": "1"}}
ONCE = ["scene", "marker"]
REFERENCE = subprocess.run([SHAPE, "doc", "--markdown"], capture_output=True, text=True, check=True).stdout
ENTRIES = {
    match[1]: re.findall(r"^- (before the dot|`\w+`).*?: (.*)", match[2], re.M)
    for match in re.finditer(r"^### `(.*?)`\n(.*?)```", REFERENCE, re.M | re.S)}


def candidates(description):
    kinds = [kind for kind in KINDS if re.search(kind[0], description)]
    plain = [value for kind in kinds for value in kind[1]] + re.findall(r"`(\.\w+)`", description)[:1]
    return plain, list(dict.fromkeys(value for kind in kinds for value in kind[2]))


def script(signature, arguments, count, draws):
    labelled = [value if "..." in signature else f"{label.strip('`')}: {value}" for label, value in arguments.items() if label[0] == "`"]
    call = signature.split("(")[0] + (f"({', '.join(labelled * (2 if '...' in signature else 1))})" if "(" in signature else "")
    lines = ["scene(64, 64)", "let n = 40_000", *(f"let {name} = {VALUES[name]}" for name in VALUES if name in arguments.values())]
    if call[0] == ".":
        lines.append(f"var subject = {arguments['before the dot']}")
        call = "subject" + call
    return "\n".join([*lines, f"for i in 0..<{count} {{ {'' if draws else 'let _ = '}{call} }}"])


def run(folder, source, steps=1_000_000):
    (folder.path / "a.shape").write_text(source)
    command = 'ulimit -t 4 -v 3145728; exec "$0" render a.shape --format rgba -o /dev/null -j 1 --max-steps "$1"'
    return subprocess.run(["bash", "-c", command, SHAPE, str(steps)], cwd=folder.path, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, timeout=120)


def working_call(folder, signature):
    """The plain arguments that it needs, and whether it can stand as a statement."""
    needed = {
        label: candidates(description)[0] for label, description in ENTRIES[signature]
        if not re.search(rf"\b{label.strip('`')}[?:]", signature)}
    for values in itertools.islice(itertools.product(*needed.values()), 60):
        arguments = PLAIN.get(signature.split("(")[0], dict(zip(needed, values)))
        for draws in (True, False):
            if run(folder, script(signature, arguments, 1, draws)).returncode == 0:
                return arguments, draws
    pytest.fail(f"no plain call works; add to KINDS: {needed}")


@pytest.mark.parametrize("signature", [signature for signature in ENTRIES if ENTRIES[signature] and signature.split("(")[0] not in ONCE])
def test_huge_arguments_are_paid_for(folder, signature):
    for name, text in {"a.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', "a.csv": "a\n1", "a.json": "[]"}.items():
        (folder.path / name).write_text(text)
    plain, draws = working_call(folder, signature)
    huge = {label: values for label, description in ENTRIES[signature] if (values := candidates(description)[1])}
    changes = [{label: value} for label in huge for value in huge[label]] + [{label: huge[label][0] for label in plain if label in huge}]
    changes.append({label: "1e300" for label in huge if "1e6" in huge[label]})
    faults = []
    for change in changes:
        source = script(signature, plain | change, 50_000 if draws else 200_000, draws)
        ended = run(folder, source)
        if ended.returncode not in (0, 1):
            faults.append(f"{ended.returncode}:\n{source}")
    assert not faults, "\n\n".join(faults)


def test_work_with_no_limit_is_seen_as_a_hang(folder):
    assert run(folder, script(".sum()", {"before the dot": "numbers"}, 200_000, draws=False), steps=10**12).returncode < 0
