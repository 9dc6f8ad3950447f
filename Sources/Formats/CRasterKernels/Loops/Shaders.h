// The colours of a paint at eight pixels of a row.

INLINE U32 rampColors(const Shader *shader, F32 place, int32_t x, int32_t y) {
    I32 entries = toInt(clamp(place, 0, 1) * (float)(shader->width - 1) + 0.5f);
    if (shader->dithers) entries += ditherPattern(x, y) * shader->width;
    U32 colors = lookUp(shader->data, entries);
    return place < 0 ? (U32)shader->color : colors;
}

/// The angle of (u, v) in 0...1 turns, to within 3e-6.
INLINE F32 turns(F32 u, F32 v) {
    F32 across = ABS(u), down = ABS(v);
    F32 slope = lesser(across, down) / greater(greater(across, down), 1e-30f), square = slope * slope;
    F32 fourth = square * square, tail = (0.02867304f - 0.01355166f * square) + 0.00331600f * fourth;
    F32 angle = slope * (0.15913361f - 0.05256880f * square) + (slope * fourth) * tail;
    angle = down > across ? 0.25f - angle : angle;
    angle = u < 0 ? 0.5f - angle : angle;
    return v < 0 ? 1 - angle : angle;
}

/// Whole numbers keep the chain of dependent instructions short. They wrap only in lanes that are not painted.
INLINE U32 twoColorPlaces(const Shader *shader, int32_t x, int32_t y) {
    FixedRamp ramp = shader->ramp;
    uint32_t start = ramp.start + ramp.down * (uint32_t)(y - shader->originY) + ramp.across * (uint32_t)(x - shader->originX);
    return AS(U32, lanes) * ramp.across + start;
}

INLINE U32 twoColors(const Shader *shader, U32 places) {
    return lerp(shader->color, shader->lastColor, within(AS(I32, places), 0, 1 << 24) >> 16);
}

INLINE U32 shade(const Shader *shader, ShaderKind kind, int32_t x, int32_t y) {
    if (kind == ShaderKindSolid) return shader->color;
    if (kind == ShaderKindTwoColors) return twoColors(shader, twoColorPlaces(shader, x, y));
    PixelMap map = shader->map;
    F32 column = toFloat(lanes + (x - shader->originX));
    float row = (float)(y - shader->originY);
    F32 u = column * map.ux + (row * map.uy + map.u0), v = column * map.vx + (row * map.vy + map.v0);
    switch (kind) {
    case ShaderKindLinear: return rampColors(shader, u, x, y);
    case ShaderKindRadial: return rampColors(shader, SQRT(u * u + v * v), x, y);
    case ShaderKindFocal: return rampColors(shader, SQRT(u * u + v * v) - u * shader->lean, x, y);
    case ShaderKindAngular: {
        F32 angle = turns(u, v);
        // Past the middle of the gap, the start is the nearer end.
        return rampColors(shader, angle > (1 + shader->sweep) / 2 ? (F32)-1 : angle * (1 / shader->sweep), x, y);
    }
    default: return scaled(imageColors(shader, map, u, v), shader->color >> 24);
    }
}

/// A place to paint, held by value so that the compiler keeps it in registers.
typedef struct {
    Surface target;
    Shader shader;
} Brush;

/// Paints eight pixels by coverages of 0...255.
INLINE void paintCovered(const Brush *brush, ShaderKind kind, uint32_t *row, int32_t x, int32_t y, U32 coverage) {
    paintPixels(row + x, brush->target.box.right - x, scaled(shade(&brush->shader, kind, x, y), coverage));
}

/// Paints from `x` to `end`, a multiple of eight further on, at one coverage.
INLINE void paintRun(const Brush *brush, ShaderKind kind, uint32_t *row, int32_t x, int32_t end, int32_t y,
                     uint32_t coverage) {
    if (coverage != 255) {
        for (; x < end; x += 8) paintCovered(brush, kind, row, x, y, coverage);
    } else if (kind == ShaderKindSolid && brush->shader.color >> 24 == 255) {
        for (; x < end; x += 8) AT(U32, row + x) = brush->shader.color;
    } else if (kind == ShaderKindTwoColors && (brush->shader.color ^ brush->shader.lastColor) >> 24 == 0) {
        // With one alpha all along, the same share of the backdrop stays at each pixel.
        U32 places = twoColorPlaces(&brush->shader, x, y), kept = ~brush->shader.color >> 24;
        for (; x < end; x += 8, places += 8 * brush->shader.ramp.across) {
            U32 colors = twoColors(&brush->shader, places);
            AT(U32, row + x) = kept[0] ? colors + scaled(AT(U32, row + x), kept) : colors;
        }
    } else {
        // Shading one step ahead of painting lets the processor overlap the two.
        U32 colors = x < end ? shade(&brush->shader, kind, x, y) : 0;
        for (; x + 8 < end; x += 8) {
            U32 next = shade(&brush->shader, kind, x + 8, y);
            AT(U32, row + x) = kind != ShaderKindSolid && isOpaque(colors) ? colors : over(colors, AT(U32, row + x));
            colors = next;
        }
        if (x < end) paintPixels(row + x, 8, colors);
    }
}

/// Calls `loop` with a constant kind where a copy of it for that kind pays.
#define FOR_SHADER(shader, loop, ...)                                                                                  \
    switch ((shader)->kind) {                                                                                          \
    case ShaderKindSolid: loop(ShaderKindSolid, __VA_ARGS__); break;                                                   \
    case ShaderKindTwoColors: loop(ShaderKindTwoColors, __VA_ARGS__); break;                                           \
    case ShaderKindLinear: loop(ShaderKindLinear, __VA_ARGS__); break;                                                 \
    case ShaderKindFocal: loop(ShaderKindFocal, __VA_ARGS__); break;                                                   \
    case ShaderKindAngular: loop(ShaderKindAngular, __VA_ARGS__); break;                                               \
    default: loop((shader)->kind, __VA_ARGS__);                                                                        \
    }
