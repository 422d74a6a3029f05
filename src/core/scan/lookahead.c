#include "scan/lookahead.h"

#define AD_INFINITUM "...ad infinitum..."

static bool is_type_opener(char c) { return c == '(' || c == '['; }
static bool is_type_closer(char c) { return c == ')' || c == ']'; }
static bool is_dimension_part(char c) { return is_digit(c) || c == ',' || is_space(c); }

static bool is_type_part(char c) {
  return is_name_part(c) || is_dimension_part(c) || is_type_opener(c) || is_type_closer(c) ||
         c == ';' || c == '&';
}

// Steps back over `[]`, `[4,4]` and `&`, staying after `first`.
static const char *before_suffixes(const char *first, const char *end) {
  for (;;) {
    while (end > first && (is_space(end[-1]) || end[-1] == '&'))
      end--;
    if (end[-1] != ']')
      return end;
    const char *p = end - 1;
    while (is_dimension_part(p[-1]))
      p--;
    if (p[-1] != '[' || p - 1 == first)
      return end;
    end = p - 1;
  }
}

static const char *matching_opener(const char *first, const char *closer) {
  size_t depth = 0;
  for (const char *p = closer;; p--) {
    depth += is_type_closer(*p);
    if (is_type_opener(*p) && --depth == 0)
      return p;
    if (p == first)
      return NULL;
  }
}

// A type is always followed by `{`, `<` or `=>`, so a stretch of the characters that types use can
// hold one only at its very end. It is found from there, backwards.
static TypeSearch search_for_type(const char *first) {
  const char *end = first;
  while (is_type_part(*end))
    end++;
  TypeSearch search = {.searched_to = end};
  if (*end != '{' && *end != '<' && *end != '=')
    return search;
  const char *last = before_suffixes(first, end) - 1;
  if (is_type_closer(*last))
    search.type = (Span){matching_opener(first, last), end};
  return search;
}

bool opens_type(TypeSearch *search, const char *bracket) {
  if (bracket >= search->searched_to) {
    char next = *skip_space(bracket + 1);
    if (!is_word_start(next) && !is_type_opener(next) && next != ';')
      return false;
    *search = search_for_type(bracket);
  }
  return bracket == search->type.start;
}

const char *flat_array_type_end(const char *p) {
  if (STARTS_WITH(p, "(vector float[") && is_digit(p[14]) && p[15] == ']') {
    p += strlen("(vector float[3]");
  } else {
    do {
      const char *word = ++p;
      while (is_letter(*p))
        p++;
      if (p == word || STARTS_WITH(word, "vector"))
        return NULL;
    } while (*p == ',');
  }
  return STARTS_WITH(p, ")[]") ? p + strlen(")[]") : NULL;
}

const char *repeated_body_end(const char *opener) {
  const char *p = skip_space(opener + 1);
  if (!STARTS_WITH(p, AD_INFINITUM))
    return NULL;
  p = skip_space(p + strlen(AD_INFINITUM));
  return *p == closer_of(*opener) ? p + 1 : NULL;
}

// Passes a string, a character or else one byte. Returns NULL at the end of the line.
static const char *step(const char *p, StringRules *strings) {
  Item ignored;
  if (*p == '"')
    return read_string(p, &ignored, strings, true);
  if (*p == '\'' && !is_line_end(p[1])) {
    const char *quote = p + 2;
    while (is_non_ascii(p[1]) && is_non_ascii(*quote))
      quote++;
    if (*quote == '\'')
      return quote + 1 + (p[1] == '\\' && quote[1] == '\'');
  }
  return is_line_end(*p) ? NULL : p + 1;
}

// The text may hold a `>` of its own, as in `<#runtime.symbol >= 0x7f…>`.
const char *opaque_end(const char *p, StringRules *strings) {
  while (p && !(*p == '>' && p[1] != '>' && at_value_end(p + 1)))
    p = step(p, strings);
  return p ? p + 1 : NULL;
}

// Operators such as `<` appear in a body, so angle brackets count only around a constant vector.
static const char *expression_end(const char *p, StringRules *strings) {
  if (*p == '<') {
    while (p && *p != '>')
      p = step(p, strings);
    return p ? p + 1 : NULL;
  }
  const char *start = p;
  for (size_t depth = 0; p; p = step(p, strings)) {
    if (*p == '(' || *p == '[' || *p == '{')
      depth++;
    else if (depth == 0 && (is_space(*p) || at_value_end(p)))
      return p > start ? p : NULL;
    else if (is_closer(*p) && *p != '>' && --depth == 0 && *start == '(')
      return p + 1;
  }
  return NULL;
}

const char *lambda_end(const char *p, StringRules *strings) {
  p = expression_end(p, strings);
  p = p ? expression_end(skip_blanks(p), strings) : NULL;
  if (p && *skip_blanks(p) == '{') // a constant array or struct
    p = expression_end(skip_blanks(p), strings);
  return p && at_value_end(p) ? p : NULL;
}
