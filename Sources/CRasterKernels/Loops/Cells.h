// Exact area. A cell holds how much more of its pixel is covered than of the one to its left.

enum { fullCover = 256 * 512 };

/// Cells for an area, and a mark for each group of eight that was touched.
typedef struct {
    void *cells;
    uint8_t *marks;
    intptr_t cellsPerRow, marksPerRow;
} Grid;

INLINE intptr_t cellsPerRow(PixelBox area) { return (area.right - area.left + 10) & ~7; }
INLINE intptr_t marksPerRow(PixelBox area) { return (cellsPerRow(area) / 8 + 31) & ~31; }

INLINE intptr_t gridBytes(PixelBox area, Coverage coverage) {
    intptr_t row = marksPerRow(area) + cellsPerRow(area) * (coverage == CoverageSampled ? 32 : 4);
    return row * (area.bottom - area.top) + 32;
}

INLINE Grid makeGrid(PixelBox area, void *scratch) {
    uint8_t *marks = (uint8_t *)scratch + (-(uintptr_t)scratch & 31);
    return (Grid){marks + marksPerRow(area) * (area.bottom - area.top), marks, cellsPerRow(area), marksPerRow(area)};
}

/// The part of an edge that lies in an area, from the top down, counted from the area's corner.
typedef struct {
    int32_t top, bottom;
    /// 1 or −1.
    int32_t winding;
    /// With 32 more bits of fraction: x at the top, rounded, and its change for a unit of y.
    int64_t x, slope;
    /// Of the whole edge.
    int32_t width, height;
} Edge;

/// False if no part does.
INLINE bool clipEdge(FixedPoint a, FixedPoint b, PixelBox area, Edge *edge) {
    bool isDownward = a.y < b.y;
    int32_t top = LEAST(a.y, b.y) - area.top * 256, bottom = MOST(a.y, b.y) - area.top * 256;
    edge->top = MOST(top, 0);
    edge->bottom = LEAST(bottom, (area.bottom - area.top) * 256);
    if (edge->top >= edge->bottom) return false;
    edge->winding = 2 * isDownward - 1;
    edge->width = ABS(b.x - a.x);
    edge->height = bottom - top;
    edge->slope = (int64_t)((double)(b.x - a.x) * 0x1p32 / (double)(b.y - a.y));
    int64_t start = b.x + ((a.x - b.x) & -(int32_t)isDownward) - area.left * 256;
    edge->x = (start << 32) + 0x80000000 + edge->slope * (edge->top - top);
    return true;
}

/// A piece of an edge inside one pixel. `sides` is the sum of the distances of its ends from the pixel's left side.
INLINE void addPiece(uint32_t *cell, int32_t height, int32_t sides) {
    cell[0] += (uint32_t)(height * (512 - sides));
    cell[1] += (uint32_t)(height * sides);
}

/// An edge that crosses at most two pixels of a row. It is split without a branch, which would be hard to predict.
INLINE void addSteepEdge(Grid grid, Edge edge) {
    int64_t rise = (int64_t)((float)edge.height * 65536 / (float)(edge.width | (edge.width == 0)));
    uint32_t *cells = (uint32_t *)grid.cells + (edge.top >> 8) * grid.cellsPerRow;
    uint8_t *marks = grid.marks + (edge.top >> 8) * grid.marksPerRow;
    int32_t from = (int32_t)(edge.x >> 32);
    for (int32_t y = edge.top; y < edge.bottom; cells += grid.cellsPerRow, marks += grid.marksPerRow) {
        int32_t height = LEAST((y | 255) + 1, edge.bottom) - y;
        y += height;
        edge.x += edge.slope * height;
        int32_t to = (int32_t)(edge.x >> 32), left = LEAST(from, to);
        intptr_t column = left >> 8;
        int32_t sides = from + to - 2 * (left & ~255), beyond = MOST(sides - (left & 255) - 256, 0);
        // The areas to the left of the edge: in both pixels, and in the second alone.
        int32_t both = height * sides * edge.winding;
        int32_t second = LEAST((int32_t)(beyond * rise >> 16), height) * beyond * edge.winding;
        cells[column] += (uint32_t)(height * 512 * edge.winding - both + second);
        cells[column + 1] += (uint32_t)(both - 2 * second);
        cells[column + 2] += (uint32_t)second;
        marks[column >> 3] = marks[(column + 2) >> 3] = 255;
        from = to;
    }
}

INLINE void addShallowEdge(Grid grid, Edge edge) {
    // The height gained for a unit of x, with 30 bits of fraction.
    int64_t rise = (int64_t)((double)edge.height * 0x1p30 / (double)edge.width);
    uint32_t *cells = (uint32_t *)grid.cells + (edge.top >> 8) * grid.cellsPerRow;
    uint8_t *marks = grid.marks + (edge.top >> 8) * grid.marksPerRow;
    int32_t from = (int32_t)(edge.x >> 32);
    for (int32_t y = edge.top; y < edge.bottom; cells += grid.cellsPerRow, marks += grid.marksPerRow) {
        int32_t height = LEAST((y | 255) + 1, edge.bottom) - y;
        y += height;
        edge.x += edge.slope * height;
        int32_t to = (int32_t)(edge.x >> 32), left = LEAST(from, to), right = MOST(from, to);
        intptr_t column = left >> 8, last = right >> 8;
        int32_t entry = left & 255, done = 0;
        for (int64_t reached = rise * (256 - entry) + (1 << 29); column < last; column++, reached += rise * 256) {
            int32_t next = LEAST((int32_t)(reached >> 30), height);
            addPiece(cells + column, (next - done) * edge.winding, entry + 256);
            marks[column >> 3] = 255;
            done = next;
            entry = 0;
        }
        addPiece(cells + last, (height - done) * edge.winding, entry + (right & 255));
        marks[last >> 3] = marks[(last + 1) >> 3] = 255;
        from = to;
    }
}

INLINE U32 areaCoverage(U32 cover, bool isEvenOdd) {
    if (isEvenOdd) cover = ((cover + fullCover) & (2 * fullCover - 1)) - fullCover;
    cover = LEAST(LEAST(cover, -cover), (U32)fullCover);
    return ((cover << 8) - cover + fullCover / 2) >> 17;
}

/// Empties eight cells into coverages. `carry` holds, in each lane, the sum of all cells before them.
INLINE U32 drainCells(uint32_t *cells, U32 *carry, bool isEvenOdd) {
    U32 cover = runningSums(AT(U32, cells)) + *carry;
    AT(U32, cells) = 0;
    *carry = permute(cover, 7);
    return areaCoverage(cover, isEvenOdd);
}
