// The loops for any processor, and the choice among the others.
#include "LaneKernels.h"

#define WIDTH 2
#include "Loops.h"

const LaneKernels *portableLaneKernels(void) { return &kernels; }

#if defined(__x86_64__)
const LaneKernels *avx2LaneKernels(void);
const LaneKernels *avx512LaneKernels(void);

const LaneKernels *fastestLaneKernels(void) {
    if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw")) {
        return avx512LaneKernels();
    }
    return __builtin_cpu_supports("avx2") ? avx2LaneKernels() : &kernels;
}
#else
const LaneKernels *fastestLaneKernels(void) { return &kernels; }
#endif
