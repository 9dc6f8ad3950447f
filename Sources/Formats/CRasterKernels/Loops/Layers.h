// Work on whole surfaces.

INLINE intptr_t pixelCount(PixelBox box) { return (intptr_t)(box.right - box.left) * (box.bottom - box.top); }

static void clear(Surface target, uint32_t color) {
    uint32_t *pixel = target.pixels, *end = pixel + pixelCount(target.box);
    for (; pixel < end && (uintptr_t)pixel & 31; pixel++) *pixel = color;
#pragma clang loop unroll_count(4)
    for (; end - pixel >= 8; pixel += 8) AT(U32, pixel) = color;
    storePixels(pixel, (int32_t)(end - pixel), color);
}

static void clearBox(const Surface *target, PixelBox area, uint32_t color) {
    int32_t width = area.right - area.left;
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint32_t *row = pixelAt(target, area.left, y);
#pragma clang loop unroll(disable)
        for (int32_t x = 0; x + 8 < width; x += 8) AT(U32, row + x) = color;
        storePixels(row + MOST(width - 8, 0), width, color);
    }
}

static void composite(const Surface *target, PixelBox area, const Surface *source, uint32_t opacity, Mixing mixing) {
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint32_t *to = pixelAt(target, area.left, y), *from = pixelAt(source, area.left, y);
        for (int32_t count = area.right - area.left; count > 0; count -= 8, to += 8, from += 8) {
            U32 colors = loadPixels(from, count);
            if (isZero(colors)) continue;
            if (opacity != 255) colors = scaled(colors, opacity);
            if (mixing == MixingPlusLighter) {
                colors = added(colors, loadPixels(to, count));
            } else if (mixing == MixingDestinationOut) {
                colors = scaled(loadPixels(to, count), ~colors >> 24);
            } else if (mixing == MixingScreen) {
                colors = ~multiplied(~colors, ~loadPixels(to, count));
            } else if (mixing != MixingNormal) {
                colors = mixedOver(mixing, colors, loadPixels(to, count));
            } else if (!isOpaque(colors)) {
                colors = over(colors, loadPixels(to, count));
            }
            storePixels(to, count, colors);
        }
    }
}

/// Of premultiplied pixels, so it is times their alpha. The weights are those of CSS, in 65,536ths.
INLINE U32 luminanceLevels(U32 pixels) {
    return ((pixels & 255) * 13926 + (pixels >> 8 & 255) * 46885 + (pixels >> 16 & 255) * 4725 + 32768) >> 16;
}

static void compositeMasked(const Surface *target, PixelBox area, const Surface *source, const Surface *mask,
                            bool byLuminance) {
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint32_t *to = pixelAt(target, area.left, y);
        uint32_t *from = pixelAt(source, area.left, y), *through = pixelAt(mask, area.left, y);
        for (int32_t count = area.right - area.left; count > 0; count -= 8, to += 8, from += 8, through += 8) {
            U32 colors = loadPixels(from, count);
            if (isZero(colors)) continue;
            U32 cover = loadPixels(through, count);
            paintPixels(to, count, scaled(colors, byLuminance ? luminanceLevels(cover) : cover >> 24));
        }
    }
}

static void compositeDissolved(const Surface *target, PixelBox area, const Surface *first, const Surface *second,
                               uint32_t progress) {
    uint16_t gained = (uint16_t)progress, kept = 255 - gained;
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint32_t *to = pixelAt(target, area.left, y);
        uint32_t *before = pixelAt(first, area.left, y), *after = pixelAt(second, area.left, y);
        for (int32_t count = area.right - area.left; count > 0; count -= 8, to += 8, before += 8, after += 8) {
            U32 a = loadPixels(before, count), b = loadPixels(after, count);
            if (isZero(a | b)) continue;
            U16 low = dividedBy255(redBlue(a) * kept + redBlue(b) * gained);
            paintPixels(to, count, joined(low, dividedBy255(greenAlpha(a) * kept + greenAlpha(b) * gained)));
        }
    }
}

static void unpremultiply(Surface target) {
    uint32_t *pixels = target.pixels;
    for (int32_t count = (int32_t)pixelCount(target.box); count > 0; count -= 8, pixels += 8) {
        U32 colors = loadPixels(pixels, count);
        if (isZero(((colors >> 24) + 1) & 254)) continue;
        F32 factor = 255 / greater(channel(colors, 3), 1);
        U32 result = colors & 0xFF000000;
#pragma clang loop unroll(full)
        for (int index = 0; index < 3; index++) {
            result |= AS(U32, toInt(lesser(channel(colors, index) * factor + 0.5f, 255))) << 8 * index;
        }
        storePixels(pixels, count, result);
    }
}
