"""Lottie players, and the official schema."""
import importlib.resources
import json

import jsonschema
import numpy as np
import thorvg_python
from rlottie_python import LottieAnimation

SCHEMA = jsonschema.Draft202012Validator(json.loads((importlib.resources.files("lottie_specs") / "data/lottie.schema.json").read_text()))
ENGINE = thorvg_python.Engine()


def shortened(node):
    """With only the ends of long lists of keys, points and shapes, since the validator takes minutes for a megabyte."""
    if isinstance(node, dict):
        return {key: shortened(value) for key, value in node.items()}
    if isinstance(node, list):
        return [shortened(item) for item in (node[:3] + node[-3:] if len(node) > 6 else node)]
    return node


def straightened(image):
    picture = np.asarray(image).astype(float)
    picture[..., :3] *= 255 / np.maximum(picture[..., 3:], 1)
    return picture


def thorvg(path, frames):
    document = json.loads(path.read_text())
    canvas = thorvg_python.SwCanvas(ENGINE)
    canvas.set_target(document["w"], document["h"])
    animation = thorvg_python.LottieAnimation(ENGINE)
    picture = animation.get_picture()
    assert picture.load(str(path)) == 0
    canvas.add(picture)
    pictures = []
    for frame in frames:
        animation.set_frame(frame)
        canvas.update()
        canvas.draw(True)
        canvas.sync()
        pictures.append(straightened(canvas.get_pillow()))
    canvas.destroy()
    return pictures


def rlottie(path, frames):
    with LottieAnimation.from_data(path.read_text()) as animation:
        return [straightened(animation.render_pillow_frame(frame)) for frame in frames]
