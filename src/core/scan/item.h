// What scanning gives to a sink: scalars and keys, still as pieces of the text.
#ifndef STEVE_ITEM_H
#define STEVE_ITEM_H

#include "scan/text.h"

typedef enum {
  ITEM_NUMBER,
  ITEM_BIGINT,
  ITEM_NOT_FINITE,
  ITEM_STRING,
  ITEM_KEY,
  ITEM_TRUE,
  ITEM_FALSE,
  ITEM_NULL,
  ITEM_EMPTY_ARRAY, // only as the value of a member
} ItemKind;

// What stands between a string's bytes and its value. Most strings have none of these.
enum {
  TEXT_NON_ASCII = 1,
  TEXT_JSON_ESCAPES = 2,
  TEXT_STEVE_ESCAPES = 4,
  TEXT_UNESCAPED = 8,        // holds quotes, backslashes or control characters that mean themselves
  TEXT_ESCAPED_CONTROL = 16, // one of its JSON escapes is for a control character
  TEXT_ESCAPES = TEXT_JSON_ESCAPES | TEXT_STEVE_ESCAPES,
};

// A value that has no parts, or a key.
typedef struct {
  union {
    const char *text; // a string's contents or a number's digits, with TEXT_PADDING after them
    double number;    // instead, for NOT_FINITE, and for NUMBER if the sink has `wants_doubles`
  };
  uint32_t length;
  uint16_t kind;  // an ItemKind
  uint16_t flags; // TEXT_*
} Item;

static inline Span item_span(const Item *item) {
  return (Span){item->text, item->text + item->length};
}

// A short word of ours, with the padding that an Item's text needs.
enum { MAX_WORD_LENGTH = 15 };
typedef char Word[MAX_WORD_LENGTH + 1 + TEXT_PADDING];

static inline Span word_span(const Word word) { return (Span){word, word + strlen(word)}; }

// For ASCII with nothing to escape.
static inline Item plain_item(ItemKind kind, Span text) {
  return (Item){.text = text.start, .length = (uint32_t)span_length(text), .kind = kind};
}

#endif
