// The loops that turn pixels into GIF and video. A pixel is R, G, B and straight alpha, from the lowest byte up.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

/// The planes of 4:2:0 video, one after another: Y, Cb, Cr and perhaps alpha. A side may be one longer than the picture's.
typedef struct {
    uint8_t *planes;
    intptr_t width, height;
    bool hasAlpha;
} VideoPlanes;

/// Converts the rows from `top`, which is even, to `bottom`, by BT.709 to limited range. Without alpha they are put on white.
/// `scratch` holds 2 × (width + 1) pixels.
void convertToVideo(const uint32_t *pixels, intptr_t width, intptr_t height, intptr_t top, intptr_t bottom, VideoPlanes video,
                    uint32_t *scratch);

/// Channels are doubled, so that the middle of two levels is a whole number. Unused entries repeat the first.
typedef struct {
    int32_t red[256], green[256], blue[256];
} PaletteChannels;

void setPaletteChannels(PaletteChannels *channels, const uint32_t *colors, intptr_t count);
uint8_t nearestEntry(const PaletteChannels *channels, uint32_t color);

/// Colours that agree in seven bits of each channel share a cell.
enum { colorCells = 1 << 21 };

typedef struct {
    const PaletteChannels *channels;
    /// `colorCells` words, which start as zeros and fill as colours are met.
    uint32_t *table;
    /// The index of a pixel with less than half alpha.
    uint8_t clear;
    /// The share of the way between two entries, around its middle, in which they are mixed.
    float dither;
    bool dithersByRows;
} ColorMapping;

/// Must come before any mapping. It sees to it that the palette's own colours stay exact.
void prepareColorMapping(const ColorMapping *mapping);
void mapColors(const ColorMapping *mapping, const uint32_t *pixels, intptr_t width, intptr_t top, intptr_t bottom, uint8_t *indexes);

/// The table has a row of codes for each index. Its odd length keeps the rows from sharing lines of the cache.
enum { lzwRowLength = 4096 + 32, lzwTableCount = 256 * lzwRowLength };

/// A box of a frame's indexes, and of those that are showing. Rows are `stride` apart.
typedef struct {
    const uint8_t *frame, *shown;
    intptr_t width, height, stride;
    uint8_t clear;
} GIFPatch;

/// Writes GIF's codes, and gives their size: at most 2 bytes a pixel and 16 more. `table` holds `lzwTableCount` zeros, before and
/// after.
intptr_t compressPatch(GIFPatch patch, int indexBits, uint16_t *table, uint8_t *output);

#pragma clang assume_nonnull end
