#include "scan/unicode.h"

static bool is_low_surrogate(uint32_t unit) { return (unit & 0xfc00) == 0xdc00; }
static bool is_ascii(char byte) { return (uint8_t)byte < 0x80; }

// The length of the well-formed sequence of two bytes or more at p, or 0 (RFC 3629, section 4).
static unsigned sequence_length(const char *p) {
  uint8_t lead = (uint8_t)p[0], second = (uint8_t)p[1];
  if (lead < 0xc2 || lead > 0xf4 || !is_continuation(p[1]))
    return 0;
  if (lead < 0xe0)
    return 2;
  if (!is_continuation(p[2]))
    return 0;
  if (lead < 0xf0)
    return (lead == 0xe0 && second < 0xa0) || (lead == 0xed && second > 0x9f) ? 0 : 3;
  if (!is_continuation(p[3]))
    return 0;
  return (lead == 0xf0 && second < 0x90) || (lead == 0xf4 && second > 0x8f) ? 0 : 4;
}

const char *utf8_first_invalid(Span text) {
  // END_OF_TEXT is invalid too, which ends both loops.
  for (const char *p = text.start;;) {
    unsigned ascii;
    while ((ascii = block_first(block_non_ascii(block_load(p)))) == BLOCK_SIZE)
      p += BLOCK_SIZE;
    for (p += ascii; !is_ascii(*p);) {
      unsigned length = sequence_length(p);
      if (!length)
        return p;
      p += length;
    }
  }
}

bool utf8_is_ascii(Span text) {
  for (const char *p = text.start; p < text.end; p += BLOCK_SIZE) {
    unsigned ascii = block_first(block_non_ascii(block_load(p)));
    if (ascii < BLOCK_SIZE)
      return p + ascii >= text.end;
  }
  return true;
}

size_t utf8_count_units(Span text) {
  size_t count = 0;
  for (const char *p = text.start; p < text.end; p++)
    count += (size_t)!is_continuation(*p) + ((uint8_t)*p >= 0xf0);
  return count;
}

char *utf8_put(char *out, uint32_t code_point) {
  if (code_point < 0x80) {
    *out++ = (char)code_point;
    return out;
  }
  if (code_point < 0x800) {
    *out++ = (char)(0xc0 | code_point >> 6);
  } else {
    if (code_point < 0x10000) {
      *out++ = (char)(0xe0 | code_point >> 12);
    } else {
      *out++ = (char)(0xf0 | code_point >> 18);
      *out++ = (char)(0x80 | (code_point >> 12 & 0x3f));
    }
    *out++ = (char)(0x80 | (code_point >> 6 & 0x3f));
  }
  *out++ = (char)(0x80 | (code_point & 0x3f));
  return out;
}

// Both directions copy whole blocks while they are ASCII. After that they go a character at a time
// until two in a row are ASCII, so that the spaces between words do not start a block each.

char *utf8_from_utf16(char *out, const uint16_t *units, size_t count) {
  const uint16_t *end = units + count;
  while (units < end) {
    Block bytes = block_narrow(units);
    block_store(out, bytes);
    unsigned ascii = block_first(block_non_ascii(bytes));
    if (ascii == BLOCK_SIZE) {
      units += BLOCK_SIZE;
      out += BLOCK_SIZE;
      continue;
    }
    for (units += ascii, out += ascii; units < end && (units[0] | units[1]) >= 0x80;) {
      uint32_t code_point = *units++;
      if (code_point >= 0x800 && UNLIKELY(is_high_surrogate(code_point)) && units < end &&
          is_low_surrogate(*units))
        code_point = 0x10000 + ((code_point & 0x3ff) << 10 | (*units++ & 0x3ff));
      out = utf8_put(out, code_point);
    }
  }
  return out - (units - end); // the last block may have run over
}

uint16_t *utf16_from_utf8(uint16_t *out, Span text) {
  const char *p = text.start;
  while (p < text.end) {
    Block bytes = block_load(p);
    block_widen(out, bytes);
    unsigned ascii = block_first(block_non_ascii(bytes));
    for (p += ascii, out += ascii; p < text.end && !is_ascii((char)(p[0] | p[1]));) {
      uint32_t lead = (uint8_t)p[0];
      if (lead < 0x80) {
        *out++ = (uint16_t)lead;
        p += 1;
      } else if (lead < 0xe0) {
        *out++ = (uint16_t)((lead & 0x1f) << 6 | (p[1] & 0x3f));
        p += 2;
      } else if (lead < 0xf0) {
        *out++ = (uint16_t)utf8_three_byte_unit(p);
        p += 3;
      } else {
        uint32_t above =
            ((lead & 0x07) << 18 | (p[1] & 0x3fU) << 12 | (p[2] & 0x3fU) << 6 | (p[3] & 0x3fU)) -
            0x10000;
        *out++ = (uint16_t)(0xd800 | above >> 10);
        *out++ = (uint16_t)(0xdc00 | (above & 0x3ff));
        p += 4;
      }
    }
  }
  return out - (p - text.end);
}
