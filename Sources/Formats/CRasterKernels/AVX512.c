// The same loops, compiled once more for processors with AVX-512, which has twice the registers, and masks.
#include "RasterKernels.h"
#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>

#define RASTER_AVX2 1
#define RASTER_AVX512 1
#pragma clang attribute push(__attribute__((target("avx512f,avx512dq,avx512vl,avx512bw,bmi,bmi2,popcnt"))), apply_to = function)
#include "Loops/All.h"
#pragma clang attribute pop

const RasterKernels *avx512RasterKernels(void) {
    bool hasAll = __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
    return hasAll && avx2RasterKernels() ? &kernels : NULL;
}
#else
const RasterKernels *avx512RasterKernels(void) { return NULL; }
#endif
