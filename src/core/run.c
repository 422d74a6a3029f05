#include "run.h"

#include "bounds.h"
#include "quoted.h"

// `steve` and `convert` are constants in every caller: each pair compiles to a loop of its own.

static ALWAYS_INLINE const char *read_keyword(const char *p, const char *word, ItemKind kind,
                                              Item *item) {
  size_t length = strlen(word);
  item->kind = kind;
  item->length = 0;
  return memcmp(p, word, length) == 0 && !is_name_part(p[length]) ? p + length : NULL;
}

static bool allow_big_integer(Run *run, const Item *item) {
  return item->length - (*item->text == '-') <= MAX_BIGINT_DIGITS ||
         fail(run->failure, (Failure){.reason = FAILURE_DIGIT_LIMIT,
                                      .text = item_span(item),
                                      .allowed = MAX_BIGINT_DIGITS});
}

static ALWAYS_INLINE const char *read_scalar(Run *run, const char *p, Item *item, bool steve,
                                             bool convert) {
  if (*p == '"') {
    p = read_string(p, item, steve);
    return steve && p && UNLIKELY(*p == 'r') ? NULL : p; // that is a regex
  }
  if (*p <= '9') {
    p = read_number(p, item, &run->rules, steve, convert);
    return p && UNLIKELY(item->kind == ITEM_BIGINT) && !allow_big_integer(run, item) ? NULL : p;
  }
  switch (*p) {
    case 't': return read_keyword(p, "true", ITEM_TRUE, item);
    case 'f': return read_keyword(p, "false", ITEM_FALSE, item);
    case 'n': return read_keyword(p, steve ? "nil" : "null", ITEM_NULL, item);
    case 'v': return steve ? read_keyword(p, "void", ITEM_NULL, item) : NULL;
    default: return NULL;
  }
}

static ALWAYS_INLINE const char *read_scalars(Run *run, const char *p, size_t most, bool steve,
                                              bool convert) {
  Item *item = run->items, *full = item + most;
  const char *next_token = NULL;
  while ((p = read_scalar(run, p, item, steve, convert))) {
    next_token = skip_space(p);
    if (++item == full || *next_token != ',')
      break;
    p = skip_space(next_token + 1);
  }
  run->count = (size_t)(item - run->items);
  return next_token;
}

static ALWAYS_INLINE const char *read_members(Run *run, const char *p, bool convert) {
  Item *item = run->items, *full = item + RUN_CAPACITY;
  const char *next_token = NULL;
  while (*p == '"' && (p = read_string(p, item, false))) {
    p = skip_space(p);
    if (UNLIKELY(*p != ':')) {
      if (item == run->items) {
        next_token = p;
        item++;
      }
      break;
    }
    (item++)->kind = ITEM_KEY;
    next_token = skip_space(p + 1);
    p = read_scalar(run, next_token, item, false, convert);
    if (!p)
      break;
    next_token = skip_space(p);
    if (++item == full || *next_token != ',')
      break;
    p = skip_space(next_token + 1);
  }
  run->count = (size_t)(item - run->items);
  return next_token;
}

const char *run_json_scalars(Run *run, const char *p, size_t most) {
  return run->rules.to_double ? read_scalars(run, p, most, false, true)
                              : read_scalars(run, p, most, false, false);
}

const char *run_steve_scalars(Run *run, const char *p, size_t most) {
  return run->rules.to_double ? read_scalars(run, p, most, true, true)
                              : read_scalars(run, p, most, true, false);
}

const char *run_members(Run *run, const char *p) {
  return run->rules.to_double ? read_members(run, p, true) : read_members(run, p, false);
}
