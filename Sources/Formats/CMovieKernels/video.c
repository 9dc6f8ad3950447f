#include "Clones.h"
#include "MovieKernels.h"

#include <string.h>

/// Two channels at a time.
static inline uint32_t dividedBy255(uint32_t pair) {
    pair += 0x800080;
    return (pair + (pair >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF;
}

CLONED static void putOnWhite(const uint32_t *restrict pixels, intptr_t count, uint32_t *restrict result) {
    for (intptr_t x = 0; x < count; x++) {
        uint32_t ink = ~pixels[x], alpha = pixels[x] >> 24;
        result[x] = ~(dividedBy255((ink & 0xFF00FF) * alpha) | dividedBy255((ink >> 8 & 255) * alpha) << 8);
    }
}

CLONED static void writeLuma(const uint32_t *restrict pixels, intptr_t count, uint8_t *restrict luma) {
    for (intptr_t x = 0; x < count; x++) {
        uint32_t pixel = pixels[x];
        luma[x] = (uint8_t)(((pixel & 255) * 11966 + (pixel >> 8 & 255) * 40254 + (pixel >> 16 & 255) * 4064 + 0x108000) >> 16);
    }
}

/// A sample lies in the middle of four pixels, where players that ignore the file's tag take it to be.
CLONED static void writeChroma(const uint32_t *restrict upper, const uint32_t *restrict lower, intptr_t count, uint8_t *restrict blues,
                               uint8_t *restrict reds) {
    for (intptr_t x = 0; x < count; x++) {
#define SUM(mask) ((upper[2 * x] & mask) + (upper[2 * x + 1] & mask) + (lower[2 * x] & mask) + (lower[2 * x + 1] & mask))
        uint32_t redBlue = SUM(0xFF00FF);
        int32_t red = redBlue & 0xFFFF, green = SUM(0xFF00) >> 8, blue = redBlue >> 16;
        blues[x] = (uint8_t)((28784 * blue - 6596 * red - 22188 * green + (257 << 17)) >> 18);
        reds[x] = (uint8_t)((28784 * red - 26145 * green - 2639 * blue + (257 << 17)) >> 18);
    }
}

CLONED static void writeAlpha(const uint32_t *restrict pixels, intptr_t count, uint8_t *restrict alpha) {
    for (intptr_t x = 0; x < count; x++) alpha[x] = pixels[x] >> 24;
}

void convertToVideo(const uint32_t *pixels, intptr_t width, intptr_t height, intptr_t top, intptr_t bottom, VideoPlanes video,
                    uint32_t *scratch) {
    intptr_t halfWidth = (video.width + 1) / 2, quarter = halfWidth * ((video.height + 1) / 2);
    uint8_t *blues = video.planes + video.width * video.height, *reds = blues + quarter, *alpha = reds + quarter;
    // Each row repeats its last pixel.
    uint32_t *rows[2] = {scratch, scratch + width + 1};
    for (intptr_t pair = top; pair < bottom; pair += 2) {
        for (intptr_t y = pair; y < pair + 2; y++) {
            const uint32_t *source = pixels + (y < height ? y : height - 1) * width;
            uint32_t *row = rows[y - pair];
            if (video.hasAlpha) {
                memcpy(row, source, (size_t)width * 4);
            } else {
                putOnWhite(source, width, row);
            }
            row[width] = row[width - 1];
            if (y >= video.height) break;
            writeLuma(row, video.width, video.planes + y * video.width);
            if (video.hasAlpha) writeAlpha(row, video.width, alpha + y * video.width);
        }
        writeChroma(rows[0], rows[1], halfWidth, blues + pair / 2 * halfWidth, reds + pair / 2 * halfWidth);
    }
}
