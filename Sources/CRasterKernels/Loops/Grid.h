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
    return 32 + markBytes(area) + cellsPerRow(area) * (area.bottom - area.top) * (coverage == CoverageSampled ? 32 : 8);
}

INLINE Grid makeGrid(PixelBox area, void *scratch) {
    uint8_t *marks = (uint8_t *)scratch + (-(uintptr_t)scratch & 31);
    return (Grid){marks + markBytes(area), marks, cellsPerRow(area), cellsPerRow(area) / 8};
}

INLINE bool touches(const EdgeChain *chain, PixelBox area) {
    return chain->top < area.bottom && chain->bottom > area.top;
}
