// The loops for any processor. The compiler splits their vectors to fit SSE2 or NEON.
#include "RasterKernels.h"
#include <string.h>

#include "Loops/All.h"

const RasterKernels *portableRasterKernels(void) { return &kernels; }

intptr_t fillScratchBytes(PixelBox area, Coverage coverage) { return gridBytes(area, coverage); }

intptr_t resolvingBytes(int32_t chainCount) { return (intptr_t)chainCount * chainLength * bytesPerSegment; }

intptr_t blurScratchBytes(const Blur *blur, int32_t rows) { return blurLayout(blur, rows).bytes; }
