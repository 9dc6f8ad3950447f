// libpng and libjpeg report errors by longjmp, which must never cross a Swift frame.
#ifndef SHAPE_IMAGE_SHIM_H
#define SHAPE_IMAGE_SHIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t width;
    uint32_t height;
    /// What the library allocates for each pixel, beside the output.
    uint32_t workingBytesPerPixel;
    /// 1 for grey, 3 for colour, or 4 for inks.
    uint32_t channels;
    /// Whether browsers decode this coding and colour model as we do.
    bool isCommon;
    /// Why a call returned false.
    char message[200];
} ShapeImageInfo;

/// Each fills `info`. Unless `rgba` is null, it also writes width × height pixels with straight alpha there.
bool shape_decode_png(const uint8_t *file, size_t size, uint8_t *rgba, ShapeImageInfo *info);
/// The pixels are halved `halvings` times, at most 3, with sides rounded up. Inks come as they are stored, inverted.
bool shape_decode_jpeg(const uint8_t *file, size_t size, int halvings, uint8_t *rgba, ShapeImageInfo *info);

/// Makes opaque colours of inverted inks, where no profile says how.
void shape_convert_inks(uint8_t *pixels, size_t count);
/// Converts decoded pixels to sRGB. False, and nothing changes, if the profile is damaged, is for other `channels`, or
/// makes no visible difference.
bool shape_apply_profile(const uint8_t *profile, size_t size, uint32_t channels, uint8_t *pixels, size_t count);
/// Takes means of two pixels across, down or both. An odd side repeats its last row or column.
void shape_halve(const uint8_t *rgba, size_t width, size_t height, bool across, bool down, uint8_t *result);

/// Encodes with no visible loss. Returns the size, or 0 if the file does not fit in `capacity`.
size_t shape_encode_jpeg(const uint8_t *rgba, uint32_t width, uint32_t height, uint8_t *file, size_t capacity);

#endif
