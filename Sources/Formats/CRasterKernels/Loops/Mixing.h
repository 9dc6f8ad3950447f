// The blend modes of CSS Compositing and Blending, on straight colours in 0...1.

typedef struct {
    F32 red, green, blue;
} Rgb;

INLINE F32 channel(U32 pixels, int index) { return toFloat(AS(I32, pixels >> 8 * index & 255)); }

INLINE Rgb straightColors(U32 pixels) {
    F32 alpha = greater(channel(pixels, 3), 1);
    return (Rgb){channel(pixels, 0) / alpha, channel(pixels, 1) / alpha, channel(pixels, 2) / alpha};
}

INLINE F32 screen(F32 backdrop, F32 source) { return backdrop + source - backdrop * source; }

INLINE F32 hardLight(F32 backdrop, F32 source) {
    return source <= 0.5f ? backdrop * (2 * source) : screen(backdrop, 2 * source - 1);
}

INLINE F32 softLight(F32 backdrop, F32 source) {
    F32 lifted = backdrop <= 0.25f ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : SQRT(backdrop);
    return backdrop + (2 * source - 1) * (source <= 0.5f ? backdrop * (1 - backdrop) : lifted - backdrop);
}

INLINE F32 mixChannel(Mixing mixing, F32 backdrop, F32 source) {
    switch (mixing) {
    case MixingMultiply: return backdrop * source;
    case MixingOverlay: return hardLight(source, backdrop);
    case MixingDarken: return lesser(backdrop, source);
    case MixingLighten: return greater(backdrop, source);
    case MixingColorDodge: return lesser(backdrop / greater(1 - source, 1e-9f), 1);
    case MixingColorBurn: return 1 - lesser((1 - backdrop) / greater(source, 1e-9f), 1);
    case MixingHardLight: return hardLight(backdrop, source);
    case MixingSoftLight: return softLight(backdrop, source);
    case MixingDifference: return ABS(backdrop - source);
    case MixingExclusion: return backdrop + source - 2 * backdrop * source;
    default: return source;
    }
}

INLINE F32 darkest(Rgb color) { return lesser(lesser(color.red, color.green), color.blue); }
INLINE F32 lightest(Rgb color) { return greater(greater(color.red, color.green), color.blue); }
INLINE F32 luminosity(Rgb color) { return 0.3f * color.red + 0.59f * color.green + 0.11f * color.blue; }

/// Moves the level `from` to `to`, and scales each channel's distance from it.
INLINE Rgb stretched(Rgb color, F32 from, F32 to, F32 factor) {
    return (Rgb){to + (color.red - from) * factor, to + (color.green - from) * factor,
                 to + (color.blue - from) * factor};
}

INLINE Rgb withLuminosityOf(Rgb color, Rgb model) {
    F32 own = luminosity(color), wanted = luminosity(model);
    F32 roomBelow = wanted / greater(own - darkest(color), 1e-9f);
    F32 roomAbove = (1 - wanted) / greater(lightest(color) - own, 1e-9f);
    return stretched(color, own, wanted, clamp(lesser(roomBelow, roomAbove), 0, 1));
}

INLINE Rgb withSaturationOf(Rgb color, Rgb model) {
    F32 factor = (lightest(model) - darkest(model)) / greater(lightest(color) - darkest(color), 1e-9f);
    return stretched(color, darkest(color), 0, factor);
}

INLINE Rgb mixColors(Mixing mixing, Rgb backdrop, Rgb source) {
    switch (mixing) {
    case MixingHue: return withLuminosityOf(withSaturationOf(source, backdrop), backdrop);
    case MixingSaturation: return withLuminosityOf(withSaturationOf(backdrop, source), backdrop);
    case MixingColor: return withLuminosityOf(source, backdrop);
    case MixingLuminosity: return withLuminosityOf(backdrop, source);
    default:
        return (Rgb){mixChannel(mixing, backdrop.red, source.red), mixChannel(mixing, backdrop.green, source.green),
                     mixChannel(mixing, backdrop.blue, source.blue)};
    }
}

/// Each pixel is the source where only it lies, the backdrop where only that does, and their mix where both do.
INLINE U32 mixedOver(Mixing mixing, U32 source, U32 backdrop) {
    Rgb mixed = mixColors(mixing, straightColors(backdrop), straightColors(source));
    F32 sourceAlpha = channel(source, 3) * (1.0f / 255), backdropAlpha = channel(backdrop, 3) * (1.0f / 255);
    F32 both[4] = {mixed.red, mixed.green, mixed.blue, 1}, limit = 255;
    U32 result = 0;
#pragma clang loop unroll(full)
    for (int index = 3; index >= 0; index--) {
        F32 alone = channel(source, index) * (1 - backdropAlpha) + channel(backdrop, index) * (1 - sourceAlpha);
        F32 level = lesser(greater(alone + both[index] * (sourceAlpha * backdropAlpha * 255), 0), limit);
        if (index == 3) limit = level;
        result |= AS(U32, toInt(level + 0.5f)) << 8 * index;
    }
    return result;
}
