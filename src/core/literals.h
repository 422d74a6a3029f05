// The two jobs of lib/mu/stringify.js that are too slow in JavaScript for a long array.
#ifndef STEVE_LITERALS_H
#define STEVE_LITERALS_H

#include "base/buffer.h"
#include "scan/text.h"

// Appends the numbers before the first that is not finite, as JavaScript prints them, except that
// -0 keeps its sign. With `point`, a whole number gets `.0` unless it has an exponent.
bool join_numbers(Buffer *out, const double *numbers, size_t count, Span separator, bool point);

// How many quotes, backslashes and control characters the text has.
size_t count_special(Span text);

#endif
