// Reading images between their pixels.

INLINE U32 bilinear(const Shader *shader, F32 u, F32 v) {
    I32 x = toInt(clamp(u, 0, (float)(shader->width - 1)) * 256 + 0.5f);
    I32 y = toInt(clamp(v, 0, (float)(shader->height - 1)) * 256 + 0.5f);
    I32 upper = (y >> 8) * shader->width + (x >> 8);
    I32 lower = upper + ((y >> 8 < shader->height - 1) & shader->width);
    I32 next = (x >> 8 < shader->width - 1) & 1;
    const uint32_t *pixels = shader->data;
    return lerp(lerp(lookUp(pixels, upper), lookUp(pixels, upper + next), x & 255),
                lerp(lookUp(pixels, lower), lookUp(pixels, lower + next), x & 255), y & 255);
}

/// The readings along one side of a pixel.
typedef struct {
    int count;
    /// In pixels of the target.
    float first, step;
} Taps;

/// One reading spans a pixel of the image, so the others share out the rest of the side.
INLINE Taps tapsAlong(float u, float v) {
    float length = __builtin_elementwise_sqrt(u * u + v * v);
    if (!(length > 1.05f)) return (Taps){1, 0, 0};
    int count = length < 7 ? (int)(length + 0.95f) : 8;
    float rest = 1 - 1 / length;
    return (Taps){count, -rest / 2, rest / (float)LEAST(MOST(count - 1, 1), 7)};
}

/// The mean of the image over each pixel's footprint.
INLINE U32 imageColors(const Shader *shader, F32 u, F32 v) {
    PixelMap map = shader->map;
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

/// Reads the result of a blur. Eight pixels span at most nine of its own, so rows are loaded whole and shuffled.
INLINE U32 blurredColors(const Shader *shader, F32 u, F32 v, bool isShadow) {
    I32 x = toInt(clamp(u, 0, (float)(shader->width - 1)) * 256);
    int32_t y = toInt(clamp(v, 0, (float)(shader->height - 1)) * 256)[0];
    intptr_t upper = (intptr_t)(y >> 8) * shader->width + (x[0] >> 8), lower = upper + shader->width;
    I32 columns = (x >> 8) - (x[0] >> 8);
    if (!isShadow) {
        const uint32_t *pixels = shader->data;
        U32 left = lerp(AT(U32, pixels + upper), AT(U32, pixels + lower), y & 255);
        U32 right = lerp(AT(U32, pixels + upper + 1), AT(U32, pixels + lower + 1), y & 255);
        return lerp(permute(left, columns), permute(right, columns), x & 255);
    }
    // Each lane holds a value and its right neighbour.
    const uint8_t *bytes = shader->data;
    U16 above = AS(U16, CONVERT(U32, AT(Bytes8, bytes + upper)) | CONVERT(U32, AT(Bytes8, bytes + upper + 1)) << 16);
    U16 below = AS(U16, CONVERT(U32, AT(Bytes8, bytes + lower)) | CONVERT(U32, AT(Bytes8, bytes + lower + 1)) << 16);
    U32 pairs = permute(AS(U32, (above << 8) + (below - above) * (uint16_t)(y & 255)), columns);
    if (isZero(pairs)) return 0;
    U32 parts = AS(U32, x & 255);
    return scaled(shader->color, ((pairs & 0xFFFF) * (256 - parts) + (pairs >> 16) * parts + 32768) >> 16);
}
