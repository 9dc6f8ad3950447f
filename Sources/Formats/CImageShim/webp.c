#include "CImageShim.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <webp/demux.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include "../../Base/CLibraries/Loading.h"

// The headers' own inline functions would link the libraries, so the calls that they wrap are made here.
#define EACH_OF_MUX(DO)                                                                                                \
    DO(WebPConfigInitInternal) DO(WebPPictureInitInternal) DO(WebPPictureImportRGBA) DO(WebPPictureFree)               \
    DO(WebPMemoryWriterInit) DO(WebPMemoryWrite) DO(WebPEncode) DO(WebPFree) DO(WebPGetFeaturesInternal)               \
    DO(WebPNewInternal) DO(WebPMuxSetCanvasSize) DO(WebPMuxSetAnimationParams) DO(WebPMuxPushFrame)                    \
    DO(WebPMuxAssemble) DO(WebPMuxDelete)
#define EACH_OF_DEMUX(DO) DO(WebPAnimDecoderNewInternal) DO(WebPAnimDecoderGetNext) DO(WebPAnimDecoderDelete)
LOADED_LIBRARY(Mux, LIBRARY_FILE("webpmux", "3"), EACH_OF_MUX)
LOADED_LIBRARY(Demux, LIBRARY_FILE("webpdemux", "2"), EACH_OF_DEMUX)

static Mux webp;
static Demux demux;
static bool isLoaded;

static void load(void) { isLoaded = loadMux(&webp) && loadDemux(&demux); }

bool shape_load_webp(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return isLoaded;
}

static bool fail(ShapeImageInfo *info, const char *message) {
    snprintf(info->message, sizeof info->message, "%s", message);
    return false;
}

bool shape_decode_webp(const uint8_t *file, size_t size, uint8_t *rgba, ShapeImageInfo *info) {
    WebPBitstreamFeatures features;
    if (webp.WebPGetFeaturesInternal(file, size, &features, WEBP_DECODER_ABI_VERSION) != VP8_STATUS_OK) {
        return fail(info, "its header cannot be read");
    }
    *info = (ShapeImageInfo){.width = features.width, .height = features.height, .workingBytesPerPixel = 12, .channels = 3};
    info->isPhoto = features.format == 1 && !features.has_alpha;
    if (!rgba) return true;
    WebPAnimDecoder *decoder = demux.WebPAnimDecoderNewInternal(&(WebPData){file, size}, NULL, WEBP_DEMUX_ABI_VERSION);
    uint8_t *canvas;
    int time;
    bool isRead = decoder && demux.WebPAnimDecoderGetNext(decoder, &canvas, &time);
    if (isRead) memcpy(rgba, canvas, (size_t)features.width * features.height * 4);
    demux.WebPAnimDecoderDelete(decoder);
    return isRead || fail(info, "it ends too early, or its pixels cannot be read");
}

ShapeWebPData shape_encode_webp(const uint8_t *rgba, int width, int height, int quality, int effort) {
    WebPConfig config;
    WebPPicture picture;
    WebPMemoryWriter writer;
    // Without loss, the quality is a second measure of effort.
    if (!webp.WebPConfigInitInternal(&config, WEBP_PRESET_DEFAULT, quality < 100 ? quality : 50, WEBP_ENCODER_ABI_VERSION) ||
        !webp.WebPPictureInitInternal(&picture, WEBP_ENCODER_ABI_VERSION)) {
        return (ShapeWebPData){0};
    }
    config.lossless = quality == 100;
    config.method = effort;
    config.use_sharp_yuv = effort > 2;
    webp.WebPMemoryWriterInit(&writer);
    picture.use_argb = 1;
    picture.width = width;
    picture.height = height;
    picture.writer = webp.WebPMemoryWrite;
    picture.custom_ptr = &writer;
    bool isMade = webp.WebPPictureImportRGBA(&picture, rgba, 4 * width) && webp.WebPEncode(&config, &picture);
    webp.WebPPictureFree(&picture);
    if (isMade) return (ShapeWebPData){writer.mem, writer.size};
    webp.WebPFree(writer.mem);
    return (ShapeWebPData){0};
}

void shape_free_webp(ShapeWebPData data) { webp.WebPFree((void *)data.bytes); }

void *shape_webp_animation_open(int width, int height, bool loops) {
    WebPMux *mux = webp.WebPNewInternal(WEBP_MUX_ABI_VERSION);
    webp.WebPMuxSetCanvasSize(mux, width, height);
    webp.WebPMuxSetAnimationParams(mux, &(WebPMuxAnimParams){.loop_count = loops ? 0 : 1});
    return mux;
}

bool shape_webp_animation_add(void *animation, const uint8_t *still, size_t size, int x, int y, int milliseconds, bool blends) {
    WebPMuxFrameInfo frame = {.bitstream = {still, size}, .x_offset = x, .y_offset = y, .duration = milliseconds,
                              .id = WEBP_CHUNK_ANMF, .blend_method = blends ? WEBP_MUX_BLEND : WEBP_MUX_NO_BLEND};
    return webp.WebPMuxPushFrame(animation, &frame, true) == WEBP_MUX_OK;
}

ShapeWebPData shape_webp_animation_file(void *animation) {
    WebPData file = {0};
    return webp.WebPMuxAssemble(animation, &file) == WEBP_MUX_OK ? (ShapeWebPData){file.bytes, file.size} : (ShapeWebPData){0};
}

void shape_webp_animation_close(void *animation) { webp.WebPMuxDelete(animation); }
