// The scanner's helpers: they read a token's value into reader->run, or choose its kind from what
// surrounds it. Those that return a pointer give the token's end, or NULL if it is malformed.
#ifndef STEVE_SCANNER_ACTIONS_H
#define STEVE_SCANNER_ACTIONS_H

#include <math.h>

#include "parser.h"

static inline bool takes_shortcuts(const Reader *reader) {
#ifdef STEVE_OPTIONAL_SHORTCUTS
  return !reader->shortcuts_off;
#else
  return true;
#endif
}

// Only there does a comma part one value from the next.
static inline bool in_array(const Reader *reader) {
  return reader->level != reader->levels && reader->level->container != CONTAINER_OBJECT;
}

static inline const char *scalars(Reader *reader, const char *p) {
  return run_scalars(&reader->run, p, takes_shortcuts(reader) && in_array(reader));
}

static inline const char *rows(Reader *reader, const char *bracket) {
  return run_rows(&reader->run, (Span){bracket, bracket + 1}, in_array(reader));
}

// For a name, with or without dimensions, that ends at `end`.
static inline const char *braced_rows(Reader *reader, const char *start, const char *end) {
  end = skip_space(end);
  return *end == '{' ? run_rows(&reader->run, (Span){start, end + 1}, in_array(reader)) : NULL;
}

// Unless it may be the `{` of `{...ad infinitum...}`.
static inline const char *opening_brace_end(const char *p) {
  p = skip_space(p);
  return *p == '{' && *skip_space(p + 1) != '.' ? p + 1 : NULL;
}

// What follows the `=>` after the simple type that ends at `end`, if that type starts the reply.
static inline const char *after_reply_arrow(Reader *reader, const char *end) {
  end = skip_space(end);
  if (!takes_shortcuts(reader) || !STARTS_WITH(end, "=>") || reader->level != reader->levels ||
      reader->surely_steve)
    return NULL;
  reader->surely_steve = true;
  return skip_space(end + strlen("=>"));
}

// The `1` of `int => 1`.
static inline const char *number_or_string(Reader *reader, const char *p) {
  return *p == '"' || *p == '-' || is_digit(*p) ? scalars(reader, p) : NULL;
}

// The `int[] {1, 2}` of `int[] => int[] {1, 2}`.
static inline const char *rows_of_type(Reader *reader, Span type, const char *p) {
  size_t length = span_length(type);
  return same_start(p, type.start, length) ? braced_rows(reader, p, p + length) : NULL;
}

static inline const char *one_number(Reader *reader, const char *p) {
  return read_number(p, reader->run.items, &reader->run.numbers, true, false);
}

static inline const char *one_string(Reader *reader, const char *p) {
  return *p == '"' ? read_string(p, reader->run.items, &reader->run.strings, reader->run.steve)
                   : NULL;
}

static inline const char *bad_string_end(const Reader *reader, const char *quote) {
  return loosely_quoted_end(quote, reader->run.steve);
}

static inline const char *regex_end(Reader *reader, const char *p) {
  p = one_string(reader, p);
  return p && *p == 'r' ? p + 1 : NULL;
}

static inline int not_finite(Reader *reader, double number) {
  reader->run.items[0] = (Item){.kind = ITEM_NOT_FINITE, .number = number};
  reader->run.count = 1;
  return T_NUMBER;
}

// NaN, Infinity or -Infinity, as Python's json.dumps() writes them. Neither language has those.
static inline int spelled_number(Reader *reader, char first) {
  if (reader->options.dialect != DIALECT_AUTO && reader->mode != SCAN_TOKENS)
    return first == '-' ? T_UNKNOWN : T_WORD;
  return not_finite(reader, first == 'N' ? NAN : first == '-' ? -INFINITY : INFINITY);
}

static inline int keyword_kind(char first) {
  return first == 't' ? T_TRUE : first == 'f' ? T_FALSE : T_NULL;
}

// Keys and values each take room, in turn.
static inline bool at_key(const Reader *reader) {
  return reader->level->container == CONTAINER_OBJECT && reader->level->room % 2 == 0;
}

static inline bool at_bare_key(const Reader *reader) {
  return reader->options.dialect != DIALECT_JSON && at_key(reader);
}

// A run of members may hold empty arrays, so near the limit of nesting there is none.
static inline const char *members(Reader *reader, const char *lead) {
  return reader->level + 2 > reader->levels + MAX_DEPTH
             ? NULL
             : run_members(&reader->run, lead, *lead == '{' && in_array(reader));
}

static inline bool ends_in_key(const Reader *reader) { return reader->run.count % 2; }

static inline bool is_word(Span name, const char *word) {
  return span_length(name) == strlen(word) && memcmp(name.start, word, strlen(word)) == 0;
}

static inline bool is_python_constant(Span name) {
  return is_word(name, "True") || is_word(name, "False") || is_word(name, "None");
}

// A plain word can name a function. But on its own, or in what may be JSON or the output of Python,
// it is a mistake.
static inline int name_or_word(Reader *reader, Span name, char next) {
  if (next == '{' || next == '=' || next == '[' || next == '&')
    return T_NAME;
  if ((is_word(name, "NaN") || is_word(name, "Infinity")) &&
      reader->options.dialect == DIALECT_AUTO)
    return spelled_number(reader, *name.start);
  bool nested = reader->level != reader->levels;
  bool cannot_be_json = reader->saw_tuple || (reader->options.dialect == DIALECT_STEVE && nested);
  bool may_be_value = reader->surely_steve || (cannot_be_json && !is_python_constant(name));
  return may_be_value || memchr(name.start, '.', span_length(name)) ? T_NAME : T_WORD;
}

#endif
