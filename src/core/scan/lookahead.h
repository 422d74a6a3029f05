// The places in Steve's language where a token's kind or end depends on text further on.
#ifndef STEVE_LOOKAHEAD_H
#define STEVE_LOOKAHEAD_H

#include "scan/quoted.h"

// The last stretch searched for a type, kept so that nested brackets do not search it again.
typedef struct {
  const char *searched_to;
  Span type; // NULLs if the stretch ends in none
} TypeSearch;

// `[int][] {…}` and `(int,string)[] {…}` begin like a list and a tuple. Given a `(` or `[`, tells
// whether a type starts there; search->type then has all of it.
bool opens_type(TypeSearch *search, const char *bracket);

// For a `(` that starts the commonest types that have one: `(string,int)[]`, `(vector float[3])[]`.
const char *flat_array_type_end(const char *p);

// The end of `{...ad infinitum...}` or `(...ad infinitum...)`, or NULL.
const char *repeated_body_end(const char *opener);

// Whether the `<` at p opens `<#type text>` or `<Event text>` rather than a vector or an array.
static inline bool opens_opaque(const char *p) {
  return p[1] == '#' ||
         (p[1] == 'E' && (STARTS_WITH(p, "<Event \"") || STARTS_WITH(p, "<Event nil")));
}

// The end of the opaque value at p, or NULL if its line ends first.
const char *opaque_end(const char *p, StringRules *strings);

// Given the `(` after a lambda's name: the end of its signature and body, or NULL if those do not
// end on this line, where a value may end.
const char *lambda_end(const char *p, StringRules *strings);

#endif
