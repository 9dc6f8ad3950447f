"""The plasma workload, as NumPy and SkSL would have it. Each gives RGB bytes."""
import numpy as np
import skia

WIDTH, HEIGHT = 1920, 1080
SKSL = """uniform float t;
half4 main(float2 p) {
    float v = sin(p.x / 55 + t) + sin(p.y / 38 - t) + sin((p.x + p.y) / 70) + sin(length(p - float2(960, 540)) / 28 - 2 * t);
    return half4(0.5 + 0.5 * sin(v + float3(0, 2, 4)), 1);
}"""


def by_numpy(t, precision=np.float64):
    """What depends on x or y alone is worked out once for each column or row."""
    x, y = np.arange(WIDTH, dtype=precision) + 0.5, np.arange(HEIGHT, dtype=precision)[:, None] + 0.5
    v = np.sin(x / 55 + t) + np.sin(y / 38 - t) + np.sin((x + y) / 70) + np.sin(np.sqrt((x - 960) ** 2 + (y - 540) ** 2) / 28 - 2 * t)
    pixels = np.empty((HEIGHT, WIDTH, 3), np.uint8)
    for channel in range(3):
        pixels[..., channel] = np.sin(v + 2 * channel) * 127.5 + 128
    return pixels


def by_skia(t):
    pixels = np.zeros((HEIGHT, WIDTH, 4), np.uint8)
    builder = skia.RuntimeShaderBuilder(skia.RuntimeEffect.MakeForShader(SKSL))
    builder.setUniform("t", float(t))
    skia.Canvas(pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType).drawPaint(skia.Paint(Shader=builder.makeShader()))
    return pixels[..., :3]
