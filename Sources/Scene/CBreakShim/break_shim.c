#include "break_shim.h"

#include <dlfcn.h>
#include <pthread.h>
#include <unicode/ubrk.h>

#ifdef __APPLE__
#define LIBRARY "libicuuc." U_ICU_VERSION_SHORT ".dylib"
#else
#define LIBRARY "libicuuc.so." U_ICU_VERSION_SHORT
#endif

// ICU's headers add the version to each name.
#define QUOTED(name) #name
#define FIND(library, name) (__typeof__(name) *)dlsym(library, QUOTED(name))

static __typeof__(ubrk_open) *open_iterator;
static __typeof__(ubrk_close) *close_iterator;
static __typeof__(ubrk_setText) *set_text;
static __typeof__(ubrk_next) *next_break;

static void load(void) {
    void *library = dlopen(LIBRARY, RTLD_LAZY | RTLD_LOCAL);
    if (!library) return;
    open_iterator = FIND(library, ubrk_open);
    close_iterator = FIND(library, ubrk_close);
    set_text = FIND(library, ubrk_setText);
    next_break = FIND(library, ubrk_next);
}

void *shape_breaker_open(bool forLines) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!open_iterator || !close_iterator || !set_text || !next_break) return NULL;
    UErrorCode status = U_ZERO_ERROR;
    return open_iterator(forLines ? UBRK_LINE : UBRK_WORD, "", NULL, 0, &status);
}

void shape_breaker_close(void *breaker) {
    if (breaker) close_iterator(breaker);
}

bool shape_breaker_mark(void *breaker, const uint16_t *text, int32_t count, bool *marks) {
    if (!breaker) return false;
    UErrorCode status = U_ZERO_ERROR;
    set_text(breaker, text, count, &status);
    if (U_FAILURE(status)) return false;
    for (int32_t place = next_break(breaker); place != UBRK_DONE; place = next_break(breaker)) marks[place] = true;
    return true;
}
