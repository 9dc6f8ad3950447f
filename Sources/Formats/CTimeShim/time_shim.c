#define _GNU_SOURCE
#include "time_shim.h"

#include <locale.h>
#include <pthread.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static locale_t english;

static void make_english(void) { english = newlocale(LC_ALL_MASK, "C", (locale_t)0); }

/// Changes only this thread's locale, and gives the one to put back.
static locale_t use_english(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_english);
    return uselocale(english);
}

long shape_parse_time(const char *text, const char *pattern, struct tm *fields) {
    locale_t previous = use_english();
    const char *end = strptime(text, pattern, fields);
    uselocale(previous);
    return end ? end - text : -1;
}

size_t shape_format_time(char *buffer, size_t size, const char *pattern, const struct tm *fields) {
    locale_t previous = use_english();
    size_t count = strftime(buffer, size, pattern, fields);
    uselocale(previous);
    return count;
}
