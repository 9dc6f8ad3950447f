// `PortableMath` and the library's noise, step for step. A test holds each to the same bits.

/// 0 for a finite number, and NaN for any other. Taking it away changes no finite number, not even -0.
INLINE Numbers taint(Numbers x) { return x - x; }

INLINE Numbers squareRoot(Numbers x) {
#if __has_builtin(__builtin_elementwise_sqrt)
    return __builtin_elementwise_sqrt(x);
#else
    for (int lane = 0; lane < WIDTH; lane++) x[lane] = __builtin_sqrt(x[lane]);
    return x;
#endif
}

INLINE Numbers sine(Numbers x, uint64_t quartersAhead) {
    Numbers shifted = x * (2 / 0x1.921fb54442d18p+1) + 0x1.8p52, count = shifted - 0x1.8p52;
    Numbers first = x - count * 0x1.921fb54400000p+0, step = count * 0x1.0b4611a600000p-34, second = first - step;
    Numbers rest = (first - second) - step - count * 0x1.3198a2e037073p-69;
    Numbers high = second + rest, low = (second - high) + rest;
    Numbers z = high * high, z2 = z * z, z4 = z2 * z2;
    Numbers odd1 = 1.0 / 120 - z * (1.0 / 5040), odd2 = 1.0 / 362880 - z * (1.0 / 39916800);
    Numbers odd3 = 1.0 / 6227020800 - z * (1.0 / 1307674368000) + z2 * (1.0 / 355687428096000);
    Numbers odd = z * (odd1 + z2 * odd2 + z4 * odd3) - 1.0 / 6;
    Numbers even1 = 1.0 / 24 - z * (1.0 / 720), even2 = 1.0 / 40320 - z * (1.0 / 3628800);
    Numbers even3 = 1.0 / 479001600 - z * (1.0 / 87178291200) + z2 * (1.0 / 20922789888000);
    Numbers even = even1 + z2 * even2 + z4 * even3, half = z * 0.5, head = 1 - half;
    Numbers sin = high + (high * z * odd + low * head), cos = head + ((1 - head) - half + (z2 * even - high * low));
    Bits quadrant = AS(Bits, shifted) + quartersAhead;
    Numbers result = AS(Numbers, AS(Bits, (quadrant & 1) != 0 ? cos : sin) ^ (quadrant & 2) << 62);
    return __builtin_elementwise_abs(x) < 0x1p20 ? result : __builtin_nan("");
}

INLINE Numbers upperHalf(Numbers x) {
    Numbers scaled = x * (0x1p27 + 1);
    return scaled - (scaled - x);
}

/// What the rounding of a product has lost.
INLINE Numbers lost(Numbers a, Numbers b) {
    Numbers a1 = upperHalf(a), b1 = upperHalf(b), a2 = a - a1, b2 = b - b1;
    return (a1 * b1 - a * b) + a1 * b2 + a2 * b1 + a2 * b2;
}

INLINE Numbers cubeRoot(Numbers x) {
    Numbers root = AS(Numbers, AS(Bits, x) / 3 + ((uint64_t)682 << 52));
    for (int step = 0; step < 2; step++) {
        Numbers cube = root * root * root;
        root *= (cube + 2 * x) / (2 * cube + x);
    }
    Numbers square = root * root, low = lost(square, root) + lost(root, root) * root;
    root -= ((square * root - x) + low) / (3 * root * root);
    return ((x > 1e-90) & (x < 1e90)) ? root : __builtin_nan("");
}

INLINE Bits hashed(Bits bits, Numbers number) {
    bits = (bits ^ AS(Bits, number + 0)) + 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

INLINE Numbers noise(Numbers x, Numbers y, Numbers z, uint64_t hash) {
    Numbers place[3] = {x + 0.318, y + 0.414, z + 0.577}, cell[3], inside[3], fade[3], total = 0;
    Bits hashes[8] = {hash};
#pragma clang loop unroll(full)
    for (int axis = 0; axis < 3; axis++) {
        cell[axis] = __builtin_elementwise_floor(place[axis]);
        Numbers u = inside[axis] = place[axis] - cell[axis];
        fade[axis] = u * u * u * (u * (u * 6 - 15) + 10);
        // Corners that agree so far share their hash.
#pragma clang loop unroll(full)
        for (int corner = 0; corner < 1 << axis; corner++) {
            hashes[corner + (1 << axis)] = hashed(hashes[corner], cell[axis] + 1);
            hashes[corner] = hashed(hashes[corner], cell[axis]);
        }
    }
#pragma clang loop unroll(full)
    for (int corner = 0; corner < 8; corner++) {
        Numbers weight = 1, slope = 0;
#pragma clang loop unroll(full)
        for (int axis = 0; axis < 3; axis++) {
            int side = corner >> axis & 1;
            Numbers share = AS(Numbers, (hashes[corner] >> 16 * axis & 0xFFFF) | 0x4330000000000000) - 0x1p52;
            weight *= side ? fade[axis] : 1 - fade[axis];
            slope += (inside[axis] - (double)side) * (share / 0x7FFF - 1);
        }
        total += weight * slope;
    }
    return 2.2 * total / squareRoot(1 + 4.84 * total * total);
}
