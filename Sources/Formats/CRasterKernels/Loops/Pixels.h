// Arithmetic on eight pixels at a time. Channels are worked on in pairs: red with blue, and green with alpha.

INLINE U16 redBlue(U32 pixels) { return AS(U16, pixels) & 255; }
INLINE U16 greenAlpha(U32 pixels) { return AS(U16, pixels) >> 8; }
/// A small number for each pixel, once for each channel of a pair.
INLINE U16 paired(U32 values) {
    return __builtin_shufflevector(AS(U16, values), (U16)0, 0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 14, 14);
}
INLINE U32 joined(U16 redBlue, U16 greenAlpha) { return AS(U32, redBlue | greenAlpha << 8); }
/// To the nearest whole number.
INLINE U16 dividedBy255(U16 values) { return multiplyHigh(values + 128, 257); }

/// By factors of 0...255.
INLINE U32 scaled(U32 pixels, U32 factors) {
    U16 pair = paired(factors);
    return joined(dividedBy255(redBlue(pixels) * pair), dividedBy255(greenAlpha(pixels) * pair));
}

/// Channel by channel.
INLINE U32 multiplied(U32 a, U32 b) {
    return joined(dividedBy255(redBlue(a) * redBlue(b)), dividedBy255(greenAlpha(a) * greenAlpha(b)));
}

INLINE U32 over(U32 source, U32 backdrop) { return source + scaled(backdrop, ~source >> 24); }

INLINE U32 added(U32 a, U32 b) {
    return joined(LEAST(redBlue(a) + redBlue(b), (U16)255), LEAST(greenAlpha(a) + greenAlpha(b), (U16)255));
}

/// With 0...256 parts of `b`. The sums wrap on the way, and end in range.
INLINE U32 lerp(U32 a, U32 b, I32 parts) {
    U16 pair = paired(AS(U32, parts));
    U16 low = (redBlue(a) << 8) + 128 + (redBlue(b) - redBlue(a)) * pair;
    U16 high = (greenAlpha(a) << 8) + 128 + (greenAlpha(b) - greenAlpha(a)) * pair;
    return AS(U32, low >> 8 | (high & 0xFF00));
}

INLINE uint32_t *pixelAt(const Surface *surface, int32_t x, int32_t y) {
    PixelBox box = surface->box;
    return surface->pixels + (intptr_t)(y - box.top) * (box.right - box.left) + (x - box.left);
}

/// Only `count` pixels are touched if that is under 8, as the next ones may be another thread's.
INLINE U32 loadPixels(const uint32_t *pixels, int32_t count) {
    return __builtin_expect(count >= 8, 1) ? AT(U32, pixels) : loadSome(pixels, count);
}

INLINE void storePixels(uint32_t *pixels, int32_t count, U32 values) {
    if (__builtin_expect(count >= 8, 1)) {
        AT(U32, pixels) = values;
    } else {
        storeSome(pixels, count, values);
    }
}

INLINE bool isOpaque(U32 pixels) { return isZero(~pixels & 0xFF000000); }

INLINE void paintPixels(uint32_t *pixels, int32_t count, U32 source) {
    storePixels(pixels, count, over(source, loadPixels(pixels, count)));
}

/// Bayer's order of 0...15 over each four pixels square.
INLINE I32 ditherPattern(int32_t x, int32_t y) {
    I32 mixed = (lanes + x) ^ y;
    return (mixed & 1) << 3 | (y & 1) << 2 | (mixed & 2) | (y & 2) >> 1;
}
