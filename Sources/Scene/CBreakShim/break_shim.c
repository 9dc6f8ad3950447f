#include "break_shim.h"

#include <pthread.h>
#include <unicode/ubrk.h>

#include "../../Base/CLibraries/Loading.h"

#define EACH_OF_ICU(DO) DO(ubrk_open) DO(ubrk_close) DO(ubrk_setText) DO(ubrk_next)
LOADED_LIBRARY(ICU, LIBRARY_FILE("icuuc", U_ICU_VERSION_SHORT), EACH_OF_ICU)

static ICU icu;
static bool isLoaded;

static void load(void) { isLoaded = loadICU(&icu); }

void *shape_breaker_open(bool forLines) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!isLoaded) return NULL;
    UErrorCode status = U_ZERO_ERROR;
    return icu.ubrk_open(forLines ? UBRK_LINE : UBRK_WORD, "", NULL, 0, &status);
}

void shape_breaker_close(void *breaker) {
    if (breaker) icu.ubrk_close(breaker);
}

bool shape_breaker_mark(void *breaker, const uint16_t *text, int32_t count, bool *marks) {
    if (!breaker) return false;
    UErrorCode status = U_ZERO_ERROR;
    icu.ubrk_setText(breaker, text, count, &status);
    if (U_FAILURE(status)) return false;
    for (int32_t place = icu.ubrk_next(breaker); place != UBRK_DONE; place = icu.ubrk_next(breaker)) marks[place] = true;
    return true;
}
