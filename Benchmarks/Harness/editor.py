"""Times the language server from an edit to its answer, as an editor waits for it."""
import json
import subprocess
import time

DOCUMENT: dict[str, str] = {"uri": "untitled:long.shape"}
PART: str = """/// Dial N, with its ticks.
func dialN(size, tint = hsb(N / 200, 0.6, 0.9)) {
    let ticks = (0..<12).map { i in line((0, 0), polar(size, i * 30deg)).stroke(tint, width: 2, cap: .round) }
    zstack {
        circle(radius: size).fill(#1D2240).shadow(radius: 4)
        for tick in ticks { tick.opacity(wave(2s, 0.4, 1)) }
    }
}
let cellN = [place: (40 * (N % 20), 40 * floor(N / 20))]
dialN(size: 18).rotate(t * 20deg).position(cellN.place)
"""
SCRIPT: str = "".join(PART.replace("N", str(number)) for number in range(200))
LAST_LINE: int = SCRIPT.count("\n")


class Editor:
    """Has a script of 2,000 lines open, and types in a line after them."""

    def __init__(self, shape: object) -> None:
        self.server: subprocess.Popen[bytes] = subprocess.Popen([str(shape), "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.version: int = 0
        self.send("initialize", {"capabilities": {}}, id=0)
        self.send("textDocument/didOpen", {"textDocument": DOCUMENT | {"text": SCRIPT, "version": 0}})

    def close(self) -> None:
        self.server.communicate()

    def send(self, method: str, params: dict, **fields: int) -> None:
        body: bytes = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self) -> dict:
        length: int = int(self.server.stdout.readline().split(b":")[1])
        return json.loads(self.server.stdout.read(length + 2))

    def edit(self, line: str) -> float:
        """Gives the time at which it was typed. The pause lets the server finish with the edit before."""
        time.sleep(0.15)
        self.version += 1
        start: float = time.perf_counter()
        self.send("textDocument/didChange", {"textDocument": DOCUMENT | {"version": self.version}, "contentChanges": [{"text": SCRIPT + line}]})
        return start

    def syntax_error(self) -> float:
        start: float = self.edit("circle(radius: )")
        while (params := self.receive().get("params", {})).get("version") != self.version:
            pass
        assert params["diagnostics"][0]["range"]["start"]["line"] == LAST_LINE
        return 1000 * (time.perf_counter() - start)

    def completion(self, line: str, expected: str) -> float:
        start: float = self.edit(line)
        self.send("textDocument/completion", {"textDocument": DOCUMENT, "position": {"line": LAST_LINE, "character": len(line)}}, id=self.version)
        while (answer := self.receive()).get("id") != self.version:
            pass
        assert expected in (item["label"] for item in answer["result"]["items"])
        return 1000 * (time.perf_counter() - start)
