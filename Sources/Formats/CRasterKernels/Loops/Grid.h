// The scratch memory of a fill: a cell for each pixel, and a mark for each group of eight cells that was touched.

typedef struct {
    void *cells;
    uint8_t *marks;
    intptr_t cellsPerRow, marksPerRow;
} Grid;

/// An edge on the area's right side touches the cells just past it.
INLINE intptr_t cellsPerRow(PixelBox area) { return (area.right - area.left + 10) & ~7; }

/// With room to read the last marks as a whole vector.
INLINE intptr_t markBytes(PixelBox area) { return (cellsPerRow(area) / 8 * (area.bottom - area.top) + 63) & ~31; }

INLINE intptr_t gridBytes(PixelBox area, Coverage coverage) {
    return 32 + markBytes(area) + cellsPerRow(area) * (area.bottom - area.top) * (coverage == CoverageSampled ? 32 : 4);
}

INLINE Grid makeGrid(PixelBox area, void *scratch) {
    uint8_t *marks = (uint8_t *)scratch + (-(uintptr_t)scratch & 31);
    return (Grid){marks + markBytes(area), marks, cellsPerRow(area), cellsPerRow(area) / 8};
}

INLINE bool touches(const EdgeChain *chain, PixelBox area) {
    return chain->top < area.bottom && chain->bottom > area.top;
}

INLINE I32 rounded(F32 value) { return toInt(value + AS(F32, (AS(U32, value) & 0x80000000) | 0x3F000000)); }

/// The parts of a chain's edges that lie in an area, in 256ths of a pixel from its corner.
typedef struct {
    I32 x0, y0, x1, y1;
} Lines;

INLINE Lines clipChain(const FixedPoint *points, int32_t count, PixelBox area) {
    typedef int32_t Points __attribute__((ext_vector_type(16)));
    Points starts = AT(Points, points), ends = AT(Points, points + 1);
    I32 isUsed = lanes < count, width = (area.right - area.left) * 256, height = (area.bottom - area.top) * 256;
    I32 ax = (starts.even & isUsed) - area.left * 256, ay = (starts.odd & isUsed) - area.top * 256;
    I32 bx = (ends.even & isUsed) - area.left * 256, by = (ends.odd & isUsed) - area.top * 256;
    I32 y0 = within(ay, 0, height), y1 = within(by, 0, height), isSeen = y0 != y1;
    F32 run = toFloat((bx - ax) & isSeen) / toFloat((by - ay) | ~isSeen);
    I32 x0 = within(ax + rounded(run * toFloat(y0 - ay)), 0, width);
    I32 x1 = within(bx + rounded(run * toFloat(y1 - by)), 0, width);
    return (Lines){x0, y0, x1, y1};
}

/// One bit for each line that has some height, at four times its index.
INLINE uint32_t seenBits(Lines lines) { return byteBits(AS(U32, lines.y0 != lines.y1)) & 0x11111111; }
