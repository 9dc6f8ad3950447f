// Winding numbers at 16 points of each pixel. A cell holds how they differ from those of the pixel to its left.

/// The points lie each in its own row and column, so that an upright or level edge has 16 shades.
static const I16 sampleX = {88, 200, 24, 136, 232, 72, 168, 8, 120, 216, 56, 152, 248, 104, 184, 40};
static const I16 sampleY = {8, 24, 40, 56, 72, 88, 104, 120, 136, 152, 168, 184, 200, 216, 232, 248};

/// A line, from the top down.
typedef struct {
    int32_t top, bottom;
    /// 1 or −1.
    int32_t winding;
    /// x at the top, and its change for a unit of y.
    int32_t x;
    float slope;
} Edge;

/// An edge so near to level that its steps do not fit 16 bits, one row of points at a time.
static void addLevelEdgeSamples(Grid grid, Edge edge) {
    for (int32_t y = ((edge.top + 7) & ~15) + 8; y < edge.bottom; y += 16) {
        int lane = y >> 4 & 15;
        intptr_t column = (edge.x + (int32_t)(edge.slope * (float)(y - edge.top)) + 256 - sampleX[lane]) >> 8;
        ((uint16_t *)grid.cells)[((y >> 8) * grid.cellsPerRow + column) * 16 + lane] += (uint16_t)edge.winding;
        grid.marks[(y >> 8) * grid.marksPerRow + (column >> 3)] = 255;
    }
}

/// An edge within two columns from `first` on, as most in a thicket are. `offsets` count from that column.
INLINE void addUprightSamples(Grid grid, Edge edge, intptr_t first, I16 offsets, int64_t rowX, int64_t slope) {
    U16 *cells = (U16 *)grid.cells + (edge.top >> 8) * grid.cellsPerRow + first;
    uint8_t *marks = grid.marks + (edge.top >> 8) * grid.marksPerRow;
    // Moved to the lowest number, so that one comparison tests both ends.
    I16 depths = sampleY - (int16_t)((edge.top & 255) + INT16_MIN), height = (int16_t)(edge.bottom - edge.top + INT16_MIN);
    for (int32_t y = edge.top & ~255; y < edge.bottom; y += 256) {
        I16 places = offsets + (int16_t)(rowX >> 32);
        U16 windings = AS(U16, (depths < height) & (int16_t)edge.winding);
        U16 inFirst = windings & AS(U16, places < 256), inSecond = windings & AS(U16, places < 512);
        cells[0] += inFirst;
        cells[1] += inSecond - inFirst;
        cells[2] += windings - inSecond;
        marks[first >> 3] = marks[(first + 2) >> 3] = 255;
        depths += 256;
        rowX += slope * 256;
        cells += grid.cellsPerRow;
        marks += grid.marksPerRow;
    }
}

INLINE void addEdgeSamples(Grid grid, Edge edge) {
    if (ABS(edge.slope) > 15) return addLevelEdgeSamples(grid, edge);
    int64_t x = ((int64_t)edge.x << 32) + 0x80000000, slope = (int64_t)(edge.slope * 0x1p32f);
    // From where the edge enters a row to just past each point's pixel.
    I16 steps = AS(I16, multiplyHigh(AS(U16, sampleY) << 5, (uint16_t)(ABS(slope) >> 21)));
    int16_t sign = (int16_t)(slope >> 63);
    I16 offsets = (steps ^ sign) - sign + 256 - sampleX;
    int32_t from = (int32_t)(x >> 32), end = (int32_t)((x + slope * (edge.bottom - edge.top)) >> 32);
    int64_t rowX = x - slope * (edge.top & 255);
    intptr_t left = LEAST(from, end) >> 8, right = MOST(from, end) >> 8;
    if (right - left < 2) return addUprightSamples(grid, edge, left, offsets - (int16_t)(left * 256), rowX, slope);
    U16 *cells = (U16 *)grid.cells + (edge.top >> 8) * grid.cellsPerRow;
    uint8_t *marks = grid.marks + (edge.top >> 8) * grid.marksPerRow;
    for (int32_t y = edge.top; y < edge.bottom; cells += grid.cellsPerRow, marks += grid.marksPerRow) {
        int32_t start = y & 255, height = LEAST(256 - start, edge.bottom - y);
        y += height;
        x += slope * height;
        int32_t to = (int32_t)(x >> 32), first = LEAST(from, to) >> 8, last = (MOST(from, to) >> 8) + 1;
        I16 columns = (offsets + (int16_t)((rowX >> 32) - first * 256)) >> 8;
        I16 isCrossed = (sampleY >= (int16_t)start) & (sampleY < (int16_t)(start + height));
        U16 windings = AS(U16, isCrossed & (int16_t)edge.winding);
        U16 inFirst = windings & AS(U16, columns < 1), inSecond = windings & AS(U16, columns < 2);
        cells[first] += inFirst;
        cells[first + 1] += inSecond - inFirst;
        intptr_t column = first + 2;
        for (; column < last; column++) {
            U16 reached = windings & AS(U16, columns <= (int16_t)(column - first));
            cells[column] += reached - inSecond;
            marks[column >> 3] = 255;
            inSecond = reached;
        }
        cells[column] += windings - inSecond;
        marks[first >> 3] = marks[(first + 1) >> 3] = marks[column >> 3] = 255;
        from = to;
        rowX += slope * 256;
    }
}

APART void addSamples(Grid grid, PixelBox area, const Polygons *polygons) {
    for (const EdgeChain *chain = polygons->chains; chain < polygons->chains + polygons->chainCount; chain++) {
        if (!touches(chain, area)) continue;
        Lines lines = clipChain(polygons->points + chain->firstPoint, chain->edgeCount, area);
        I32 height = lines.y1 - lines.y0;
        I32 top = LEAST(lines.y0, lines.y1), bottom = MOST(lines.y0, lines.y1), x = height < 0 ? lines.x1 : lines.x0;
        F32 slope = toFloat(lines.x1 - lines.x0) / toFloat(height | (height == 0));
        for (uint32_t seen = seenBits(lines); seen; seen &= seen - 1) {
            int at = __builtin_ctz(seen) >> 2;
            addEdgeSamples(grid, (Edge){top[at], bottom[at], height[at] >> 31 | 1, x[at], slope[at]});
        }
    }
}

/// In 32nds of a pixel.
INLINE uint32_t coveredSamples(U16 windings) { return 32 - __builtin_popcount(byteBits(AS(U32, windings == 0))); }
INLINE U32 sampleCoverage(U32 samples) { return ((samples << 8) - samples + 16) >> 5; }

/// Empties eight cells into coverages. `carry` holds the winding numbers before them, and `rule` the bits of
/// them that count.
INLINE U32 drainSamples(U16 *cells, U32 *carry, uint16_t rule) {
    U16 windings = AS(U16, *carry);
    uint64_t counts = 0;
#pragma clang loop unroll(full)
    for (int pixel = 0; pixel < 8; pixel++) {
        windings += cells[pixel];
        cells[pixel] = 0;
        counts |= (uint64_t)coveredSamples(windings & rule) << 8 * pixel;
    }
    *carry = AS(U32, windings);
    return sampleCoverage(CONVERT(U32, AS(Bytes8, counts)));
}
