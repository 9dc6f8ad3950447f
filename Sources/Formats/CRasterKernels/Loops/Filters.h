// Colour matrices, perspective, and the sums of motion blur.

static void recolor(Surface target, const float *matrix) {
    float rows[4][5];
    memcpy(rows, matrix, sizeof rows);
    uint32_t *pixels = target.pixels;
    for (int32_t count = (int32_t)pixelCount(target.box); count > 0; count -= 8, pixels += 8) {
        U32 colors = loadPixels(pixels, count);
        if (isZero(colors)) continue;
        F32 alpha = channel(colors, 3), share = 1 / greater(alpha, 1), own[4], made[4];
#pragma clang loop unroll(full)
        for (int index = 0; index < 4; index++) own[index] = index < 3 ? channel(colors, index) * share : alpha * (1.0f / 255);
#pragma clang loop unroll(full)
        for (int index = 0; index < 4; index++) {
            const float *row = rows[index];
            made[index] = clamp((own[0] * row[0] + own[1] * row[1]) + (own[2] * row[2] + own[3] * row[3]) + row[4], 0, 1);
        }
        F32 level = alpha > 0 ? made[3] * 255 : 0;
        U32 result = AS(U32, toInt(level + 0.5f)) << 24;
#pragma clang loop unroll(full)
        for (int index = 0; index < 3; index++) result |= AS(U32, toInt(made[index] * level + 0.5f)) << 8 * index;
        storePixels(pixels, count, result);
    }
}

static void paintWarped(const Surface *target, PixelBox area, const Warped *source) {
    Warped warped = *source;
    PixelMap map = warped.image.map;
    float right = (float)(warped.image.width - 1), bottom = (float)(warped.image.height - 1);
    for (int32_t y = area.top; y < area.bottom; y++) {
        float row = (float)(y - warped.image.originY);
        for (int32_t x = area.left; x < area.right; x += 8) {
            F32 column = toFloat(lanes + (x - warped.image.originX));
            F32 w = column * warped.wx + (row * warped.wy + warped.w0), share = 1 / greater(w, 1e-9f);
            F32 u = (column * map.ux + (row * map.uy + map.u0)) * share;
            F32 v = (column * map.vx + (row * map.vy + map.v0)) * share;
            // The footprint of the middle pixel serves for all eight.
            PixelMap near = {.ux = (map.ux - u[4] * warped.wx) * share[4], .uy = (map.uy - u[4] * warped.wy) * share[4],
                             .vx = (map.vx - v[4] * warped.wx) * share[4], .vy = (map.vy - v[4] * warped.wy) * share[4]};
            F32 reachU = 1 + (ABS(near.ux) + ABS(near.uy)) / 2, reachV = 1 + (ABS(near.vx) + ABS(near.vy)) / 2;
            U32 isNear = AS(U32, (w > 0) & (u > -reachU) & (u < right + reachU) & (v > -reachV) & (v < bottom + reachV));
            if (isZero(isNear)) continue;
            paintPixels(pixelAt(target, x, y), area.right - x, imageColors(&warped.image, near, u, v) & isNear);
        }
    }
}

static void addLight(const uint32_t *pixels, const uint32_t *base, intptr_t count, const uint32_t *light, uint32_t *sums,
                     uint8_t *marks) {
    for (intptr_t at = 0; at < count; at += 8, sums += 32, marks++) {
        int32_t rest = (int32_t)LEAST(count - at, (intptr_t)8);
        U32 own = loadPixels(pixels + at, rest), usual = loadPixels(base + at, rest);
        if (isZero(own ^ usual)) continue;
        *marks = 1;
#pragma clang loop unroll(full)
        for (int index = 0; index < 3; index++) {
            AT(U32, sums + 8 * index) += lookUp(light, AS(I32, own >> 8 * index & 255)) * (own >> 24) -
                                         lookUp(light, AS(I32, usual >> 8 * index & 255)) * (usual >> 24);
        }
        AT(U32, sums + 24) += (own >> 24) - (usual >> 24);
    }
}
