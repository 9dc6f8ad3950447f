// The same loops, compiled once more for processors with AVX-512.
#include "LaneKernels.h"

#if defined(__x86_64__)
#define WIDTH 8
#pragma clang attribute push(__attribute__((target("avx512f,avx512dq,avx512vl,avx512bw"))), apply_to = function)
#include "Loops.h"
#pragma clang attribute pop

const LaneKernels *avx512LaneKernels(void) { return &kernels; }
#endif
