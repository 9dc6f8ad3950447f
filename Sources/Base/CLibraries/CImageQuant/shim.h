#include <libimagequant.h>

#include "../Loading.h"

#define EACH_OF_IMAGEQUANT(DO) \
    DO(liq_attr_create) DO(liq_attr_destroy) DO(liq_get_palette) DO(liq_histogram_add_colors) \
    DO(liq_histogram_add_fixed_color) DO(liq_histogram_create) DO(liq_histogram_destroy) DO(liq_histogram_quantize) \
    DO(liq_result_destroy) DO(liq_set_max_colors)
LOADED_LIBRARY(ImageQuant, LIBRARY_FILE("imagequant", "0"), EACH_OF_IMAGEQUANT)
