// ICU's break iterators. The library is loaded when the first is opened, so a scene that needs none starts no slower.
#pragma once
#include <stdbool.h>
#include <stdint.h>

/// For lines, or else for words, by the rules that hold for any language. Null if ICU cannot be loaded.
void *shape_breaker_open(bool forLines);

void shape_breaker_close(void *breaker);

/// Sets `marks[i]` where a break may come before unit i. There are `count` + 1 marks.
bool shape_breaker_mark(void *breaker, const uint16_t *text, int32_t count, bool *marks);
