#include <fontconfig/fontconfig.h>

#include "../Loading.h"

#define EACH_OF_FONTCONFIG(DO) \
    DO(FcCharSetHasChar) DO(FcConfigDestroy) DO(FcConfigGetFonts) DO(FcInitLoadConfigAndFonts) \
    DO(FcPatternGetCharSet) DO(FcPatternGetInteger) DO(FcPatternGetString) DO(FcWeightToOpenType)
LOADED_LIBRARY(Fontconfig, LIBRARY_FILE("fontconfig", "1"), EACH_OF_FONTCONFIG)
