#include "Clones.h"
#include "MovieKernels.h"

#pragma STDC FP_CONTRACT OFF

// A cell of the table holds a mix: two entries in its low bytes, and then how many pixels in 16 take the second.
enum { isKnown = 1 << 24, holdsEntry = 1 << 25 };

/// Entries further apart than this, squared, would show as speckles.
enum { widestMix = 96 * 96 };

/// Bayer's order, and one by whole rows, whose runs pack into about half the size.
static const uint8_t thresholds[2][4][4] = {{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}},
                                            {{1, 1, 1, 1}, {9, 9, 9, 9}, {5, 5, 5, 5}, {13, 13, 13, 13}}};

void setPaletteChannels(PaletteChannels *channels, const uint32_t *colors, intptr_t count) {
    for (intptr_t index = 0; index < 256; index++) {
        uint32_t color = colors[index < count ? index : 0];
        channels->red[index] = 2 * (color & 255);
        channels->green[index] = 2 * (color >> 8 & 255);
        channels->blue[index] = 2 * (color >> 16 & 255);
    }
}

CLONED static uint32_t nearest(const PaletteChannels *channels, int32_t red, int32_t green, int32_t blue) {
    uint32_t best = UINT32_MAX;
    for (uint32_t index = 0; index < 256; index++) {
        int32_t r = channels->red[index] - red, g = channels->green[index] - green, b = channels->blue[index] - blue;
        uint32_t key = (uint32_t)(r * r + g * g + b * b) << 8 | index;
        best = key < best ? key : best;
    }
    return best & 255;
}

uint8_t nearestEntry(const PaletteChannels *channels, uint32_t color) {
    return (uint8_t)nearest(channels, 2 * (color & 255), 2 * (color >> 8 & 255), 2 * (color >> 16 & 255));
}

/// The channels are doubled.
static uint32_t mixFor(const ColorMapping *mapping, int32_t red, int32_t green, int32_t blue) {
    const PaletteChannels *channels = mapping->channels;
    uint32_t first = nearest(channels, red, green, blue);
    int32_t r = red - channels->red[first], g = green - channels->green[first], b = blue - channels->blue[first];
    if (mapping->dither == 0 || r * r + g * g + b * b <= 12) return first;
    uint32_t second = nearest(channels, red + 2 * r, green + 2 * g, blue + 2 * b);
    int32_t stepR = channels->red[second] - channels->red[first], stepG = channels->green[second] - channels->green[first];
    int32_t stepB = channels->blue[second] - channels->blue[first], length = stepR * stepR + stepG * stepG + stepB * stepB;
    if (length == 0 || length > widestMix) return first;
    float way = (float)(r * stepR + g * stepG + b * stepB) / (float)length, share = 0.5f + (way - 0.5f) / mapping->dither;
    return share > 0 ? first | second << 8 | (uint32_t)(16 * share + 0.5f) << 16 : first;
}

static inline uint32_t cellOf(uint32_t color) { return (color >> 1 & 127) | (color >> 9 & 127) << 7 | (color >> 17 & 127) << 14; }

void prepareColorMapping(const ColorMapping *mapping) {
    const PaletteChannels *channels = mapping->channels;
    for (int index = 0; index < 256; index++) {
        mapping->table[cellOf(channels->red[index] / 2 | channels->green[index] / 2 << 8 | channels->blue[index] / 2 << 16)] = holdsEntry;
    }
}

static __attribute__((noinline)) uint32_t findMix(const ColorMapping *mapping, uint32_t color) {
    uint32_t *cell = mapping->table + cellOf(color);
    if (*cell == holdsEntry) return nearestEntry(mapping->channels, color);
    return *cell = isKnown | mixFor(mapping, 2 * (color & 254) + 1, 2 * (color >> 8 & 254) + 1, 2 * (color >> 16 & 254) + 1);
}

void mapColors(const ColorMapping *mapping, const uint32_t *pixels, intptr_t width, intptr_t top, intptr_t bottom, uint8_t *indexes) {
    const uint32_t *table = mapping->table;
    uint32_t clear = mapping->clear, searched = 0, found = clear;
    for (intptr_t y = top; y < bottom; y++) {
        const uint8_t *order = thresholds[mapping->dithersByRows][y & 3];
        for (intptr_t x = 0; x < width; x++) {
            uint32_t pixel = pixels[y * width + x], mix = pixel >> 31 ? table[cellOf(pixel)] : clear | isKnown;
            if (!(mix & isKnown)) {
                if (pixel != searched) found = findMix(mapping, searched = pixel);
                mix = found;
            }
            indexes[y * width + x] = (uint8_t)(mix >> (order[x & 3] < (mix >> 16 & 255) ? 8 : 0));
        }
    }
}
