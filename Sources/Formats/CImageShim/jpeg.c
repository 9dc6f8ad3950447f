#include "CImageShim.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

/// Real files have about ten. Each one is a pass over the whole picture, however few bytes it has.
enum { MOST_SCANS = 100 };

typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf exit;
    ShapeImageInfo *info;
} Errors;

static void fail_with(j_common_ptr codec, const char *message) {
    Errors *errors = (Errors *)codec->err;
    snprintf(errors->info->message, sizeof errors->info->message, "%s", message);
    longjmp(errors->exit, 1);
}

static void fail(j_common_ptr codec) {
    char message[JMSG_LENGTH_MAX];
    codec->err->format_message(codec, message);
    fail_with(codec, codec->err->msg_code == JWRN_JPEG_EOF ? "it ends too early" : message);
}

/// libjpeg only warns about damage, and paints the rest grey. The warnings let through here cost no pixels.
static void fail_on_damage(j_common_ptr codec, int level) {
    int code = codec->err->msg_code;
    bool isHarmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                      code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !isHarmless) fail(codec);
}

static struct jpeg_error_mgr *catch_errors(Errors *errors, ShapeImageInfo *info) {
    jpeg_std_error(&errors->manager);
    errors->manager.error_exit = fail;
    errors->manager.emit_message = fail_on_damage;
    errors->info = info;
    return &errors->manager;
}

static void limit_scans(j_common_ptr codec) {
    if (((j_decompress_ptr)codec)->input_scan_number > MOST_SCANS) fail_with(codec, "it has more than 100 scans");
}

bool shape_decode_jpeg(const uint8_t *file, size_t size, int halvings, uint8_t *rgba, ShapeImageInfo *info) {
    Errors errors;
    struct jpeg_progress_mgr progress = {.progress_monitor = limit_scans};
    struct jpeg_decompress_struct codec = {.err = catch_errors(&errors, info)};
    if (setjmp(errors.exit)) {
        jpeg_destroy_decompress(&codec);
        return false;
    }
    jpeg_create_decompress(&codec);
    codec.progress = &progress;
    jpeg_mem_src(&codec, file, size);
    jpeg_read_header(&codec, TRUE);
    bool hasInks = codec.jpeg_color_space == JCS_CMYK || codec.jpeg_color_space == JCS_YCCK;
    info->width = codec.image_width;
    info->height = codec.image_height;
    info->workingBytesPerPixel = jpeg_has_multiple_scans(&codec) ? 2 * codec.num_components : 0;
    info->channels = hasInks ? 4 : codec.num_components == 1 ? 1 : 3;
    info->isCommon = !codec.arith_code && (codec.jpeg_color_space == JCS_YCbCr || codec.num_components == 1);
    info->isPhoto = true;
    if (rgba) {
        codec.out_color_space = hasInks ? JCS_CMYK : JCS_EXT_RGBA;
        codec.scale_num = 1;
        codec.scale_denom = 1u << halvings;
        jpeg_start_decompress(&codec);
        while (codec.output_scanline < codec.output_height) {
            JSAMPROW row = rgba + (size_t)codec.output_scanline * codec.output_width * 4;
            jpeg_read_scanlines(&codec, &row, 1);
        }
        jpeg_finish_decompress(&codec);
    }
    jpeg_destroy_decompress(&codec);
    return true;
}

static void do_nothing(j_compress_ptr codec) { (void)codec; }

static boolean fail_when_full(j_compress_ptr codec) {
    fail_with((j_common_ptr)codec, "it does not fit");
    return FALSE;
}

size_t shape_encode_jpeg(const uint8_t *rgba, uint32_t width, uint32_t height, int quality, uint16_t dpi, uint8_t *file,
                         size_t capacity) {
    Errors errors;
    ShapeImageInfo info;
    struct jpeg_destination_mgr destination = {file, capacity, do_nothing, fail_when_full, do_nothing};
    struct jpeg_compress_struct codec = {.err = catch_errors(&errors, &info)};
    if (setjmp(errors.exit)) {
        jpeg_destroy_compress(&codec);
        return 0;
    }
    jpeg_create_compress(&codec);
    codec.dest = &destination;
    codec.image_width = width;
    codec.image_height = height;
    codec.input_components = 4;
    codec.in_color_space = JCS_EXT_RGBA;
    jpeg_set_defaults(&codec);
    jpeg_set_quality(&codec, quality, TRUE);
    if (dpi > 0) {
        codec.density_unit = 1;
        codec.X_density = codec.Y_density = dpi;
    }
    codec.comp_info[0].h_samp_factor = codec.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&codec, TRUE);
    while (codec.next_scanline < height) {
        JSAMPROW row = (JSAMPROW)rgba + (size_t)codec.next_scanline * width * 4;
        jpeg_write_scanlines(&codec, &row, 1);
    }
    jpeg_finish_compress(&codec);
    jpeg_destroy_compress(&codec);
    return capacity - destination.free_in_buffer;
}
