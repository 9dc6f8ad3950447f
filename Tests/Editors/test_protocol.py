"""What a well-behaved client never sends."""
import json
import re
import subprocess

import pytest
from conftest import SHAPE

DOCUMENT = {"uri": "untitled:One"}
START = {"line": 0, "character": 0}


def framed(body):
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def message(method, params=None, **fields):
    return framed(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode())


def opening(text):
    return message("textDocument/didOpen", {"textDocument": DOCUMENT | {"text": text, "version": 1}})


def hover(identifier, position=START):
    return message("textDocument/hover", {"textDocument": DOCUMENT, "position": position}, id=identifier)


INITIALIZE = message("initialize", {"capabilities": {}}, id=0)
END = message("shutdown", id="end") + message("exit")


def talk(*messages):
    """The exit code, and each answer's result or error code by its id."""
    run = subprocess.run([SHAPE, "lsp"], input=b"".join(messages), capture_output=True, timeout=120)
    bodies = [json.loads(body) for body in re.split(rb"Content-Length: \d+\r\n\r\n", run.stdout)[1:]]
    return run.returncode, {body["id"]: body["error"]["code"] if "error" in body else body["result"] for body in bodies if "id" in body}


def test_the_life_cycle():
    code, answers = talk(hover(1), INITIALIZE, message("nothing", id=2), message("$/nothing"), message("shutdown", id=3), hover(4), message("exit"))
    assert code == 0 and [answers[identifier] for identifier in (1, 2, 3, 4)] == [-32002, -32601, None, -32600]
    assert talk(INITIALIZE, message("exit"))[0] == talk(INITIALIZE, b"Content-Length: 9\r\n\r\n{")[0] == 1


BAD = {
    "no JSON": lambda: framed(b"{nonsense"),
    "no UTF-8": lambda: framed(b'\xff\xfe\x00'),
    "empty": lambda: framed(b""),
    "no object": lambda: framed(b"[1]"),
    "deep": lambda: framed(b"[" * 100_000),
    "no length": lambda: b"Content-Type: x\r\n\r\n{}",
    "negative length": lambda: b"Content-Length: -5\r\n\r\n",
    "short length": lambda: b'Content-Length: 3\r\n\r\n{"id": 1}',
    "huge": lambda: framed(b" " * (65 << 20)),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_message_gets_an_error_and_the_next_an_answer(kind):
    code, answers = talk(INITIALIZE, opening("circle()"), BAD[kind](), hover(1), END)
    assert code == 0 and answers[None] in (-32700, -32600) and answers[1]["contents"]["value"].startswith("circle(")


def test_odd_positions():
    positions = [{"line": -1, "character": 0}, {"line": 1e300, "character": 0}, "x", {"line": 9, "character": 0}, {"line": 0, "character": 99}]
    _, answers = talk(INITIALIZE, opening("pi"), *(hover(index + 1, place) for index, place in enumerate(positions)), END)
    assert [answers[index] for index in (1, 2, 3)] == [-32602] * 3 and answers[4] == answers[5] and answers[4]["range"]["end"]["character"] == 2


@pytest.mark.parametrize("piece, count, expected", [("(", 500_000, None), ("1, ", 6_000_000, -32803)])
def test_a_huge_script(piece, count, expected):
    code, answers = talk(INITIALIZE, opening(piece * count), hover(1), END)
    assert (code, answers[1]) == (0, expected)


def test_a_change_of_a_range_counts_in_utf16():
    span = {"start": {"line": 1, "character": 4}, "end": {"line": 1, "character": 6}}
    change = message("textDocument/didChange", {"textDocument": DOCUMENT, "contentChanges": [{"range": span, "text": ";star"}]})
    _, answers = talk(INITIALIZE, opening('\r"😀"xx()'), change, hover(1, span["end"]), END)
    assert answers[1]["contents"]["value"].startswith("star(")


def test_half_an_emoji_takes_one_column():
    _, answers = talk(INITIALIZE, opening('"\ud83d😀";pi'), hover(1, {"line": 0, "character": 6}), END)
    assert answers[1]["range"]["start"]["character"] == 6


def test_a_request_that_waits_can_be_cancelled():
    slow = [hover(identifier, {"line": 1, "character": 4}) for identifier in range(1, 9)]
    _, answers = talk(INITIALIZE, opening("while true {}\nlet a = 1"), *slow, message("$/cancelRequest", {"id": 8}), END)
    assert answers[8] == -32800 and "contents" in answers[7]
