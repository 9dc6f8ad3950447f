#include "CImageShim.h"

#include <string.h>

/// With each channel in 16 bits of its own.
static inline uint64_t spread(const uint8_t *bytes) {
    uint32_t pixel;
    memcpy(&pixel, bytes, 4);
    return (pixel | (uint64_t)pixel << 24) & 0x00FF00FF00FF00FF;
}

void shape_halve(const uint8_t *rgba, size_t width, size_t height, bool across, bool down, uint8_t *result) {
    for (size_t y = 0; y < height; y += 1 + down) {
        const uint8_t *upper = rgba + y * width * 4, *lower = down && y + 1 < height ? upper + width * 4 : upper;
        for (size_t x = 0; x < width; x += 1 + across, result += 4) {
            size_t left = 4 * x, right = across && x + 1 < width ? left + 4 : left;
            uint64_t sum = spread(upper + left) + spread(upper + right) + spread(lower + left) + spread(lower + right);
            uint64_t mean = (sum + 0x0002000200020002) >> 2 & 0x00FF00FF00FF00FF;
            uint32_t pixel = (uint32_t)(mean | mean >> 24);
            memcpy(result, &pixel, 4);
        }
    }
}
