// UTF-8 and UTF-16. A lone surrogate is carried as three bytes (WTF-8), so that none is lost.
// Each function may read and write up to TEXT_PADDING units past its input and output.
#ifndef STEVE_UNICODE_H
#define STEVE_UNICODE_H

#include "scan/text.h"

enum { MAX_BYTES_PER_UNIT = 3 };

static inline bool is_continuation(char byte) { return (byte & 0xc0) == 0x80; }
static inline bool is_high_surrogate(uint32_t unit) { return (unit & 0xfc00) == 0xd800; }

static inline uint32_t utf8_three_byte_unit(const char *p) {
  return (uint32_t)((p[0] & 0x0f) << 12 | (p[1] & 0x3f) << 6 | (p[2] & 0x3f));
}

static inline const char *skip_byte_order_mark(const char *p) {
  return UNLIKELY(*p == '\xef') && STARTS_WITH(p, "\xef\xbb\xbf") ? p + 3 : p;
}

// The first byte that is not part of well-formed UTF-8, or text.end.
const char *utf8_first_invalid(Span text);

bool utf8_is_ascii(Span text);

// How many UTF-16 units the text makes.
size_t utf8_count_units(Span text);

// These return the end of what they wrote.
char *utf8_put(char *out, uint32_t code_point);
char *utf8_from_utf16(char *out, const uint16_t *units, size_t count);
uint16_t *utf16_from_utf8(uint16_t *out, Span text);

#endif
