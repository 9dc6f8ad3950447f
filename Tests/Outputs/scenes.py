"""Random moving scenes, each the same for its seed."""
import random

OUTLINES = [
    "circle(radius: {size})", "ellipse({size}, {size})", "rectangle({size}, {size}, corner: {small})", "star(5, radius: {size})",
    "polygon(3, radius: {size})", 'text("Ag", size: {size})', "circle(radius: {size}).subtracting(rectangle({small}, 90))"]
PAINTS = [
    "{color}", "{color}.mix({color}, by: phase)", "{color}.opacity({share})", "linearGradient([{color}, {color}])",
    "radialGradient([{color}, {color}.opacity(0.3)])", "angularGradient([{color}, {color}])"]
STYLES = [
    ".fill({paint})", ".fill({paint})", ".stroke({paint}, width: {small})", ".trim(to: {share}).stroke({paint}, width: {small}, cap: .round)",
    ".stroke({paint}, width: 3, join: .bevel)"]
DASHED = ".stroke({paint}, width: 3, dash: [9, 5])"
MOVES = [".rotate({size} * 4deg)", ".scale({share} + 0.5)", ".scale(x: {share} + 0.5, y: 1)", ".skew(x: {small} * 3deg)", ".offset({place}, {place})"]
GROUPS = ["", ".opacity({share})", ".clip(circle(radius: {size} + 30))", ".mask(star(radius: {size} + 50).opacity({share}))"]


def random_scene(seed):
    chance = random.Random(seed)

    def moving(low, high):
        a, b = (round(chance.uniform(low, high), 2) for _ in range(2))
        return chance.choice([f"{a}", f"wave(1s, {a}, {b})", f"tween({a}, {b}, duration: 0.7s)", f"lerp({a}, {b}, phase)", f"(t < 0.42 ? {a} : {b})"])

    class Parts:
        def __format__(self, name):
            ranges = {"size": (20, 55), "small": (2, 9), "share": (0.3, 1), "place": (-50, 50)}
            return moving(*ranges[name]) if name in ranges else pick(PAINTS) if name == "paint" else f"#{chance.getrandbits(24):06X}"

    def pick(templates):
        return chance.choice(templates).replace("{", "{0:").format(Parts())

    def shape():
        drawn = pick(OUTLINES) + pick(STYLES + [DASHED] * (seed % 3 == 0)) + pick(MOVES) + pick(MOVES[-1:])
        return chance.choice([drawn, drawn, f"if t > 0.3 && t < 0.72 {{ {drawn} }}"])

    groups = [f"zstack {{ {shape()}; {shape()} }}{pick(GROUPS)}" for _ in range(3)]
    return "\n".join([f"scene(240, 200, duration: 1s, fps: 20, loop: {chance.choice(['true', 'false'])}, background: #F8F4EC)", *groups])
