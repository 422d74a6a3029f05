#include "scan/quoted.h"

#include "scan/unicode.h"

enum { UNICODE_ESCAPE_LENGTH = 6, DELETE = 0x7f };

// Quotes, backslashes, control characters and the end of the text.
static ALWAYS_INLINE Block block_stops(Block b) {
  Block control = block_except(block_below(b, ' '), block_non_ascii(b));
  return block_or(block_quote_or_backslash(b), block_or(control, block_equal(b, END_OF_TEXT)));
}

// Like skip_plain(), but passes over non-ASCII characters and notes that it did.
static ALWAYS_INLINE const char *skip_unescaped(const char *p, Item *item) {
  if (*p == '\\' || *p == '"') // escapes come in clusters
    return p;
  if ((uint8_t)*p < 0x80 && (uint8_t) * (p = skip_plain(p)) < 0x80)
    return p;
  item->flags |= TEXT_NON_ASCII;
  for (;; p += BLOCK_SIZE) {
    unsigned count = block_first(block_stops(block_load(p)));
    if (count < BLOCK_SIZE)
      return p + count;
  }
}

// The value of four hex digits, or a negative number.
static ALWAYS_INLINE int32_t read_hex_unit(const char *p) {
  // Plus one, so that the rest can be 0.
  static const uint8_t values[256] = {
      ['0'] = 1, 2,  3,  4,  5,  6,          7,  8,  9,  10, ['A'] = 11,
      12,        13, 14, 15, 16, ['a'] = 11, 12, 13, 14, 15, 16};
  int32_t unit = 0;
  for (int i = 0; i < 4; i++)
    unit |= (values[(uint8_t)p[i]] - 1) * (0x1000 >> 4 * i);
  return unit;
}

// clang-format off
#define SHORT_ESCAPES(X) \
  X('"', '"') X('\\', '\\') X('/', '/') \
  X('b', '\b') X('f', '\f') X('n', '\n') X('r', '\r') X('t', '\t')
// clang-format on

// The UTF-16 unit for the backslash at p and what follows it, or a negative number.
static ALWAYS_INLINE int32_t json_escape(const char *p) {
#define AS_MEANING(letter, meaning) [letter] = (meaning),
  static const char meanings[256] = {SHORT_ESCAPES(AS_MEANING)};
  char meaning = meanings[(uint8_t)p[1]];
  return meaning ? meaning : p[1] == 'u' ? read_hex_unit(p + 2) : -1;
}

// Steve does not escape backslashes, so only what its printer writes is an escape: a quote, one of
// four control characters by letter, or another by number.
static int32_t steve_escape(const char *p) {
  int32_t unit = json_escape(p);
  bool has_letter = unit == '\n' || unit == '\r' || unit == '\t' || unit == '\b';
  if (p[1] == 'u')
    return unit > 0 && (unit < ' ' || unit == DELETE) && !has_letter ? unit : -1;
  return has_letter || unit == '"' ? unit : -1;
}

static size_t escape_length(const char *p) { return p[1] == 'u' ? UNICODE_ESCAPE_LENGTH : 2; }

#define FLAGS_OF_ESCAPED(unit)                                                                     \
  (TEXT_JSON_ESCAPES | ((unit) < ' ' ? TEXT_ESCAPED_CONTROL : (unit) < 0x80 ? 0 : TEXT_NON_ASCII))

const char *finish_json_string(const char *p, Item *item) {
#define AS_FLAGS(letter, meaning) [letter] = FLAGS_OF_ESCAPED(meaning),
  static const uint8_t flags_by_letter[256] = {SHORT_ESCAPES(AS_FLAGS)};
  for (p = skip_unescaped(p, item); *p == '\\'; p = skip_unescaped(p, item)) {
    uint16_t flags = flags_by_letter[(uint8_t)p[1]];
    if (UNLIKELY(!flags)) {
      int32_t unit = p[1] == 'u' ? read_hex_unit(p + 2) : -1;
      if (unit < 0)
        return NULL;
      flags = FLAGS_OF_ESCAPED(unit);
      p += UNICODE_ESCAPE_LENGTH - 2;
    }
    item->flags |= flags;
    p += 2;
  }
  return *p == '"' ? p : NULL;
}

// C:\  \\host  .\  ..\ .
static bool starts_like_windows_path(const char *p) {
  if (STARTS_WITH(p, "\\\\"))
    return is_name_part(p[2]) || p[2] == '?' || is_non_ascii(p[2]);
  return (is_letter(*p) && STARTS_WITH(p + 1, ":\\")) || STARTS_WITH(p, ".\\") ||
         STARTS_WITH(p, "..\\");
}

bool has_backslash_quote(Span text) {
  for (const char *p = text.start; (p = memchr(p, '\\', (size_t)(text.end - p)));)
    if (*++p == '"')
      return true;
  return false;
}

// The next quote that follows a backslash must be in a string, and the end of the text outside of
// one. Each quote on the way there opens or closes a string, so their number decides. No two calls
// for different quotes pass the same text.
static bool closes_by_count(const char *quote) {
  bool in_string = false;
  for (const char *p = quote + 1; *p != END_OF_TEXT; p++) {
    if (*p != '"')
      continue;
    if (p[-1] == '\\')
      return in_string;
    bool is_character = p[-1] == '\'' && p[1] == '\'';
    in_string ^= !is_character;
  }
  return !in_string;
}

// A path holds no quote, so the first one closes it. If the value goes on, this was no path.
static const char *finish_path(const char *p, Item *item, bool count_quotes) {
  for (p = skip_unescaped(p, item); *p == '\\';)
    p = skip_unescaped(p + 1, item);
  if (*p != '"')
    return NULL;
  return p[-1] != '\\' || (count_quotes ? closes_by_count(p) : at_value_end(p + 1)) ? p : NULL;
}

static ALWAYS_INLINE const char *finish_escaped(const char *p, Item *item, bool count_quotes) {
  for (p = skip_unescaped(p, item); *p == '\\'; p = skip_unescaped(p, item)) {
    item->flags |= TEXT_STEVE_ESCAPES;
    p++;
    if (*p == '"' && !(count_quotes ? closes_by_count(p) : *skip_space(p + 1) == END_OF_TEXT))
      p++;
  }
  return *p == '"' ? p : NULL;
}

static NEVER_INLINE const char *finish_by_count(const char *p, Item *item) {
  return finish_escaped(p, item, true);
}

const char *finish_steve_string(const char *p, Item *item, const StringRules *rules) {
  const char *path_end =
      starts_like_windows_path(item->text) ? finish_path(p, item, rules->count_quotes) : NULL;
  if (path_end) {
    item->flags |= TEXT_UNESCAPED;
    return path_end;
  }
  return UNLIKELY(rules->count_quotes) ? finish_by_count(p, item) : finish_escaped(p, item, false);
}

void note_if_path(const char *text, StringRules *rules) {
  Item ignored = {0};
  if (!rules->misread_path && starts_like_windows_path(text) && finish_path(text, &ignored, false))
    rules->misread_path = text - 1;
}

const char *loosely_quoted_end(const char *quote, bool steve) {
  const char *p = quote + 1;
  while (*p != *quote && !is_line_end(*p))
    p += *p == '\\' && (p[1] == *quote || (p[1] == '\\' && !steve)) ? 2 : 1;
  return p + (*p == *quote);
}

Item literal_item(Span text) {
  Item item = plain_item(ITEM_STRING, text);
  for (const char *p = text.start; p < text.end; p++) {
    if ((uint8_t)*p >= 0x80)
      item.flags |= TEXT_NON_ASCII;
    else if (*p < ' ' || *p == '"' || *p == '\\')
      item.flags |= TEXT_UNESCAPED;
  }
  return item;
}

Item character_item(Span quoted) {
  static const Word nul = "";
  Span inside = {quoted.start + 1, quoted.end - 1};
  if (STARTS_WITH(inside.start, "^@"))
    return literal_item((Span){nul, nul + 1});
  if (*inside.start != '\\' || span_length(inside) == 1)
    return literal_item(inside);
  if (inside.start[1] == '\'')
    return literal_item((Span){inside.start + 1, inside.end});
  return (Item){{inside.start}, (uint32_t)span_length(inside), ITEM_STRING, TEXT_JSON_ESCAPES};
}

// Passes the backslash at *p and any escape that it starts, and returns the unit for them.
static ALWAYS_INLINE uint32_t take_escape(const char **p, const char *end, bool json) {
  int32_t unit = json ? json_escape(*p) : steve_escape(*p);
  if (!json && (unit < 0 || *p + 1 == end))
    return (uint8_t) * (*p)++;
  *p += escape_length(*p);
  return (uint32_t)unit;
}

char *unescape(char *out, const Item *item) {
  const char *p = item->text, *end = p + item->length;
  bool json = item->flags & TEXT_JSON_ESCAPES;
  while (p < end) {
    if (*p == '\\') {
      uint32_t unit = take_escape(&p, end, json);
      if (UNLIKELY(unit >= 0x80))
        out = utf8_put(out, unit);
      else
        *out++ = (char)unit;
      continue;
    }
    Block b = block_load(p);
    block_store(out, b);
    unsigned count = block_first(block_equal(b, '\\'));
    p += count;
    out += count;
  }
  return out - (p - end); // the last block may have run over
}

static const char *next_backslash(const char *p, const char *end) {
  for (unsigned count = BLOCK_SIZE; count == BLOCK_SIZE && p < end; p += count)
    count = block_first(block_equal(block_load(p), '\\'));
  return p < end ? p : end;
}

uint16_t *decode_units(uint16_t *out, const Item *item, const uint16_t *units) {
  const char *p = item->text, *end = p + item->length;
  bool escapes = item->flags & TEXT_ESCAPES, json = item->flags & TEXT_JSON_ESCAPES;
  while (p < end) {
    if (escapes && *p == '\\') {
      *out++ = (uint16_t)take_escape(&p, end, json);
      continue;
    }
    Span plain = {p, escapes ? next_backslash(p, end) : end};
    if (units) {
      memcpy(out, units + (p - item->text), span_length(plain) * sizeof *units);
      out += span_length(plain);
    } else {
      out = utf16_from_utf8(out, plain);
    }
    p = plain.end;
  }
  return out;
}
