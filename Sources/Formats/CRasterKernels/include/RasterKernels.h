// The rasterizer's pixel loops. Every set of kernels gives the same bytes.
//
// A pixel is premultiplied R, G, B, A, from the lowest byte up. The caller keeps each `area` inside its surfaces.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

/// Whole pixels, without the right and bottom sides.
typedef struct {
    int32_t left, top, right, bottom;
} PixelBox;

/// The pixels of `box`, row by row with no padding.
typedef struct {
    uint32_t *pixels;
    PixelBox box;
} Surface;

/// In 256ths of a pixel.
typedef struct {
    int32_t x, y;
} FixedPoint;

enum { chainLength = 8 };

/// Up to `chainLength` edges that follow one another, and the rows of pixels that they touch. Points are read for all
/// of them, however few are used.
typedef struct {
    int32_t firstPoint, edgeCount, top, bottom;
} EdgeChain;

/// A transform to pixels, and the rectangle to which its results are held.
typedef struct {
    double a, b, c, d, tx, ty, left, top, right, bottom;
} Placement;

typedef struct {
    FixedPoint low, high;
    /// The sum of all edges' widths and heights, in 256ths of a pixel.
    intptr_t length;
} EdgeExtent;

typedef enum __attribute__((enum_extensibility(closed))) {
    /// Signed area, which is exact for polygons that do not overlap.
    CoverageArea,
    /// The area within the edges at which the fill rule changes its answer, for any polygons.
    CoverageResolved,
    /// The fill rule at 16 points of each pixel, for a thicket of edges.
    CoverageSampled,
} Coverage;

/// Closed polygons that lie between the left and right sides of the area being filled.
typedef struct {
    const FixedPoint *points;
    const EdgeChain *chains;
    int32_t chainCount;
    Coverage coverage;
    bool isEvenOdd;
    /// For `CoverageResolved`: `resolvingBytes` of any content.
    void *_Nullable workspace;
} Polygons;

/// From a pixel's column and row, counted from the shader's origin: u = ux·x + uy·y + u0, and likewise v.
typedef struct {
    float ux, uy, u0, vx, vy, v0;
} PixelMap;

/// The same for u alone, in two's complement with 24 bits of fraction.
typedef struct {
    uint32_t across, down, start;
} FixedRamp;

typedef enum __attribute__((enum_extensibility(closed))) {
    /// `color` everywhere.
    ShaderKindSolid,
    /// From `color` at u = 0 to `lastColor` at u = 1, by `ramp`.
    ShaderKindTwoColors,
    /// A ramp of `width` pixels in `data`, along u, with `color` before its start.
    ShaderKindLinear,
    /// The ramp along the length of (u, v).
    ShaderKindRadial,
    /// The same, less `lean` times u.
    ShaderKindFocal,
    /// The ramp along the angle of (u, v), over `sweep` turns.
    ShaderKindAngular,
    /// An image in `data`, whose pixel centres lie at whole (u, v), times the alpha of `color`.
    ShaderKindImage,
} ShaderKind;

typedef struct {
    ShaderKind kind;
    uint32_t color, lastColor;
    int32_t originX, originY;
    PixelMap map;
    FixedRamp ramp;
    const void *_Nullable data;
    int32_t width, height;
    float sweep, lean;
    /// The ramp is `ditherPatterns` tables, each rounded in its own way.
    bool dithers;
    /// The image's pixels are squares.
    bool isSharp;
} Shader;

enum { ditherPatterns = 16 };

/// A picture in perspective, with a clear border. Its pixel centres lie at whole (u / w, v / w).
typedef struct {
    /// Of the kind for an image.
    Shader image;
    /// As in a `PixelMap`.
    float wx, wy, w0;
} Warped;

/// The modes of CSS Compositing and Blending.
typedef enum __attribute__((enum_extensibility(closed))) {
    MixingNormal,
    MixingMultiply,
    MixingScreen,
    MixingOverlay,
    MixingDarken,
    MixingLighten,
    MixingColorDodge,
    MixingColorBurn,
    MixingHardLight,
    MixingSoftLight,
    MixingDifference,
    MixingExclusion,
    MixingHue,
    MixingSaturation,
    MixingColor,
    MixingLuminosity,
    MixingPlusLighter,
    MixingDestinationOut,
} Mixing;

enum { largestBlurRadius = 12, largestBlurShift = 7 };

/// One direction of a blur: 2^shift pixels are averaged into one, and those are weighted by their distance.
typedef struct {
    int32_t shift, radius;
    /// From the centre outward, in 65536ths.
    const uint16_t *weights;
} BlurAxis;

typedef struct {
    Surface source;
    BlurAxis horizontal, vertical;
    /// 4, or 1 for alpha alone.
    int32_t channels;
    /// The result covers `box`, in averaged pixels.
    uint8_t *result;
    PixelBox box;
} Blur;

/// A blur is enlarged in stretches of so many pixels, from the left of the area.
enum { stretchLength = 128 };

/// The result of a blur, and its place. It is followed by a spare row and 16 spare pixels.
typedef struct {
    const uint8_t *levels;
    int32_t width, height;
    /// Unless it is 0, a pixel is one byte, which multiplies it.
    uint32_t tint;
    /// Where the centre of the target's pixel (0, 0) lies, with the result's own centres at whole numbers.
    double u, v;
    /// From one of the target's pixels to the next: at most 1.
    double stepU, stepV;
    bool dithers;
} Blurred;

typedef struct {
    /// Writes the last of `count` corners and then all of them, with up to `chainLength` more points after those, and a
    /// chain for each `chainLength`. `firstPoint` is the index that chains know `points` by. `extent` grows.
    void (*listChains)(const double *corners, intptr_t count, const Placement *placement, FixedPoint *points,
                       int32_t firstPoint, EdgeChain *chains, EdgeExtent *extent);
    void (*clear)(Surface target, uint32_t color);
    void (*clearBox)(const Surface *target, PixelBox area, uint32_t color);
    /// `area` is at most 32 rows high. `scratch` holds `fillScratchBytes` zeros, before and after.
    void (*fillPolygons)(const Surface *target, PixelBox area, const Shader *shader, const Polygons *polygons,
                         void *scratch);
    /// A disc with a radius of a pixel or more. `area` is all of it that lies on the surface.
    void (*fillDisc)(const Surface *target, PixelBox area, const Shader *shader, FixedPoint center, float radius);
    /// An upright rectangle.
    void (*fillBox)(const Surface *target, PixelBox area, const Shader *shader, FixedPoint low, FixedPoint high);
    /// Paints `source` times an opacity of 0...255.
    void (*composite)(const Surface *target, PixelBox area, const Surface *source, uint32_t opacity, Mixing mixing);
    /// Paints `source` times the alpha of `mask`, or its luminance.
    void (*compositeMasked)(const Surface *target, PixelBox area, const Surface *source, const Surface *mask,
                            bool byLuminance);
    /// Paints a mix of two surfaces, with 0...255 parts of the second.
    void (*compositeDissolved)(const Surface *target, PixelBox area, const Surface *first, const Surface *second,
                               uint32_t progress);
    /// Works out some rows of a blur. `scratch` holds `blurScratchBytes`.
    void (*blur)(const Blur *blur, int32_t top, int32_t bottom, void *scratch);
    void (*paintBlurred)(const Surface *target, PixelBox area, const Blurred *blurred);
    /// Converts to straight alpha.
    void (*unpremultiply)(Surface target);
    void (*paintWarped)(const Surface *target, PixelBox area, const Warped *warped);
    /// Applies the 20 numbers of a colour matrix to each pixel that is not clear.
    void (*recolor)(Surface target, const float *matrix);
    /// For pixels of straight alpha. Adds to four sums for each how far its light and its alpha are from those of `base`,
    /// and sets the mark of each eight that differ. `light` has 16 bits for each level.
    void (*addLight)(const uint32_t *pixels, const uint32_t *base, intptr_t count, const uint32_t *light, uint32_t *sums,
                     uint8_t *marks);
} RasterKernels;

intptr_t fillScratchBytes(PixelBox area, Coverage coverage);
intptr_t resolvingBytes(int32_t chainCount);
intptr_t blurScratchBytes(const Blur *blur, int32_t rows);

const RasterKernels *portableRasterKernels(void);
/// Null unless this processor has those instructions.
const RasterKernels *_Nullable avx2RasterKernels(void);
const RasterKernels *_Nullable avx512RasterKernels(void);

#pragma clang assume_nonnull end
