#include "CImageShim.h"

#include <png.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const uint8_t *next;
    size_t left;
} Source;

static void fail(png_structp png, png_const_charp message) {
    ShapeImageInfo *info = png_get_error_ptr(png);
    snprintf(info->message, sizeof info->message, "%s", message);
    png_longjmp(png, 1);
}

static void stay_silent(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count) {
    Source *source = png_get_io_ptr(png);
    if (count > source->left) png_error(png, "it ends too early");
    memcpy(bytes, source->next, count);
    source->next += count;
    source->left -= count;
}

static void read_pixels(png_structp png, png_infop header, uint8_t *rgba, const ShapeImageInfo *info) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, header);
    size_t stride = (size_t)info->width * 4;
    if (png_get_rowbytes(png, header) != stride) png_error(png, "its pixel format is unknown");
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t y = 0; y < info->height; y++) png_read_row(png, rgba + y * stride, NULL);
    }
    png_read_end(png, NULL);
}

bool shape_decode_png(const uint8_t *file, size_t size, uint8_t *rgba, ShapeImageInfo *info) {
    Source source = {file, size};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, info, fail, stay_silent);
    if (!png) return false;
    png_infop header = png_create_info_struct(png);
    if (setjmp(png_jmpbuf(png))) {
        png_destroy_read_struct(&png, &header, NULL);
        return false;
    }
    if (!header) png_error(png, "there is no memory to read it");
    png_set_read_fn(png, &source, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips every chunk that holds no pixels, so that compressed text cannot cost time or memory.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, header);
    info->width = png_get_image_width(png, header);
    info->height = png_get_image_height(png, header);
    info->workingBytesPerPixel = 0;
    info->channels = png_get_color_type(png, header) & PNG_COLOR_MASK_COLOR ? 3 : 1;
    info->isCommon = true;
    if (rgba) read_pixels(png, header, rgba, info);
    png_destroy_read_struct(&png, &header, NULL);
    return true;
}
