// Places a polygon's corners in fixed point, a whole chain at a time. Vectors hold x and y in turns.

typedef double Corners __attribute__((ext_vector_type(4)));
typedef int32_t TwoPoints __attribute__((ext_vector_type(4)));

INLINE TwoPoints placeCorners(const double *corners, int64_t first, int64_t second, const Placement *to) {
    typedef double Corner __attribute__((ext_vector_type(2)));
    Corners both = __builtin_shufflevector(AT(Corner, corners + 2 * first), AT(Corner, corners + 2 * second), 0, 1, 2, 3);
    Corners placed = both * (Corner){to->a, to->d}.xyxy + both.yxwz * (Corner){to->c, to->b}.xyxy;
    placed += (Corner){to->tx, to->ty}.xyxy;
    // A NaN goes to the low side.
    Corners low = (Corner){to->left, to->top}.xyxy, high = (Corner){to->right, to->bottom}.xyxy;
    placed = placed > low ? placed : low;
    placed = placed < high ? placed : high;
    // Adding this leaves the number of 256ths in the low bits.
    return AS(I32, placed + 0x1.8p44).even;
}

/// Past the last corner it repeats that one, which adds nothing to bounds or lengths.
INLINE I32 placeFour(const double *corners, int64_t start, int64_t last, const Placement *to) {
    return __builtin_shufflevector(placeCorners(corners, LEAST(start, last), LEAST(start + 1, last), to),
                                   placeCorners(corners, LEAST(start + 2, last), LEAST(start + 3, last), to),
                                   0, 1, 2, 3, 4, 5, 6, 7);
}

static void listChains(const double *corners, intptr_t count, const Placement *placement, FixedPoint *points,
                       int32_t firstPoint, EdgeChain *chains, EdgeExtent *extent) {
    const Placement to = *placement;
    I32 before = placeCorners(corners, count - 1, count - 1, &to).xyxyxyxy;
    points[0] = (FixedPoint){before.x, before.y};
    TwoPoints low = before.lo, high = before.lo;
    int64_t length = 0;
    for (int64_t start = 0; start < count; start += chainLength) {
        I32 first = placeFour(corners, start, count - 1, &to), second = placeFour(corners, start + 4, count - 1, &to);
        AT(I32, points + start + 1) = first;
        AT(I32, points + start + 5) = second;
        I32 from = __builtin_shufflevector(before, first, 6, 7, 8, 9, 10, 11, 12, 13);
        I32 onward = __builtin_shufflevector(first, second, 6, 7, 8, 9, 10, 11, 12, 13);
        length += __builtin_reduce_add(ABS(first - from) + ABS(second - onward));
        I32 least = LEAST(LEAST(from, first), second), most = MOST(MOST(from, first), second);
        TwoPoints lowest = LEAST(least.lo, least.hi), highest = MOST(most.lo, most.hi);
        lowest = LEAST(lowest, lowest.zwxy);
        highest = MOST(highest, highest.zwxy);
        *chains++ = (EdgeChain){firstPoint + (int32_t)start, (int32_t)LEAST(count - start, (int64_t)chainLength),
                                lowest.y >> 8, (highest.y + 255) >> 8};
        low = LEAST(low, lowest);
        high = MOST(high, highest);
        before = second;
    }
    extent->low = (FixedPoint){LEAST(extent->low.x, low.x), LEAST(extent->low.y, low.y)};
    extent->high = (FixedPoint){MOST(extent->high.x, high.x), MOST(extent->high.y, high.y)};
    extent->length += length;
}
