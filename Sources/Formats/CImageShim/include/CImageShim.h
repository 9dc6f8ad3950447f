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
    /// Whether it is lossy and opaque, so that JPEG suits it.
    bool isPhoto;
    /// Why a call returned false.
    char message[200];
} ShapeImageInfo;

/// Each fills `info`. Unless `rgba` is null, it also writes width × height pixels with straight alpha there.
bool shape_decode_png(const uint8_t *file, size_t size, uint8_t *rgba, ShapeImageInfo *info);
/// The pixels are halved `halvings` times, at most 3, with sides rounded up. Inks come as they are stored, inverted.
bool shape_decode_jpeg(const uint8_t *file, size_t size, int halvings, uint8_t *rgba, ShapeImageInfo *info);
/// Of an animation, it reads the first frame.
bool shape_decode_webp(const uint8_t *file, size_t size, uint8_t *rgba, ShapeImageInfo *info);

/// Makes opaque colours of inverted inks, where no profile says how.
void shape_convert_inks(uint8_t *pixels, size_t count);
/// Converts decoded pixels to sRGB. False, and nothing changes, if the profile is damaged, is for other `channels`, or
/// makes no visible difference.
bool shape_apply_profile(const uint8_t *profile, size_t size, uint32_t channels, uint8_t *pixels, size_t count);
/// Takes means of two pixels across, down or both. An odd side repeats its last row or column.
void shape_halve(const uint8_t *rgba, size_t width, size_t height, bool across, bool down, uint8_t *result);

/// `quality` is from 1 to 100, and a `dpi` of 0 is none. Returns the size, or 0 if the file does not fit in `capacity`.
size_t shape_encode_jpeg(const uint8_t *rgba, uint32_t width, uint32_t height, int quality, uint16_t dpi, uint8_t *file,
                         size_t capacity);

/// Bytes that libwebp has made. They are null after a failure, and `shape_free_webp` frees them.
typedef struct {
    const uint8_t *bytes;
    size_t size;
} ShapeWebPData;

/// libwebp is loaded when it is first needed. False if it is not installed, and then no other call may be made.
bool shape_load_webp(void);
/// A `quality` of 100 is lossless, and `effort` is from 0 to 6.
ShapeWebPData shape_encode_webp(const uint8_t *rgba, int width, int height, int quality, int effort);
void shape_free_webp(ShapeWebPData data);

void *shape_webp_animation_open(int width, int height, bool loops);
/// `still` is a file, and x and y are even. A frame that `blends` lies over the one before.
bool shape_webp_animation_add(void *animation, const uint8_t *still, size_t size, int x, int y, int milliseconds, bool blends);
ShapeWebPData shape_webp_animation_file(void *animation);
void shape_webp_animation_close(void *animation);

#endif
