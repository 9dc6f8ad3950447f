// The same loops, compiled once more for processors with AVX2.
#include "LaneKernels.h"

#if defined(__x86_64__)
// Two registers at a time, since one chain of instructions as long as a sine's leaves the processor waiting.
#define WIDTH 8
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#include "Loops.h"
#pragma clang attribute pop

const LaneKernels *avx2LaneKernels(void) { return &kernels; }
#endif
