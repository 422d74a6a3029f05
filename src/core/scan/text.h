// Moving through text. All text here ends in END_OF_TEXT, a byte that UTF-8 never uses, and can be
// read for TEXT_PADDING bytes from there. So no scan checks a length, and all may read ahead.
#ifndef STEVE_TEXT_H
#define STEVE_TEXT_H

#include <string.h>

#include "base/span.h"
#include "scan/block.h"

#define END_OF_TEXT '\xff'
enum { TEXT_PADDING = 2 * WINDOW_SIZE };

#define STARTS_WITH(text, literal) (memcmp(text, literal, sizeof(literal) - 1) == 0)

static inline bool is_digit(char c) { return (unsigned)(c - '0') < 10; }
static inline bool is_letter(char c) { return (unsigned)((c | 0x20) - 'a') < 26; }
static inline bool is_word_start(char c) { return is_letter(c) || c == '_' || c == '$'; }
static inline bool is_name_part(char c) { return is_word_start(c) || is_digit(c) || c == '.'; }
static inline bool is_line_end(char c) { return c == '\n' || c == '\r' || c == END_OF_TEXT; }
static inline bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
static inline bool is_non_ascii(char c) { return (uint8_t)c >= 0x80 && c != END_OF_TEXT; }
static inline bool is_closer(char c) { return c == ')' || c == ']' || c == '}' || c == '>'; }

// CRLF and a lone CR are one break each. Written without branches, so that counting vectorizes.
static inline bool is_line_break(const char *p) {
  return (*p == '\n') | ((*p == '\r') & (p[1] != '\n'));
}

static inline char closer_of(char opener) { return (char)(opener == '(' ? ')' : opener + 2); }

static inline uint64_t load_eight(const char *p) {
  uint64_t bytes;
  memcpy(&bytes, p, sizeof bytes);
  return bytes;
}

static ALWAYS_INLINE const char *skip_space(const char *p) {
  // Most gaps are empty or a single space.
  if ((uint8_t)*p > ' ')
    return p;
  if (!UNLIKELY(*p != ' ' || (uint8_t)p[1] <= ' '))
    return p + 1;
  for (;; p += BLOCK_SIZE) {
    Block b = block_load(p);
    unsigned count =
        block_first_other(block_or(block_or(block_equal(b, ' '), block_equal(b, '\n')),
                                   block_or(block_equal(b, '\r'), block_equal(b, '\t'))));
    if (count < BLOCK_SIZE)
      return p + count;
  }
}

// Stays on the line.
static inline const char *skip_blanks(const char *p) {
  while (*p == ' ' || *p == '\t')
    p++;
  return p;
}

// Whether what comes next is something that can follow a value.
static inline bool at_value_end(const char *p) {
  char next = *skip_space(p);
  return next == ',' || is_closer(next) || next == END_OF_TEXT;
}

static inline const char *line_end(const char *p) {
  for (;; p += BLOCK_SIZE) {
    Block b = block_load(p);
    Block breaks = block_or(block_equal(b, '\n'), block_equal(b, '\r'));
    unsigned count = block_first(block_or(breaks, block_equal(b, END_OF_TEXT)));
    if (count < BLOCK_SIZE)
      return p + count;
  }
}

// Both need their padding.
static ALWAYS_INLINE bool same_start(const char *a, const char *b, size_t length) {
  for (size_t done = 0;; done += BLOCK_SIZE) {
    unsigned count = block_first_other(block_same(block_load(a + done), block_load(b + done)));
    if (done + count >= length)
      return true;
    if (count < BLOCK_SIZE)
      return false;
  }
}

static inline const char *text_end(const char *p) {
  while (*p != END_OF_TEXT)
    p++;
  return p;
}

static inline const char *name_parts_end(const char *p) {
  while (is_name_part(*p))
    p++;
  return p;
}

#endif
