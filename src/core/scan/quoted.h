// Strings and characters: where one ends, and what its escapes mean.
#ifndef STEVE_QUOTED_H
#define STEVE_QUOTED_H

#include "scan/item.h"

typedef struct {
  // Whether a quote after a backslash closes a string of Steve's is told by the quotes further on.
  bool count_quotes;
  // Set to the first JSON string that escapes a control character, and would be a path to Steve.
  const char *misread_path;
} StringRules;

// These two take over at `p`, the first byte that is not plain, and return the closing quote.
const char *finish_json_string(const char *p, Item *item);
const char *finish_steve_string(const char *p, Item *item, const StringRules *rules);

void note_if_path(const char *text, StringRules *rules);

static inline Block block_quote_or_backslash(Block b) {
  return block_or(block_equal(b, '"'), block_equal(b, '\\'));
}

// Finds the next quote, backslash, control character or byte that is not ASCII.
static ALWAYS_INLINE const char *skip_plain(const char *p) {
  for (;; p += BLOCK_SIZE) {
    Block b = block_load(p);
    unsigned count = block_first(block_or(block_quote_or_backslash(b), block_below(b, ' ')));
    if (count < BLOCK_SIZE)
      return p + count;
  }
}

// Reads the string that opens at `quote` into *item. Returns its end, or NULL if it is malformed.
static ALWAYS_INLINE const char *read_string(const char *quote, Item *item, StringRules *rules,
                                             bool steve) {
  const char *p = skip_plain(quote + 1);
  item->text = quote + 1;
  item->kind = ITEM_STRING;
  item->flags = 0;
  if (UNLIKELY(*p != '"')) {
    p = steve ? finish_steve_string(p, item, rules) : finish_json_string(p, item);
    if (!p)
      return NULL;
    // Every kind of path has a backslash second or third.
    if (!steve && item->flags & TEXT_ESCAPED_CONTROL &&
        UNLIKELY(quote[2] == '\\' || quote[3] == '\\'))
      note_if_path(quote + 1, rules);
  }
  item->length = (uint32_t)(p - (quote + 1));
  return p + 1;
}

// Only in such a text can `count_quotes` change anything.
bool has_backslash_quote(Span text);

// For a string that is malformed or in single quotes: the end of it, or else of its line.
const char *loosely_quoted_end(const char *quote, bool steve);

// A string whose value is exactly these bytes.
Item literal_item(Span text);

// The string that a character stands for, given with its quotes.
Item character_item(Span quoted);

// Writes the value of a string that has escapes, and returns its end. The value is never longer
// than the string, but `out` needs TEXT_PADDING to spare.
char *unescape(char *out, const Item *item);

// The same for any string, as UTF-16. `units` are those behind its stand-ins, or NULL if it is
// UTF-8.
uint16_t *decode_units(uint16_t *out, const Item *item, const uint16_t *units);

#endif
