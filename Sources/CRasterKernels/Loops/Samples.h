// Winding numbers at 16 points of each pixel. A cell holds how they differ from those of the pixel to its left.

/// The points lie each in its own row and column, so that an upright or level edge has 16 shades.
static const I16 sampleX = {88, 200, 24, 136, 232, 72, 168, 8, 120, 216, 56, 152, 248, 104, 184, 40};
static const I16 sampleY = {8, 24, 40, 56, 72, 88, 104, 120, 136, 152, 168, 184, 200, 216, 232, 248};

/// An edge so near to level that its steps do not fit 16 bits, one row of points at a time.
static void addLevelEdgeSamples(Grid grid, Edge edge) {
    for (int32_t y = ((edge.top + 7) & ~15) + 8; y < edge.bottom; y += 16) {
        int lane = y >> 4 & 15;
        intptr_t column = (((edge.x + edge.slope * (y - edge.top)) >> 32) + 256 - sampleX[lane]) >> 8;
        ((uint16_t *)grid.cells)[((y >> 8) * grid.cellsPerRow + column) * 16 + lane] += (uint16_t)edge.winding;
        grid.marks[(y >> 8) * grid.marksPerRow + (column >> 3)] = 255;
    }
}

INLINE void addEdgeSamples(Grid grid, Edge edge) {
    if (edge.width > 15 * edge.height) return addLevelEdgeSamples(grid, edge);
    // From where the edge enters a row to just past each point's pixel.
    int32_t slope = (int32_t)(edge.slope >> 21);
    I16 steps = AS(I16, multiplyHigh(AS(U16, sampleY) << 5, (uint16_t)ABS(slope)));
    int16_t sign = (int16_t)(slope >> 31);
    I16 offsets = (steps ^ sign) - sign + 256 - sampleX;
    U16 *cells = (U16 *)grid.cells + (edge.top >> 8) * grid.cellsPerRow;
    uint8_t *marks = grid.marks + (edge.top >> 8) * grid.marksPerRow;
    int32_t from = (int32_t)(edge.x >> 32);
    int64_t rowX = edge.x - edge.slope * (edge.top & 255);
    for (int32_t y = edge.top; y < edge.bottom; cells += grid.cellsPerRow, marks += grid.marksPerRow) {
        int32_t start = y & 255, height = LEAST(256 - start, edge.bottom - y);
        y += height;
        edge.x += edge.slope * height;
        int32_t to = (int32_t)(edge.x >> 32), first = LEAST(from, to) >> 8, last = (MOST(from, to) >> 8) + 1;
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
        rowX += edge.slope * 256;
    }
}

/// In 32nds of a pixel.
INLINE uint32_t coveredSamples(U16 windings) { return 32 - __builtin_popcount(byteBits(AS(U32, windings == 0))); }
INLINE U32 sampleCoverage(U32 samples) { return ((samples << 8) - samples + 16) >> 5; }

/// Empties eight cells into coverages. `carry` holds the winding numbers before them.
INLINE U32 drainSamples(U16 *cells, U32 *carry) {
    U16 windings = AS(U16, *carry);
    uint64_t counts = 0;
#pragma clang loop unroll(full)
    for (int pixel = 0; pixel < 8; pixel++) {
        windings += cells[pixel];
        cells[pixel] = 0;
        counts |= (uint64_t)coveredSamples(windings) << 8 * pixel;
    }
    *carry = AS(U32, windings);
    return sampleCoverage(CONVERT(U32, AS(Bytes8, counts)));
}
