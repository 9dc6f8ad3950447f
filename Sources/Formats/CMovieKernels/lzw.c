// GIF's compression. It is our own because it chooses: a pixel that stays may be written as itself or as clear.
#include "MovieKernels.h"

typedef struct {
    uint8_t *next;
    uint64_t bits;
    int count;
} BitWriter;

static inline void put(BitWriter *writer, uint32_t code, int length) {
    writer->bits |= (uint64_t)code << writer->count;
    writer->count += length;
    for (; writer->count >= 8; writer->count -= 8, writer->bits >>= 8) *writer->next++ = (uint8_t)writer->bits;
}

intptr_t compressPatch(GIFPatch patch, int indexBits, uint16_t *table, uint8_t *output) {
    const uint32_t reset = 1u << indexBits, firstFree = reset + 2;
    // Where each code is in the table, which holds the code of each string with each index after it.
    uint32_t places[4096], next = firstFree;
    int length = indexBits + 1;
    BitWriter writer = {output, 0, 0};
    put(&writer, reset, length);
    uint32_t last = patch.frame[0] == patch.shown[0] ? patch.clear : patch.frame[0], string = last;
    for (intptr_t y = 0; y < patch.height; y++) {
        const uint8_t *frame = patch.frame + y * patch.stride, *shown = patch.shown + y * patch.stride;
        for (intptr_t x = y == 0; x < patch.width; x++) {
            // Whichever continues a run packs better, unless only the other continues the string.
            uint32_t own = frame[x], stays = own == shown[x], index = stays && own != last ? patch.clear : own;
            uint32_t longer = table[index * lzwRowLength + string];
            if (!longer && stays) {
                uint32_t other = own ^ patch.clear ^ index;
                if ((longer = table[other * lzwRowLength + string])) index = other;
            }
            last = index;
            if (longer) {
                string = longer;
                continue;
            }
            put(&writer, string, length);
            if (next < 4096) {
                length += next == 1u << length;
                table[places[next] = index * lzwRowLength + string] = (uint16_t)next;
                next++;
            } else {
                put(&writer, reset, length);
                for (; next > firstFree; next--) table[places[next - 1]] = 0;
                length = indexBits + 1;
            }
            string = index;
        }
    }
    put(&writer, string, length);
    length += next == 1u << length && length < 12;
    put(&writer, reset + 1, length + 7);
    for (; next > firstFree; next--) table[places[next - 1]] = 0;
    return writer.next - output;
}
