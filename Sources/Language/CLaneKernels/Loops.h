// One whole set of kernels, on vectors of WIDTH numbers, for the instructions that the including file allows.

// A fused multiply and add rounds differently, and only some processors have it.
#pragma STDC FP_CONTRACT OFF
// No vector crosses a file's border, so how one is passed does not matter.
#pragma clang diagnostic ignored "-Wpsabi"

#define INLINE static inline __attribute__((always_inline))
#define AS(Type, value) __builtin_bit_cast(Type, value)
#define CONVERT(Type, value) __builtin_convertvector(value, Type)
#define AT(Type, address) (((struct __attribute__((packed, may_alias)) { Type value; } *)(address))->value)

typedef double Numbers __attribute__((ext_vector_type(WIDTH)));
typedef uint64_t Bits __attribute__((ext_vector_type(WIDTH)));
typedef int32_t Levels __attribute__((ext_vector_type(WIDTH)));
typedef uint8_t Marks __attribute__((ext_vector_type(WIDTH)));

#include "Functions.h"

#define EACH(formula)                                                                                                  \
    for (intptr_t at = 0; at < count; at += WIDTH) {                                                                   \
        __attribute__((unused)) Numbers a = AT(Numbers, first + at), b = AT(Numbers, second + at),                     \
                                        c = AT(Numbers, third + at);                                                   \
        AT(Numbers, result + at) = (formula);                                                                          \
    }                                                                                                                  \
    break

static void apply(LaneOperation operation, double *result, const double *first, const double *second, const double *third,
                  uint64_t hash, intptr_t count) {
    const Numbers yes = 1, no = 0;
    switch (operation) {
    case LaneOperationAdd: EACH(a + b);
    case LaneOperationSubtract: EACH(a - b);
    case LaneOperationMultiply: EACH(a * b);
    case LaneOperationDivide: EACH(a / b - taint(b));
    case LaneOperationLess: EACH((a < b ? yes : no) - (taint(a) + taint(b)));
    case LaneOperationEqual: EACH((a == b ? yes : no) - (taint(a) + taint(b)));
    case LaneOperationSelect: EACH((a != 0 ? b : c) - taint(a));
    case LaneOperationLeast: EACH((b < a ? b : a) - (taint(a) + taint(b)));
    case LaneOperationMost: EACH((a < b ? b : a) - (taint(a) + taint(b)));
    case LaneOperationClamp: EACH((a > 0 ? (a > 1 ? yes : a) : no) - taint(a));
    case LaneOperationMagnitude: EACH(__builtin_elementwise_abs(a));
    case LaneOperationFloor: EACH(__builtin_elementwise_floor(a));
    case LaneOperationSquareRoot: EACH(squareRoot(a));
    case LaneOperationCubeRoot: EACH(cubeRoot(a));
    case LaneOperationSine: EACH(sine(a, 0));
    case LaneOperationCosine: EACH(sine(a, 1));
    case LaneOperationNoise: EACH(noise(a, b, c, hash));
    }
}

/// Processors disagree on a number that is out of range, so the caller says which are good.
INLINE Levels level(Numbers channel, Numbers isGood) { return CONVERT(Levels, isGood == 1 ? channel * 255 + 0.5 : 0); }

/// The nearest whole number to level × alpha / 255.
INLINE Levels timesAlpha(Levels level, Levels alpha) {
    Levels product = level * alpha + 128;
    return (product + (product >> 8)) >> 8;
}

static intptr_t paint(const double *condition, const double *red, const double *green, const double *blue, const double *alpha,
                      uint32_t *pixels, uint8_t *isDone, intptr_t count) {
    Levels done = 0;
    for (intptr_t at = 0; at < count; at += WIDTH) {
        Numbers r = AT(Numbers, red + at), g = AT(Numbers, green + at), b = AT(Numbers, blue + at), a = AT(Numbers, alpha + at);
        Numbers isGood = AT(Numbers, condition + at) - taint(r + g + b + a);
        Levels opacity = level(a, isGood), was = CONVERT(Levels, AT(Marks, isDone + at));
        Levels color = timesAlpha(level(r, isGood), opacity) | timesAlpha(level(g, isGood), opacity) << 8 |
                       timesAlpha(level(b, isGood), opacity) << 16 | opacity << 24;
        Levels isNew = CONVERT(Levels, isGood == 1) & (was == 0);
        AT(Levels, pixels + at) = isNew != 0 ? color : AT(Levels, pixels + at);
        was |= isNew & 1;
        AT(Marks, isDone + at) = CONVERT(Marks, was);
        done += was;
    }
    for (int lane = 0; lane < WIDTH; lane++) count -= done[lane];
    return count;
}

static const LaneKernels kernels = {.apply = apply, .paint = paint};
