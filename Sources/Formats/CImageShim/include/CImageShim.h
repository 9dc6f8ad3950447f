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
    /// Whether browsers decode this coding and colour model as we do.
    bool isCommon;
    /// Why a call returned false.
    char message[200];
} ShapeImageInfo;

/// Each fills `info`. Unless `rgba` is null, it also writes width × height pixels with straight alpha there.
bool shape_decode_png(const uint8_t *file, size_t size, uint8_t *rgba, ShapeImageInfo *info);
bool shape_decode_jpeg(const uint8_t *file, size_t size, uint8_t *rgba, ShapeImageInfo *info);

/// Encodes with no visible loss. Returns the size, or 0 if the file does not fit in `capacity`.
size_t shape_encode_jpeg(const uint8_t *rgba, uint32_t width, uint32_t height, uint8_t *file, size_t capacity);

#endif
