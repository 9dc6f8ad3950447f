#include <fribidi.h>

// Swift cannot import the macro. This direction means that the first strong letter decides.
static inline FriBidiParType shape_automatic_direction(void) { return FRIBIDI_PAR_ON; }

static inline _Bool shape_is_right_to_left(FriBidiParType direction) { return FRIBIDI_IS_RTL(direction); }
