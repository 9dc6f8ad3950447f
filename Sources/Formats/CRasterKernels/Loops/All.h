// One whole set of kernels, for the instructions that the including file allows.

// A fused multiply and add rounds differently, and only some processors have it.
#pragma STDC FP_CONTRACT OFF
// No vector crosses a file's border, so how one is passed does not matter.
#pragma clang diagnostic ignored "-Wpsabi"

// Each builds on those before it.
#include "Vectors.h"
#include "Chains.h"
#include "Pixels.h"
#include "Images.h"
#include "Shaders.h"
#include "Grid.h"
#include "Cells.h"
#include "Resolving.h"
#include "Samples.h"
#include "Fills.h"
#include "Mixing.h"
#include "Layers.h"
#include "Blur.h"
#include "Enlarging.h"
#include "Filters.h"

static const RasterKernels kernels = {
    .listChains = listChains,
    .clear = clear,
    .clearBox = clearBox,
    .fillPolygons = fillPolygons,
    .fillDisc = fillDisc,
    .fillBox = fillBox,
    .composite = composite,
    .compositeMasked = compositeMasked,
    .compositeDissolved = compositeDissolved,
    .blur = blurRows,
    .paintBlurred = paintBlurred,
    .unpremultiply = unpremultiply,
    .paintWarped = paintWarped,
    .recolor = recolor,
    .addLight = addLight,
};
