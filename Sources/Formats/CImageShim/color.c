#include "CImageShim.h"

#include <lcms2.h>
#include <stdlib.h>

/// JPEG files hold inks inverted, so 255 is bare paper.
void shape_convert_inks(uint8_t *pixel, size_t count) {
    for (; count > 0; count--, pixel += 4) {
        for (int channel = 0; channel < 3; channel++) pixel[channel] = (pixel[channel] * pixel[3] + 127) / 255;
        pixel[3] = 255;
    }
}

/// Null if the profile is of no use. The transform reads and writes four bytes a pixel, and leaves the last alone.
static cmsHTRANSFORM make_transform(const uint8_t *profile, size_t size, uint32_t channels) {
    cmsUInt32Number format = channels == 4   ? TYPE_CMYK_8_REV
                             : channels == 3 ? TYPE_RGBA_8
                                             : TYPE_GRAY_8 | EXTRA_SH(3);
    cmsHPROFILE source = cmsOpenProfileFromMem(profile, (cmsUInt32Number)size), target = cmsCreate_sRGBProfile();
    // The short cut for greys is coarse in the shadows.
    cmsUInt32Number flags = channels == 1 ? cmsFLAGS_NOOPTIMIZE : 0;
    cmsHTRANSFORM transform =
        source && target ? cmsCreateTransform(source, format, target, TYPE_RGBA_8, INTENT_PERCEPTUAL, flags) : NULL;
    if (source) cmsCloseProfile(source);
    if (target) cmsCloseProfile(target);
    return transform;
}

/// Many files carry one of the many profiles of sRGB itself, and are best left exactly as they are.
static bool changes_colors(cmsHTRANSFORM transform, uint32_t channels) {
    for (int index = 0; index < 216; index++) {
        uint8_t before[4] = {index % 6 * 51, index / 6 % 6 * 51, index / 36 * 51, 255}, after[4];
        if (channels == 1) before[1] = before[2] = before[0];
        cmsDoTransform(transform, before, after, 1);
        for (int channel = 0; channel < 3; channel++) {
            if (abs(before[channel] - after[channel]) > 2) return true;
        }
    }
    return false;
}

static void convert_greys(cmsHTRANSFORM transform, uint8_t *pixels, size_t count) {
    uint8_t table[256][4] = {{0}};
    for (int grey = 0; grey < 256; grey++) table[grey][0] = (uint8_t)grey;
    cmsDoTransform(transform, table, table, 256);
    for (; count > 0; count--, pixels += 4) pixels[0] = pixels[1] = pixels[2] = table[pixels[0]][1];
}

bool shape_apply_profile(const uint8_t *profile, size_t size, uint32_t channels, uint8_t *pixels, size_t count) {
    cmsHTRANSFORM transform = make_transform(profile, size, channels);
    if (!transform) return false;
    bool isNeeded = channels == 4 || changes_colors(transform, channels);
    if (isNeeded && channels == 1) convert_greys(transform, pixels, count);
    if (isNeeded && channels != 1) cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
    for (size_t index = 0; channels == 4 && index < count; index++) pixels[4 * index + 3] = 255;
    cmsDeleteTransform(transform);
    return isNeeded;
}
