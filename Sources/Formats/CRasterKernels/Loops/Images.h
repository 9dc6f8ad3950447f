// Reading images between their pixels.

/// Picks from 16 values.
INLINE U32 pick(U32 low, U32 high, I32 indices) { return indices < 8 ? permute(low, indices) : permute(high, indices); }

INLINE U32 bilinear(const Shader *shader, F32 u, F32 v) {
    I32 x = toInt(clamp(u, 0, (float)(shader->width - 1)) * 256 + 0.5f);
    I32 y = toInt(clamp(v, 0, (float)(shader->height - 1)) * 256 + 0.5f);
    const uint32_t *pixels = shader->data;
    int32_t first = x[0] >> 8;
    I32 columns = (x >> 8) - first;
    // Unless the image is turned, the pixels wanted lie close together in two rows, which are loaded whole.
    if (first + 16 <= shader->width && isZero(AS(U32, (y != y[0]) | (AS(U32, columns) > 14)))) {
        const uint32_t *upper = pixels + (y[0] >> 8) * shader->width + first;
        if (!(y[0] & 255) && isZero(AS(U32, x != (lanes + first) * 256))) return AT(U32, upper);
        const uint32_t *lower = y[0] & 255 ? upper + shader->width : upper;
        U32 low = lerp(AT(U32, upper), AT(U32, lower), y & 255);
        U32 high = lerp(AT(U32, upper + 8), AT(U32, lower + 8), y & 255);
        return lerp(pick(low, high, columns), pick(low, high, columns + 1), x & 255);
    }
    I32 upper = (y >> 8) * shader->width + (x >> 8);
    I32 lower = upper + (((y & 255) != 0) & shader->width), next = ((x & 255) != 0) & 1;
    return lerp(lerp(lookUp(pixels, upper), lookUp(pixels, lower), y & 255),
                lerp(lookUp(pixels, upper + next), lookUp(pixels, lower + next), y & 255), x & 255);
}

/// The readings along one side of a pixel.
typedef struct {
    int count;
    /// In pixels of the target.
    float first, step;
} Taps;

/// One reading spans a pixel of the image, so the others share out the rest of the side.
INLINE Taps tapsAlong(float u, float v) {
    float length = __builtin_sqrtf(u * u + v * v);
    if (!(length > 1.05f)) return (Taps){1, 0, 0};
    int count = length < 7 ? (int)(length + 0.95f) : 8;
    float rest = 1 - 1 / length;
    return (Taps){count, -rest / 2, rest / (float)LEAST(MOST(count - 1, 1), 7)};
}

/// Moves a place so that the mix of two of the image's pixels takes just one of the target's, which spans `step` of them.
INLINE F32 sharpened(F32 place, float step) {
    place = clamp(place, 0, 1 << 20);
    F32 whole = toFloat(toInt(place));
    return step < 1 ? whole + clamp((place - whole - 0.5f) / MOST(step, 1e-9f) + 0.5f, 0, 1) : place;
}

/// The mean of the image over each pixel's footprint, which `map` gives.
INLINE U32 imageColors(const Shader *shader, PixelMap map, F32 u, F32 v) {
    if (shader->isSharp) {
        u = sharpened(u, ABS(map.ux) + ABS(map.uy));
        v = sharpened(v, ABS(map.vx) + ABS(map.vy));
    }
    Taps across = tapsAlong(map.ux, map.vx), down = tapsAlong(map.uy, map.vy);
    int count = across.count * down.count;
    if (count == 1) return bilinear(shader, u, v);
    U16 low = (uint16_t)(count / 2), high = low;
    for (int row = 0; row < down.count; row++) {
        for (int column = 0; column < across.count; column++) {
            float x = across.first + across.step * (float)column, y = down.first + down.step * (float)row;
            U32 colors = bilinear(shader, u + (map.ux * x + map.uy * y), v + (map.vx * x + map.vy * y));
            low += redBlue(colors);
            high += greenAlpha(colors);
        }
    }
    uint16_t share = (uint16_t)((65535 + count) / count);
    return joined(multiplyHigh(low, share), multiplyHigh(high, share));
}
