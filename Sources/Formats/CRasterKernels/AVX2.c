// The same loops, compiled once more for processors with AVX2.
#include "RasterKernels.h"
#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>

#define RASTER_AVX2 1
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#include "Loops/All.h"
#pragma clang attribute pop

const RasterKernels *avx2RasterKernels(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? &kernels : NULL;
}
#else
const RasterKernels *avx2RasterKernels(void) { return NULL; }
#endif
