// Painting the result of a blur at full size: first between two of its rows, then along them.

/// With 16 bits of fraction, and held within `count` pixels.
INLINE int64_t placeWithin(double place, int32_t count) {
    return (int64_t)((place > 0 ? place < count - 1 ? place : count - 1 : 0) * 65536);
}

/// Mixes `count` pixels from `first` on with those below them. False if all are clear.
INLINE bool mixRows(const Blurred *blurred, intptr_t first, int32_t count, int32_t parts, uint32_t *row) {
    U32 any = 0;
    for (intptr_t at = 0; at < count; at += 8) {
        U32 colors;
        if (blurred->tint) {
            const uint8_t *upper = blurred->levels + first + at;
            colors = lerp(CONVERT(U32, AT(Bytes8, upper)), CONVERT(U32, AT(Bytes8, upper + blurred->width)), parts);
            colors = scaled(blurred->tint, colors);
        } else {
            const uint32_t *upper = (const uint32_t *)blurred->levels + first + at;
            colors = lerp(AT(U32, upper), AT(U32, upper + blurred->width), parts);
        }
        AT(U32, row + at) = colors;
        any |= colors & AS(U32, lanes < (int32_t)(count - at));
    }
    return !isZero(any);
}

INLINE U32 blurredPixels(const Blurred *blurred, I32 at) {
    if (!blurred->tint) return lookUp((const uint32_t *)blurred->levels, at);
    U32 levels = 0;
    for (int lane = 0; lane < 8; lane++) levels[lane] = blurred->levels[at[lane]];
    return levels;
}

/// The same picture, rounded only once, and by the pattern.
APART void paintDithered(const Surface *target, PixelBox area, Blurred blurred) {
    for (int32_t y = area.top; y < area.bottom; y++) {
        int64_t v = placeWithin(blurred.v + blurred.stepV * y, blurred.height);
        float down = (float)(v & 65535) / 65536;
        for (int32_t x = area.left; x < area.right; x += 8) {
            F32 u = clamp((float)(blurred.u + blurred.stepU * x) + toFloat(lanes) * (float)blurred.stepU, 0, (float)(blurred.width - 1));
            I32 at = toInt(u) + (int32_t)(v >> 16) * blurred.width, below = down > 0 ? blurred.width : 0;
            F32 across = u - toFloat(toInt(u)), rounding = (toFloat(ditherPattern(x, y)) + 0.5f) / ditherPatterns;
            I32 next = (across > 0) & 1;
            U32 corners[4] = {blurredPixels(&blurred, at), blurredPixels(&blurred, at + next), blurredPixels(&blurred, at + below),
                              blurredPixels(&blurred, at + below + next)};
            uint32_t *to = pixelAt(target, x, y);
            U32 colors = 0, backdrop = loadPixels(to, area.right - x);
            F32 limit = 255, kept = 0;
#pragma clang loop unroll(full)
            for (int index = 3; index >= 0; index--) {
                int own = blurred.tint ? 0 : index;
                F32 upper = channel(corners[0], own) + (channel(corners[1], own) - channel(corners[0], own)) * across;
                F32 lower = channel(corners[2], own) + (channel(corners[3], own) - channel(corners[2], own)) * across;
                F32 level = upper + (lower - upper) * down;
                if (blurred.tint) level *= channel(blurred.tint, index) * (1.0f / 255);
                if (index == 3) kept = 1 - level * (1.0f / 255);
                level = lesser(level + channel(backdrop, index) * kept, limit);
                if (index == 3) limit = level;
                colors |= AS(U32, toInt(level + rounding)) << 8 * index;
            }
            storePixels(to, area.right - x, colors);
        }
    }
}

static void paintBlurred(const Surface *target, PixelBox area, const Blurred *source) {
    Blurred blurred = *source;
    if (blurred.dithers) {
        paintDithered(target, area, blurred);
        return;
    }
    int32_t step = (int32_t)(blurred.stepU * 65536);
    uint32_t row[stretchLength + 24] = {0};
    for (int32_t y = area.top; y < area.bottom; y++) {
        int64_t v = placeWithin(blurred.v + blurred.stepV * y, blurred.height) >> 8;
        for (int32_t x = area.left; x < area.right; x += stretchLength) {
            int32_t length = LEAST(area.right - x, (int32_t)stretchLength);
            double u = blurred.u + blurred.stepU * x;
            int32_t first = (int32_t)(placeWithin(u, blurred.width) >> 16);
            int32_t end = LEAST((blurred.width - 1 - first), (int32_t)stretchLength) << 16;
            // The first pixel may lie a little before the result.
            int32_t start = (int32_t)(placeWithin(u - first + 1, 3)) - 65536;
            int32_t count = (LEAST(MOST(start + step * (length - 1), 0), end) >> 16) + 2;
            count = LEAST(count, blurred.width - first);
            if (!mixRows(&blurred, (v >> 8) * blurred.width + first, count, v & 255, row)) continue;
            uint32_t *to = pixelAt(target, x, y);
            for (int32_t at = 0; at < length; at += 8, start += 8 * step) {
                I32 place = within(lanes * step + start, 0, end);
                const uint32_t *near = row + (LEAST(MOST(start, 0), end) >> 16);
                I32 columns = (place >> 16) - (int32_t)(near - row);
                U32 left = permute(AT(U32, near), columns), right = permute(AT(U32, near + 1), columns);
                if (!isZero(left | right)) paintPixels(to + at, length - at, lerp(left, right, place >> 8 & 255));
            }
        }
    }
}
