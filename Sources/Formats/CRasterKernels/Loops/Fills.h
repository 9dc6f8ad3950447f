// Painting polygons, discs and upright rectangles.

/// Paints the groups of cells that edges touched, and the even runs between them. All rows go as one, since the cover is
/// back at zero when each ends, and a loop for each would end at a place that cannot be predicted.
INLINE void sweep(ShaderKind kind, Brush brush, Grid grid, PixelBox area, bool isSampled, uint16_t rule) {
    uint64_t perRow = UINT32_MAX / (uint32_t)grid.marksPerRow + (uint64_t)1;
    U32 carry = 0;
    int32_t painted = area.left;
    for (intptr_t first = 0; first < grid.marksPerRow * (area.bottom - area.top); first += 32) {
        for (uint32_t touched = byteBits(AT(U32, grid.marks + first)); touched; touched &= touched - 1) {
            intptr_t group = first + __builtin_ctz(touched), down = (intptr_t)((uint64_t)group * perRow >> 32);
            int32_t x = area.left + 8 * (int32_t)(group - down * grid.marksPerRow), y = area.top + (int32_t)down;
            uint32_t *row = pixelAt(&brush.target, 0, y);
            // One branch for both tests, which a thin stroke never takes.
            if ((isZero(carry) + (painted >= x)) == 0) {
                U32 run = isSampled ? sampleCoverage(coveredSamples(AS(U16, carry) & rule)) : areaCoverage(carry);
                if (run[0]) paintRun(&brush, kind, row, painted, x, y, run[0]);
            }
            U32 covered = isSampled ? drainSamples((U16 *)grid.cells + 8 * group, &carry, rule)
                                    : drainCells((Cell *)grid.cells + 8 * group, &carry);
            paintCovered(&brush, kind, row, x, y, covered);
            painted = x + 8;
        }
    }
}

static void fillPolygons(const Surface *target, PixelBox area, const Shader *shader, const Polygons *polygons,
                         void *scratch) {
    Grid grid = makeGrid(area, scratch);
    Brush brush = {*target, *shader};
    // The bits of a winding number that put a point inside.
    int32_t rule = polygons->isEvenOdd ? 1 : -1;
    if (polygons->coverage == CoverageSampled) {
        addSamples(grid, area, polygons);
        FOR_SHADER(shader, sweep, brush, grid, area, true, (uint16_t)rule)
    } else {
        if (polygons->coverage == CoverageResolved) {
            addResolvedAreas(grid, area, polygons, rule);
        } else {
            addAreas(grid, area, polygons);
        }
        FOR_SHADER(shader, sweep, brush, grid, area, false, 0)
    }
    memset(grid.marks, 0, (size_t)markBytes(area));
}

/// The share of each pixel that lies inside a circle's tangent, which is moved inward for what the curve cuts off.
INLINE U32 discCoverage(F32 across, float down, float radius) {
    F32 distance = SQRT(across * across + down * down);
    F32 depth = (radius - 1 / (24 * radius)) - distance;
    // The normal's larger and smaller part, and how far the pixel's corner pokes through: all times the distance.
    F32 major = greater(across, down), minor = lesser(across, down);
    F32 poke = greater((major + minor) * 0.5f - ABS(depth) * distance, 0);
    F32 corner = lesser(poke, minor);
    F32 share = corner * (poke - corner * 0.5f) / (major * minor);
    return AS(U32, toInt(clamp(depth > 0 ? 1 - share : share, 0, 1) * 255 + 0.5f));
}

INLINE void paintDisc(ShaderKind kind, Brush brush, PixelBox area, FixedPoint center, float radius) {
    for (int32_t x = area.left; x < area.right; x += 8) {
        // The small excess keeps a pixel in line with the centre from dividing by zero.
        F32 across = ABS(toFloat((lanes + x) * 256 + (128 - center.x))) * (1.0f / 256) + 1e-4f;
        U32 isInArea = AS(U32, lanes + x < area.right);
        for (int32_t y = area.top; y < area.bottom; y++) {
            float down = (float)ABS(y * 256 + 128 - center.y) * (1.0f / 256) + 1e-4f;
            paintCovered(&brush, kind, pixelAt(&brush.target, 0, y), x, y, discCoverage(across, down, radius) & isInArea);
        }
    }
}

static void fillDisc(const Surface *target, PixelBox area, const Shader *shader, FixedPoint center, float radius) {
    FOR_SHADER(shader, paintDisc, (Brush){*target, *shader}, area, center, radius)
}

/// How much of each pixel, in 256ths, lies between two places.
INLINE U32 overlap(I32 pixels, int32_t low, int32_t high) {
    return AS(U32, MOST(LEAST(pixels * 256 + 256, (I32)high) - MOST(pixels * 256, (I32)low), (I32)0));
}

INLINE void paintBox(ShaderKind kind, Brush brush, PixelBox area, FixedPoint low, FixedPoint high) {
    int32_t lastX = area.left + ((area.right - area.left - 1) & ~7);
    U32 first = overlap(lanes + area.left, low.x, high.x), last = overlap(lanes + lastX, low.x, high.x);
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint32_t *row = pixelAt(&brush.target, 0, y);
        uint32_t height = overlap(y, low.y, high.y)[0] * 255;
        paintCovered(&brush, kind, row, area.left, y, (first * height + 32768) >> 16);
        if (lastX == area.left) continue;
        paintRun(&brush, kind, row, area.left + 8, lastX, y, (height + 128) >> 8);
        paintCovered(&brush, kind, row, lastX, y, (last * height + 32768) >> 16);
    }
}

static void fillBox(const Surface *target, PixelBox area, const Shader *shader, FixedPoint low, FixedPoint high) {
    FOR_SHADER(shader, paintBox, (Brush){*target, *shader}, area, low, high)
}
