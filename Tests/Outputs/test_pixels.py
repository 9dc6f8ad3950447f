"""Batches of pixels against the interpreter, which a random number in the block brings in for every pixel."""
import random

import numpy as np
import pytest

PRELUDE = """scene(48, 32)
let palette = [red, #0F08, blue]
let heights = (0..<48).map { sin($0) }
func bump(p, at = (9, 9)) { 1 / (1 + distance(p, at)) }
"""
NUMBERS = [
    "({n} + {n})", "({n} - {n})", "({n} * {n})", "({n} / (1 + abs({n})))", "({n} % 1.5)", "(-{n})", "sin({n})", "cos({n})", "sin({a})", "cos({a})",
    "tan(sin({n}))", "tan(sin({n}) * 50deg)", "sqrt(abs({n}))", "exp(sin({n}))", "log(1 + abs({n}))", "log2(1 + abs({n}))", "log10(1 + abs({n}))",
    "pow({n}, 2)", "pow(abs({n}), 0.7)", "hypot({n}, {n})", "sign({n})", "floor({n})", "ceil({n})", "round({n})", "fract({n})", "min({n}, {n})",
    "max({n}, {n}, 0)", "clamp({n})", "clamp({n}, -2, 3)", "smoothstep({n}, {n}, {n})", "lerp({n}, {n}, {n})", "remap({n}, 0...9, 4...1)",
    "noise({n}, {n}, t)", "noise({p})", "{p}.x", "{p}.y", "{p}.length", "dot({p}, {p})", "cross({p}, {p})", "bump({p})", "({a} / 90deg)",
    "({b} ? {n} : {n})", "heights[floor(abs({n})) % 48]", "{c}.red", "{c}.alpha", "[1, 2].map {{ $0 * {n} }}.reduce(0) {{ $0 + $1 }}"]
FORMS = {
    "n": (["x", "y", "(x / 7)", "(y / 5 - 3)", "0", "1", "0.37", "wave(3s)"], NUMBERS),
    "a": (["(x * 15deg)", "30deg"], ["({n} * 1rad)", "({a} + {a})", "atan2({n}, {n})", "atan({n})", "asin(sin({n}))", "acos(sin({n}))", "{p}.angle"]),
    "p": (["(x, y)", "(3, 4)"], [
        "({n}, {n})", "({p} - {p})", "({p} * {n})", "({p} / 3)", "(-{p})", "polar({n}, {a})", "{p}.normalized", "{p}.limited(2)", "{p}.rotated({a})",
        "lerp({p}, {p}, {n})", "({b} ? {p} : {p})"]),
    "b": (["(x < 20)"], ["({n} < {n})", "({n} >= {n})", "({n} == {n})", "({p} != {p})", "({b} && {b})", "({b} || {b})", "(!{b})", "({a} > {a})"]),
    "c": (["orange", "#3366CC80"], [
        "rgb(fract({n}), sin({n}), cos({n}))", "hsb({n}, fract({n}), 0.9, sin({n}))", "hsb({a}, 1, 1)", "oklch(0.7, fract({n}) / 4, {n})",
        "{c}.mix({c}, by: sin({n}))", "{c}.mix({c}, by: {n}, space: .srgb)", "lerp({c}, {c}, fract({n}))", "{c}.opacity({n})",
        "({b} ? {c} : {c})", "palette[floor(abs({n})) % 3]"]),
}
BODIES = [
    # These show the last bits of a number.
    "let v = {n}\nrgb(fract(v), fract(v * 1e6), fract(v * 17592186044416))",
    "let v = {c}\nrgb(fract(v.red * 17592186044416), fract(v.green * 17592186044416), v.blue, v.alpha)",
    "var v = {n}\nif {b} {{ v += {n} }} else if {b} {{ v = {n} }}\nhsb(v, 1, 1)",
    "if {b} {{ return {c} }}\nguard {b}, {b} else {{ return {c} }}\n{c}",
    "var (v, w) = {p}\nfor i in 0..<5 {{ if v > i * 4 {{ continue }}\nv += {n}\nif w > v {{ break }} }}\nhsb(v, 1, 1)",
    "var n = 0\nwhile n < 12 && {n} > n {{ n += 1 }}\npalette[n % 3]",
    "var list = [1, 2]\nif {b} {{ list[0] = {n} }} else {{ list.append({n}) }}\nhsb(list[0] / 9, 1, list.count / 3)",
]


def written(template, chance, depth):
    class Parts(dict):
        def __missing__(self, kind):
            leaves, forms = FORMS[kind]
            return chance.choice(leaves) if depth == 0 or chance.random() < 0.15 else written(chance.choice(forms), chance, depth - 1)
    return template.format_map(Parts())


def both_ways(folder, body, *flags):
    return [folder.run(f"{PRELUDE}pixels {{ x, y in\n{start}\n{body}\n}}", "--format", "rgba", "-o", "-", "--time", 0.4, *flags)
            for start in ("", "let own = random()")]


@pytest.mark.parametrize("seed", range(6))
def test_random_blocks_give_the_interpreters_bytes(folder, seed):
    chance = random.Random(seed)
    for index in range(35):
        body = written(BODIES[index % len(BODIES)], chance, 3)
        batched, interpreted = both_ways(folder, body)
        assert interpreted.returncode == 0, interpreted.stderr.decode()
        assert batched.stdout == interpreted.stdout, body


@pytest.mark.parametrize("kind, form", [(kind, form) for kind, (_, forms) in FORMS.items() for form in forms])
def test_each_form_runs_in_batches_with_the_same_bits(folder, kind, form):
    varying = {"n": "(x / 7 - y / 5)", "a": "(x * 15deg)", "p": "(x / 9, y / 9)", "b": "(x < y)", "c": "hsb(x / 48, 1, y / 32, 0.9)"}
    number = {"n": "v", "a": "v / 1deg", "p": "v.x - v.y", "b": "v ? 0.3 : 0.6", "c": "v.red + v.green - v.blue"}[kind]
    # The loop costs the interpreter more steps than it is allowed, and a batch next to none.
    body = f"for i in 0..<200 {{ }}\nlet v = {form.format_map(varying)}\nlet n = {number}\nrgb(fract(n), fract(n * 1e6), fract(n * 17592186044416))"
    batched, starved = both_ways(folder, body, "--max-steps", 100_000)
    assert (batched.returncode, starved.returncode) == (0, 1), batched.stderr.decode()
    assert batched.stdout == both_ways(folder, body)[1].stdout


@pytest.mark.parametrize("body", [
    'rgb(number("\\(x)") / 48, 0, 0)', "(0...9).contains(x) ? red : blue", "[2.5, 4.5].contains(x) ? red : blue", "rgb(sin(x * 1e5), 0, 0)",
    "switch x { case 0...9: red\ndefault: blue }", "x < 9 ? .red : blue", "rgb(random(key: [x, y]), 0, 0)", "[[red, blue], [green, black]][floor(x) % 2][floor(y) % 2]",
    "x > 30 ? rgb(1 / (x - 5.5), 0, 0) : red", "var l = [0, 0]; l[0] = 0\nif x > 15 { l = l.dropLast(); l += [1] }\nrgb(l[1], 0, 0)"])
def test_any_other_block_takes_the_ordinary_path(folder, body):
    batched, interpreted = both_ways(folder, body)
    assert batched.returncode == 0 and batched.stdout == interpreted.stdout, batched.stderr.decode()


@pytest.mark.parametrize("body", ["rgb(1 / (x - 5.5), 0, 0)", "rgb(min(sqrt(x - 1), 1), 0, 0)", "palette[floor(x / 15.8)]", "x == 0.5 ? 3 : red"])
def test_an_error_at_some_pixels_is_the_interpreters(folder, body):
    batched, interpreted = both_ways(folder, body)
    assert batched.returncode == 1 and batched.stderr == interpreted.stderr and b"a.shape:" in batched.stderr


def test_a_plasma_in_1080p_fits_the_limits_and_follows_its_formula(folder):
    picture = folder.picture("scene(1920, 1080)\npixels { x, y in rgb(0.5 + sin(x / 55) * sin(hypot(x, y) / 38) / 2, 0, 0) }")
    y, x = np.mgrid[:1080, :1920] + 0.5
    assert np.abs(picture[..., 0] - 255 * (0.5 + np.sin(x / 55) * np.sin(np.hypot(x, y) / 38) / 2)).max() <= 0.5001


def test_random_numbers_belong_to_the_pixel(folder):
    picture = folder.picture("scene(64, 64)\npixels { x, y in rgb(random(), 0, 0) }")[..., 0]
    assert abs(picture.mean() - 127.5) < 5 and abs(np.corrcoef(picture[1:].ravel(), picture[:-1].ravel())[0, 1]) < 0.06
    assert (folder.picture("scene(64, 64)\nlet other = random()\npixels { x, y in rgb(random(), 0, 0) }")[..., 0] == picture).all()


@pytest.mark.parametrize("body", [
    "if x > 100 { while true { } }\nred", "var n = 0\nwhile n < x { for k in 0..<1000 { }\nn += 1 }\nrgb(n / 16, 0, 0)"])
def test_a_way_that_no_pixel_takes_does_not_use_up_the_steps(folder, body):
    assert folder.run(f"pixels(16, 16) {{ x, y in\n{body}\n}}", "-o", "a.png", "--max-steps", 5_000_000).returncode == 0


def test_the_code_after_a_loop_is_not_run_for_each_exit(folder):
    body = "var n = 0\nvar v = x\nwhile v < 100 && n < 100 { v += 1 + y / 99\nn += 1 }\nhsb(log2(log2(v)) + n / 9, 1, 1)"
    assert folder.run(f"scene(100, 400)\npixels {{ x, y in\n{body}\n}}", "-o", "a.png", "--max-steps", 4_000_000).returncode == 0
