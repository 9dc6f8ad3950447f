// A Gaussian blur of averaged pixels. Between its steps a level has 7 bits of fraction.

/// The parts of the scratch memory, in 16-bit values. Each has room for a last vector that overshoots.
typedef struct {
    /// One row of the source with its margins, and each of the rows that are blurred across.
    intptr_t levels, row;
    intptr_t bytes;
} BlurLayout;

INLINE BlurLayout blurLayout(const Blur *blur, int32_t rows) {
    intptr_t width = blur->box.right - blur->box.left, wide = width + 2 * blur->horizontal.radius;
    BlurLayout layout = {
        (wide << blur->horizontal.shift) * blur->channels + 16, (width * blur->channels + 15) & ~15, 0};
    layout.bytes = 2 * (layout.levels + layout.row * (rows + 2 * blur->vertical.radius));
    return layout;
}

INLINE void addRow(uint16_t *sums, const uint32_t *pixels, int32_t count, int channels) {
    typedef uint16_t Sums __attribute__((ext_vector_type(8)));
    int32_t step = channels == 4 ? 4 : 8, x = 0;
    for (; x + step <= count; x += step) {
        if (channels == 4) {
            AT(U16, sums + 4 * x) += CONVERT(U16, AT(Bytes16, pixels + x));
        } else {
            AT(Sums, sums + x) += CONVERT(Sums, AT(U32, pixels + x) >> 24);
        }
    }
    for (; x < count; x++) {
        uint32_t wanted = pixels[x] >> 8 * (4 - channels);
        for (int part = 0; part < channels; part++) sums[x * channels + part] += wanted >> 8 * part & 255;
    }
}

/// Halves a row of levels in place.
INLINE void averagePairs(uint16_t *levels, intptr_t count, int channels) {
    for (intptr_t at = 0; at < count; at += 16) {
        typedef uint16_t Half __attribute__((ext_vector_type(8)));
        U16 v = AT(U16, levels + at);
        Half left = channels == 4 ? v.s012389ab : v.even, right = channels == 4 ? v.s4567cdef : v.odd;
        AT(Half, levels + at / 2) = (left + right + 1) >> 1;
    }
}

/// Leaves in `levels` the averages of one row of blocks, from the left margin to the right one.
INLINE void averageRow(const Blur *blur, int32_t row, uint16_t *levels, int channels) {
    BlurAxis across = blur->horizontal, down = blur->vertical;
    PixelBox source = blur->source.box;
    int32_t left = (blur->box.left - across.radius) * (1 << across.shift);
    int32_t right = (blur->box.right + across.radius) * (1 << across.shift);
    int32_t from = MOST(left, source.left), to = LEAST(right, source.right), top = row * (1 << down.shift);
    intptr_t count = (intptr_t)(right - left) * channels;
    memset(levels, 0, (size_t)(count + 16) * 2);
    for (int32_t y = MOST(top, source.top); from < to && y < LEAST(top + (1 << down.shift), source.bottom); y++) {
        addRow(levels + (from - left) * channels, pixelAt(&blur->source, from, y), to - from, channels);
    }
    for (intptr_t at = 0; at < count; at += 16) AT(U16, levels + at) <<= (uint16_t)(largestBlurShift - down.shift);
    for (int halving = 0; halving < across.shift; halving++) averagePairs(levels, count >> halving, channels);
}

/// Weights 16 levels by their neighbours, which lie `step` apart.
INLINE U16 convolve(const uint16_t *center, intptr_t step, const U16 *weights, int radius) {
    // Each product is rounded down, by half a unit on average.
    U16 sum = multiplyHigh(AT(U16, center), weights[0]) + (uint16_t)(radius / 2);
    for (int tap = 1; tap <= radius; tap++) {
        sum += multiplyHigh(AT(U16, center - tap * step) + AT(U16, center + tap * step), weights[tap]);
    }
    return sum;
}

static void blurRows(const Blur *blur, int32_t top, int32_t bottom, void *scratch) {
    BlurLayout layout = blurLayout(blur, bottom - top);
    int across = blur->horizontal.radius, down = blur->vertical.radius, channels = blur->channels;
    U16 acrossWeights[largestBlurRadius + 1], downWeights[largestBlurRadius + 1];
    for (int tap = 0; tap <= across; tap++) acrossWeights[tap] = blur->horizontal.weights[tap];
    for (int tap = 0; tap <= down; tap++) downWeights[tap] = blur->vertical.weights[tap];
    uint16_t *levels = scratch, *rows = levels + layout.levels;
    for (int32_t y = top - down; y < bottom + down; y++) {
        if (channels == 4) {
            averageRow(blur, y, levels, 4);
        } else {
            averageRow(blur, y, levels, 1);
        }
        uint16_t *row = rows + (y - top + down) * layout.row;
        for (intptr_t at = 0; at < layout.row; at += 16) {
            AT(U16, row + at) = convolve(levels + across * channels + at, channels, acrossWeights, across);
        }
    }
    intptr_t count = (intptr_t)(blur->box.right - blur->box.left) * channels;
    for (int32_t y = top; y < bottom; y++) {
        const uint16_t *row = rows + (y - top + down) * layout.row;
        uint8_t *result = blur->result + (y - blur->box.top) * count;
        for (intptr_t at = 0; at < count; at += 16) {
            Bytes16 bytes = CONVERT(Bytes16, (convolve(row + at, layout.row, downWeights, down) + 64) >> 7);
            if (count - at >= 16) {
                AT(Bytes16, result + at) = bytes;
            } else {
                memcpy(result + at, &bytes, (size_t)(count - at));
            }
        }
    }
}
