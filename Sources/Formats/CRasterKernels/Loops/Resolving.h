// Exact area for polygons that overlap. Only the parts of edges at which the fill rule changes its answer reach the
// cells. In a row of pixels, edges whose spans overlap form a cluster, and between clusters the winding number is the
// same at every height, so each is sorted out by itself.

/// An edge, or its part in one row, from the top down. A level one only joins others into a cluster.
typedef struct {
    int32_t top, bottom, topX, bottomX, winding;
    float slope;
} Segment;

/// A place across the row in the upper half, and a segment's index in the lower.
typedef uint64_t Key;

enum {
    bytesPerSegment = 2 * sizeof(Segment) + 3 * sizeof(Key) + 2 * sizeof(int32_t),
    /// A strip in which edges cross is halved until it is so low.
    lowestStrip = 8,
};

/// One row of pixels.
typedef struct {
    Cell *cells;
    uint8_t *marks;
    const Segment *parts;
    Key *order, *spare;
    int32_t top, rule;
} Row;

INLINE Key makeKey(int32_t x, int32_t index) { return (Key)x << 32 | (uint32_t)index; }

static void sortKeys(Key *keys, int32_t count, Key *spare) {
    if (count <= 48) {
        for (int32_t next = 1; next < count; next++) {
            Key key = keys[next];
            int32_t at = next;
            for (; at > 0 && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
            keys[at] = key;
        }
        return;
    }
    Key used = 0;
    for (int32_t at = 0; at < count; at++) used |= keys[at];
    for (int shift = 32; shift < 64 && used >> shift; shift += 7) {
        int32_t starts[129] = {0};
        for (int32_t at = 0; at < count; at++) starts[(keys[at] >> shift & 127) + 1]++;
        for (int digit = 0; digit < 128; digit++) starts[digit + 1] += starts[digit];
        for (int32_t at = 0; at < count; at++) spare[starts[keys[at] >> shift & 127]++] = keys[at];
        memcpy(keys, spare, (size_t)count * sizeof(Key));
    }
}

/// It never leaves the segment's span.
INLINE int32_t xAt(const Segment *segment, int32_t y) {
    if (y <= segment->top) return segment->topX;
    if (y >= segment->bottom) return segment->bottomX;
    int32_t x = segment->topX + (int32_t)(segment->slope * (float)(y - segment->top));
    return LEAST(MOST(x, LEAST(segment->topX, segment->bottomX)), MOST(segment->topX, segment->bottomX));
}

INLINE void addPiece(const Row *row, int32_t left, int32_t right, int32_t height) {
    row->cells[left >> 8] += CELL(height, left + right - 2 * (left & ~255));
    row->marks[left >> 11] = 255;
}

/// Adds a line of a signed height, if passing it changes the rule's answer.
INLINE void addBorder(const Row *row, int32_t from, int32_t to, int32_t height, int32_t before, int32_t after) {
    height *= ((after & row->rule) != 0) - ((before & row->rule) != 0);
    if (!height) return;
    int32_t left = LEAST(from, to), right = MOST(from, to), x = left, added = 0;
    if ((left | 255) + 1 < right) {
        float rise = (float)height / (float)(right - left);
        for (int32_t border = (left | 255) + 1; border < right; x = border, border += 256) {
            int32_t reached = (int32_t)(rise * (float)(border - left) + 256.5f) - 256;
            addPiece(row, x, border, reached - added);
            added = reached;
        }
    }
    addPiece(row, x, right, height - added);
}

/// Walks across the cluster between two heights, from the winding number on its left.
static void addStrip(const Row *row, const Key *cluster, int32_t count, int32_t top, int32_t bottom, int32_t winding) {
    int32_t middle = (top + bottom) >> 1, crossed = 0;
    for (int32_t at = 0; at < count; at++) {
        const Segment *part = row->parts + (uint32_t)cluster[at];
        if (part->top > middle || part->bottom <= middle) continue;
        row->order[crossed++] = makeKey(xAt(part, top) + xAt(part, bottom), (int32_t)cluster[at]);
    }
    sortKeys(row->order, crossed, row->spare);
    for (int32_t at = 1; at < crossed && bottom - top > lowestStrip; at++) {
        const Segment *left = row->parts + (uint32_t)row->order[at - 1], *right = row->parts + (uint32_t)row->order[at];
        if (xAt(left, top) <= xAt(right, top) + 1 && xAt(left, bottom) <= xAt(right, bottom) + 1) continue;
        addStrip(row, cluster, count, top, middle, winding);
        return addStrip(row, cluster, count, middle, bottom, winding);
    }
    for (int32_t at = 0; at < crossed; at++) {
        const Segment *part = row->parts + (uint32_t)row->order[at];
        addBorder(row, xAt(part, top), xAt(part, bottom), bottom - top, winding, winding + part->winding);
        winding += part->winding;
    }
}

/// Cuts the row into strips where segments end, or evenly if they end at too many heights.
static void addStrips(const Row *row, const Key *cluster, int32_t count, int32_t winding) {
    uint64_t cuts[5] = {0};
    for (int32_t at = 0; at < count; at++) {
        const Segment *part = row->parts + (uint32_t)cluster[at];
        int32_t top = part->top - row->top, bottom = part->bottom - row->top;
        cuts[top >> 6] |= 1ull << (top & 63);
        cuts[bottom >> 6] |= 1ull << (bottom & 63);
    }
    int total = 0;
    for (int word = 0; word < 4 && count > 16; word++) total += __builtin_popcountll(cuts[word]);
    for (int word = 0; word < 4 && total > 32; word++) cuts[word] = 0x0101010101010101;
    cuts[4] |= total > 32;
    int32_t top = -1;
    for (int word = 0; word < 5; word++) {
        for (uint64_t bits = cuts[word]; bits; bits &= bits - 1) {
            int32_t bottom = row->top + word * 64 + __builtin_ctzll(bits);
            if (top >= 0) addStrip(row, cluster, count, top, bottom, winding);
            top = bottom;
        }
    }
}

/// `keys` are the left ends of the row's parts, in order.
INLINE void addClusters(const Row *row, const Key *keys, int32_t count) {
    int32_t winding = 0;
    for (int32_t first = 0, end = 0; first < count; first = end) {
        int32_t right = (int32_t)(keys[first] >> 32), height = 0, net = 0;
        for (; end < count && (int32_t)(keys[end] >> 32) <= right; end++) {
            const Segment *part = row->parts + (uint32_t)keys[end];
            right = MOST(right, MOST(part->topX, part->bottomX));
            height += part->bottom - part->top;
            net += (part->bottom - part->top) * part->winding;
        }
        int32_t after = winding + net / 256;
        if (height == 256 && ABS(net) == 256) {
            // One strand passes through the row, as nearly everywhere.
            for (int32_t at = first; at < end; at++) {
                const Segment *part = row->parts + (uint32_t)keys[at];
                addBorder(row, part->topX, part->bottomX, part->bottom - part->top, winding, after);
            }
        } else {
            addStrips(row, keys + first, end - first, winding);
        }
        winding = after;
    }
}

APART void addResolvedAreas(Grid grid, PixelBox area, const Polygons *polygons, int32_t rule) {
    intptr_t capacity = (intptr_t)polygons->chainCount * chainLength;
    Key *keys = polygons->workspace, *order = keys + capacity, *spare = order + capacity;
    Segment *edges = (Segment *)(spare + capacity), *parts = edges + capacity;
    // The edges that start in each row are linked in a list.
    int32_t *links = (int32_t *)(parts + capacity), *active = links + capacity, heads[32], count = 0;
    memset(heads, -1, sizeof heads);
    for (const EdgeChain *chain = polygons->chains; chain < polygons->chains + polygons->chainCount; chain++) {
        if (!touches(chain, area)) continue;
        Lines lines = clipChain(polygons->points + chain->firstPoint, chain->edgeCount, area);
        I32 height = lines.y1 - lines.y0, top = LEAST(lines.y0, lines.y1), bottom = MOST(lines.y0, lines.y1);
        I32 topX = height < 0 ? lines.x1 : lines.x0, bottomX = height < 0 ? lines.x0 : lines.x1;
        F32 slope = toFloat(lines.x1 - lines.x0) / toFloat(height | (height == 0));
        for (int at = 0; at < chain->edgeCount; at++) {
            if (height[at] == 0 && (top[at] & 255) == 0) continue;
            edges[count] = (Segment){top[at], bottom[at], topX[at], bottomX[at], height[at] >> 31 | 1, slope[at]};
            links[count] = heads[top[at] >> 8];
            heads[top[at] >> 8] = count++;
        }
    }
    int32_t kept = 0;
    for (int32_t y = 0; y < area.bottom - area.top; y++) {
        int32_t top = y * 256, bottom = top + 256, present = kept;
        for (int32_t edge = heads[y]; edge >= 0; edge = links[edge]) active[present++] = edge;
        kept = 0;
        for (int32_t at = 0; at < present; at++) {
            const Segment *edge = edges + active[at];
            int32_t from = xAt(edge, top), to = xAt(edge, bottom);
            parts[at] = (Segment){MOST(edge->top, top), LEAST(edge->bottom, bottom), from, to, edge->winding, edge->slope};
            keys[at] = makeKey(LEAST(from, to), at);
            if (edge->bottom > bottom) active[kept++] = active[at];
        }
        sortKeys(keys, present, spare);
        Cell *cells = (Cell *)grid.cells + y * grid.cellsPerRow;
        addClusters(&(Row){cells, grid.marks + y * grid.marksPerRow, parts, order, spare, top, rule}, keys, present);
    }
}
