// Exact area. Edges are cut into pieces of one pixel each, in three passes over eight at a time, so that hardly a
// branch depends on an edge's length or slope. Coordinates are 256ths of a pixel from the area's corner.

/// The signed height of the pieces in a pixel, in the low `heightBits`, plus twice the area to their left, above those.
/// Sums may wrap on the way. They end in range, since the polygons do not overlap.
typedef uint32_t Cell;
#define CELL(height, widths) ((height) * (((widths) << heightBits) + 1))

enum { heightBits = 12, fullCover = 256 * 512, queueLength = 128 };

/// Steps of edges, each within one pixel along its edge's longer axis, and so within two across it.
typedef struct {
    int32_t alongFrom[queueLength + 16], alongTo[queueLength + 16];
    int32_t acrossFrom[queueLength + 16], acrossTo[queueLength + 16];
    /// Odd if the longer axis is y, and negative if the edge runs against the order of `from` and `to`.
    int32_t kind[queueLength + 16];
} Steps;

/// Eight pieces, ready to be added.
typedef struct {
    uint32_t index[8];
    Cell cell[8];
} Pieces;

INLINE void makePieces(Pieces *pieces, I32 x0, I32 y0, I32 x1, I32 y1, I32 kind, Grid grid, int32_t lastRow) {
    I32 left = LEAST(x0, x1), height = kind < 0 ? y0 - y1 : y1 - y0;
    AT(I32, pieces->index) = LEAST(LEAST(y0, y1) >> 8, (I32)lastRow) * (int32_t)grid.cellsPerRow + (left >> 8);
    AT(I32, pieces->cell) = CELL(height, x0 + x1 - 2 * (left & ~255));
}

/// Cuts each step where it crosses into its second pixel, and adds both pieces to their cells.
APART void addSteps(const Steps *steps, int count, Grid grid, int32_t lastRow) {
    Pieces pieces[2 * (queueLength / 8 + 1)];
    for (int at = 0; at < count; at += 8) {
        I32 along0 = AT(I32, steps->alongFrom + at), along2 = AT(I32, steps->alongTo + at);
        I32 across0 = AT(I32, steps->acrossFrom + at), across2 = AT(I32, steps->acrossTo + at);
        I32 kind = AT(I32, steps->kind + at), isSteep = kind << 31 < 0;
        I32 across1 = LEAST(MOST(across0, across2), (LEAST(across0, across2) | 255) + 1);
        F32 share = toFloat(ABS(across1 - across0)) / toFloat(MOST(ABS(across2 - across0), (I32)1));
        I32 along1 = along0 + toInt(share * toFloat(along2 - along0) + 0.5f);
        I32 swap0 = (along0 ^ across0) & isSteep, swap1 = (along1 ^ across1) & isSteep, swap2 = (along2 ^ across2) & isSteep;
        I32 x0 = along0 ^ swap0, x1 = along1 ^ swap1, x2 = along2 ^ swap2;
        I32 y0 = across0 ^ swap0, y1 = across1 ^ swap1, y2 = across2 ^ swap2;
        makePieces(pieces + at / 4, x0, y0, x1, y1, kind, grid, lastRow);
        makePieces(pieces + at / 4 + 1, x1, y1, x2, y2, kind, grid, lastRow);
    }
    for (const Pieces *some = pieces; some < pieces + (count + 7) / 8 * 2; some++) {
#pragma clang loop unroll(full)
        for (int lane = 0; lane < 8; lane++) {
            uint32_t index = some->index[lane];
            ((Cell *)grid.cells)[index] += some->cell[lane];
            grid.marks[index >> 3] = 255;
        }
    }
}

/// Pads the last vector with steps of no length.
INLINE void finishSteps(Steps *steps, int count, Grid grid, int32_t lastRow) {
    AT(I32, steps->alongFrom + count) = AT(I32, steps->alongTo + count) = steps->alongFrom[0];
    AT(I32, steps->acrossFrom + count) = AT(I32, steps->acrossTo + count) = steps->acrossFrom[0];
    AT(I32, steps->kind + count) = steps->kind[0];
    addSteps(steps, count, grid, lastRow);
}

/// The parts of a chain's edges that lie in an area, each in the order in which its longer axis grows.
typedef struct {
    int32_t alongFrom[8], alongTo[8], acrossFrom[8], kind[8];
    float slope[8];
} Edges;

INLINE void orient(Lines lines, Edges *edges) {
    I32 x0 = lines.x0, y0 = lines.y0, x1 = lines.x1, y1 = lines.y1, isSeen = y0 != y1;
    I32 isSteep = ABS(y1 - y0) >= ABS(x1 - x0);
    I32 along0 = isSteep ? y0 : x0, along1 = isSteep ? y1 : x1;
    I32 across0 = isSteep ? x0 : y0, across1 = isSteep ? x1 : y1;
    I32 isReversed = along1 < along0;
    AT(I32, edges->alongFrom) = LEAST(along0, along1);
    AT(I32, edges->alongTo) = MOST(along0, along1);
    AT(I32, edges->acrossFrom) = isReversed ? across1 : across0;
    AT(I32, edges->kind) = (isReversed & ~1) | (isSteep & 1);
    AT(F32, edges->slope) = toFloat(across1 - across0) / toFloat((along1 - along0) | ~isSeen);
}

APART void addAreas(Grid grid, PixelBox area, const Polygons *polygons) {
    Steps steps;
    int count = 0;
    int32_t lastRow = area.bottom - area.top - 1;
    for (const EdgeChain *chain = polygons->chains; chain < polygons->chains + polygons->chainCount; chain++) {
        if (!touches(chain, area)) continue;
        Lines lines = clipChain(polygons->points + chain->firstPoint, chain->edgeCount, area);
        Edges edges;
        orient(lines, &edges);
        for (uint32_t seen = seenBits(lines); seen; seen &= seen - 1) {
            int edge = __builtin_ctz(seen) >> 2;
            int32_t from = edges.alongFrom[edge], to = edges.alongTo[edge], last = (to - 1) >> 8;
            I32 start = edges.acrossFrom[edge];
            AT(I32, steps.acrossFrom + count) = start;
            for (int32_t pixel = from >> 8; pixel <= last; pixel += 8) {
                I32 border = (lanes + pixel) * 256, reached = LEAST(border + 256, (I32)to);
                // The change is at most a band's height, so the bias keeps it positive and it rounds to the true end.
                I32 across = (start - 16384) + toInt(toFloat(reached - from) * edges.slope[edge] + 16384.5f);
                AT(I32, steps.alongFrom + count) = MOST(border, (I32)from);
                AT(I32, steps.alongTo + count) = reached;
                AT(I32, steps.acrossFrom + count + 1) = AT(I32, steps.acrossTo + count) = across;
                AT(I32, steps.kind + count) = edges.kind[edge];
                count += LEAST(last - pixel + 1, 8);
                if (count < queueLength) continue;
                int32_t next = steps.acrossFrom[count];
                finishSteps(&steps, count, grid, lastRow);
                steps.acrossFrom[count = 0] = next;
            }
        }
    }
    if (count) finishSteps(&steps, count, grid, lastRow);
}

INLINE U32 areaCoverage(U32 cover) {
    cover = LEAST(LEAST(cover, -cover), (U32)fullCover);
    return ((cover << 8) - cover + fullCover / 2) >> 17;
}

/// Empties eight cells into coverages. `carry` holds, in each lane, the cover that those before them left.
INLINE U32 drainCells(Cell *cells, U32 *carry) {
    I32 both = AT(I32, cells), heights = AS(I32, AS(U32, both) << (32 - heightBits)) >> (32 - heightBits);
    AT(I32, cells) = 0;
    U32 cover = (runningSums(AS(U32, heights)) << 9) + *carry;
    *carry = permute(cover, 7);
    return areaCoverage(cover - AS(U32, (both - heights) >> heightBits));
}
