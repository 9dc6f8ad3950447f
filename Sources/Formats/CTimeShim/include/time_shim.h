// The C library's date functions, with English names whatever the locale. glibc hides strptime from Swift.
#pragma once
#include <stddef.h>
#include <time.h>

/// As strptime, but it gives how many bytes it read, or -1.
long shape_parse_time(const char *text, const char *pattern, struct tm *fields);

/// As strftime.
size_t shape_format_time(char *buffer, size_t size, const char *pattern, const struct tm *fields);
