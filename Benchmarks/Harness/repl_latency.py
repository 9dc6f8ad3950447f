"""Times the REPL on a pseudo-terminal: from the Enter key to the last byte of the picture, with the rings loaded.

Usage: python3 Benchmarks/Harness/repl_latency.py [BINARY]
"""

import fcntl
import os
import pty
import statistics
import struct
import sys
import tempfile
import termios
import time

ROOT = os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "..")
COLUMNS, ROWS, CELL = 160, 50, (10, 20)
ENTRIES, SAMPLES = 500, 30
SIGNS = {"kitty": b"\x1b_G", "iterm": b"1337;File", "sixel": b"\x1bP", "blocks": "▀".encode()}


def read_through(terminal, marker):
    output = bytearray()
    while marker not in output[-(1 << 13) :]:
        output += os.read(terminal, 1 << 12)
    return output


def enter(terminal, index, sign):
    """Adds one drawing, and gives the milliseconds that it took and the bytes that came."""
    line = f"star(radius: 9).fill(hsb({index} / 97, 0.7, 1)).offset(polar({20 + index * 0.7:.1f}, {index * 137}deg))"
    os.write(terminal, line.encode())
    read_through(terminal, b"deg))")
    start = time.perf_counter()
    os.write(terminal, b"\r")
    output = read_through(terminal, b"shape> ")
    elapsed = time.perf_counter() - start
    assert sign in output, output[-300:]
    return elapsed * 1000, len(output)


def measure(binary, graphics, home):
    child, terminal = pty.fork()
    if child == 0:
        fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, COLUMNS * CELL[0], ROWS * CELL[1]))
        command = [binary, "repl", os.path.join(ROOT, "examples", "rings.shape"), "--graphics", graphics]
        os.execve(binary, command, {"TERM": "xterm-256color", "COLORTERM": "truecolor", "HOME": home})
    read_through(terminal, b"shape> ")
    results = [enter(terminal, index, SIGNS[graphics]) for index in range(ENTRIES + SAMPLES)]
    os.write(terminal, b"\x04")
    os.waitpid(child, 0)
    return results[:SAMPLES], results[ENTRIES:]


def summary(results):
    times, sizes = zip(*results)
    return f"{statistics.median(times):.1f} ({max(times):.1f}) | {statistics.median(sizes) / 1000:.0f}"


def main():
    binary = sys.argv[1] if len(sys.argv) > 1 else os.path.join(ROOT, ".build", "release", "shape")
    print(f"| protocol | at first, ms | kB | after {ENTRIES} entries, ms | kB |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home:
        for graphics in SIGNS:
            print(f"| {graphics} |", " | ".join(map(summary, measure(binary, graphics, home))), "|", flush=True)


if __name__ == "__main__":
    main()
