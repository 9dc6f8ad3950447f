// Arithmetic on a batch of numbers at once. Each result has the very bits that the interpreter gives for one number.
//
// A number that is not finite stands for one that the interpreter must work out instead, because it would fail or take
// a slower way. All that is made from such a number is not finite either.
#pragma once
#include <stdint.h>

#pragma clang assume_nonnull begin

/// Counts are multiples of it.
enum { laneGroup = 8 };

/// True is 1, and false is 0.
typedef enum __attribute__((enum_extensibility(closed))) {
    LaneOperationAdd,
    LaneOperationSubtract,
    LaneOperationMultiply,
    LaneOperationDivide,
    LaneOperationLess,
    LaneOperationEqual,
    /// b where a is true, and c elsewhere.
    LaneOperationSelect,
    /// a, unless b is less.
    LaneOperationLeast,
    /// a, unless b is more.
    LaneOperationMost,
    /// a within 0...1.
    LaneOperationClamp,
    LaneOperationMagnitude,
    LaneOperationFloor,
    LaneOperationSquareRoot,
    /// Of a number in 1e-90...1e90.
    LaneOperationCubeRoot,
    LaneOperationSine,
    LaneOperationCosine,
    /// At (a, b, c), from the state of its hash.
    LaneOperationNoise,
} LaneOperation;

typedef struct {
    /// The result may be one of the inputs.
    void (*apply)(LaneOperation operation, double *result, const double *a, const double *b, const double *c, uint64_t hash,
                  intptr_t count);
    /// Sets each pixel that is not done and whose condition is true to its premultiplied colour, and marks it done.
    /// Gives how many are still not done.
    intptr_t (*paint)(const double *condition, const double *red, const double *green, const double *blue, const double *alpha,
                      uint32_t *pixels, uint8_t *isDone, intptr_t count);
} LaneKernels;

const LaneKernels *portableLaneKernels(void);
/// The best that this processor has.
const LaneKernels *fastestLaneKernels(void);

#pragma clang assume_nonnull end
