#include "scan/run.h"

#include "base/bounds.h"

enum { MAX_VECTOR_WIDTH = 4 };

// `steve` and `convert` are constants in every caller: each pair compiles to a loop of its own.

// Before a bracket, Steve's word is the name of a type.
static ALWAYS_INLINE const char *read_keyword(const char *p, const char *word, ItemKind kind,
                                              Item *item, bool steve) {
  size_t length = strlen(word);
  item->kind = kind;
  item->length = 0;
  bool goes_on = is_name_part(p[length]) || (steve && p[length] == '[');
  return memcmp(p, word, length) == 0 && !goes_on ? p + length : NULL;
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
    p = read_string(p, item, &run->strings, steve);
    return steve && p && UNLIKELY(*p == 'r') ? NULL : p; // that is a regex
  }
  if (*p <= '9') {
    p = read_number(p, item, &run->numbers, steve, convert);
    return p && UNLIKELY(item->kind == ITEM_BIGINT) && !allow_big_integer(run, item) ? NULL : p;
  }
  switch (*p) {
    case 't': return read_keyword(p, "true", ITEM_TRUE, item, steve);
    case 'f': return read_keyword(p, "false", ITEM_FALSE, item, steve);
    case 'n': return read_keyword(p, steve ? "nil" : "null", ITEM_NULL, item, steve);
    case 'v': return steve ? read_keyword(p, "void", ITEM_NULL, item, steve) : NULL;
    default: return NULL;
  }
}

// What has been read of a run.
typedef struct {
  Item *next_item;
  const char *next_token; // NULL until there is an item
} Progress;

static ALWAYS_INLINE void read_scalars(Run *run, Progress *done, const char *p, const Item *full,
                                       bool steve, bool convert) {
  while (done->next_item < full && (p = read_scalar(run, p, done->next_item, steve, convert))) {
    done->next_item++;
    done->next_token = skip_space(p);
    if (*done->next_token != ',')
      break;
    p = skip_space(done->next_token + 1);
  }
}

// Reads numbers for as long as a comma comes right after each. Returns where more scalars may
// start, or NULL. The commas are found first, so the processor can work on several numbers at once.
static ALWAYS_INLINE const char *read_numbers(Run *run, Progress *done, const char *p,
                                              bool integers_only, bool steve, bool convert) {
  const Item *full = run->items + RUN_CAPACITY;
  for (const char *window = p; full - done->next_item >= WINDOW_SIZE / 2; window += WINDOW_SIZE) {
    uint64_t commas = window_find(window, ',');
    if (!commas)
      break;
    do {
      const char *comma = window + trailing_zeros(commas), *next = skip_space(comma + 1), *end;
      Item *item = done->next_item;
      if (integers_only)
        end = read_short_integer((Span){p, comma}, item, convert) ? comma : NULL;
      else if (read_short_decimal((Span){p, comma}, item, convert))
        end = comma;
      else
        end = read_number(p, item, &run->numbers, steve, convert);
      if (UNLIKELY(!end || item->kind != ITEM_NUMBER))
        return p;
      done->next_item++;
      if (UNLIKELY(end != comma)) {
        done->next_token = skip_space(end);
        return NULL;
      }
      done->next_token = comma;
      p = next;
    } while (commas &= commas - 1);
  }
  return p;
}

static ALWAYS_INLINE const char *read_values(Run *run, const char *p, bool many, bool steve,
                                             bool convert) {
  Progress done = {run->items, NULL};
  if (many && *p != '"') {
    p = read_numbers(run, &done, p, true, steve, convert);
    p = read_numbers(run, &done, p, false, steve, convert);
  }
  if (p)
    read_scalars(run, &done, p, run->items + (many ? RUN_CAPACITY : 1), steve, convert);
  run->count = (size_t)(done.next_item - run->items);
  return done.next_token;
}

// Each of these reads one more row from p, which is past its opener, and returns the next token.

// For numbers that fit one window, up to a comma after the closer: read_numbers() says why.
static ALWAYS_INLINE const char *read_number_row(Run *run, const char *p, char closer, bool steve,
                                                 bool convert) {
  const char *window = p;
  Item *item = run->items + run->count, *last = item + run->row_width - 1;
  for (uint64_t commas = window_find(window, ','); commas; commas &= commas - 1, item++) {
    const char *comma = window + trailing_zeros(commas), *next = skip_space(comma + 1);
    const char *end = comma - (item == last);
    if (!read_short_decimal((Span){p, end}, item, convert) &&
        UNLIKELY(read_number(p, item, &run->numbers, steve, convert) != end ||
                 item->kind != ITEM_NUMBER))
      break;
    if (item == last)
      return *end == closer ? comma : NULL;
    p = next;
  }
  return NULL;
}

static ALWAYS_INLINE const char *read_any_row(Run *run, const char *p, char closer, bool steve,
                                              bool convert) {
  Progress row = {run->items + run->count, NULL};
  const Item *full = row.next_item + run->row_width;
  read_scalars(run, &row, skip_space(p), full, steve, convert);
  return row.next_item == full && *row.next_token == closer ? skip_space(row.next_token + 1) : NULL;
}

// Given the token after the rows so far, adds those like them.
static ALWAYS_INLINE const char *read_more_rows(Run *run, Span opener, const char *next_token,
                                                bool numbers_only, bool steve, bool convert) {
  char closer = closer_of(opener.end[-1]);
  while (*next_token == ',' && run->count + run->row_width <= RUN_CAPACITY) {
    const char *p = skip_space(next_token + 1);
    if (*p != *opener.start ||
        (span_length(opener) > 1 && !same_start(p, opener.start, span_length(opener))))
      break;
    p += span_length(opener);
    p = numbers_only ? read_number_row(run, p, closer, steve, convert)
                     : read_any_row(run, p, closer, steve, convert);
    // What looks like a row may begin a type, as in `[void][] {}`.
    if (!p || (!numbers_only && UNLIKELY(*p != ',') && !is_closer(*p)))
      break;
    run->count += run->row_width;
    next_token = p;
  }
  return next_token;
}

static ALWAYS_INLINE const char *read_member_value(Run *run, const char *p, Item *item,
                                                   bool convert) {
  if (!STARTS_WITH(p, "[]"))
    return read_scalar(run, p, item, false, convert);
  *item = (Item){.kind = ITEM_EMPTY_ARRAY};
  return p + 2;
}

// `full` must be an even number of items away.
static ALWAYS_INLINE Progress read_members(Run *run, const char *p, Item *item, const Item *full,
                                           bool convert) {
  Progress done = {item, NULL};
  size_t history = run->keys.history;
  while ((p = read_key(p, item, run->keys.guesses, &history, &run->strings))) {
    done = (Progress){++item, p};
    if (!(p = read_member_value(run, p, item++, convert)))
      break;
    p = skip_space(p);
    if (*p == '}')
      done = (Progress){item, skip_space(p + 1)};
    if (*p != ',' || item == full)
      break;
  }
  run->keys.history = history;
  return done;
}

static ALWAYS_INLINE const char *read_objects(Run *run, const char *p, bool many, bool convert) {
  Progress done = {run->items, NULL};
  for (const Item *full = run->items + RUN_CAPACITY;;) {
    Progress row = read_members(run, p, done.next_item, full, convert);
    if (!done.next_token)
      run->row_width = (size_t)(row.next_item - run->items);
    else if (row.next_item != full)
      break;
    done = row;
    full = done.next_item + run->row_width;
    if (!many || !done.next_token || run->row_width % 2 || full > run->items + RUN_CAPACITY ||
        *done.next_token != ',' || *(p = skip_space(done.next_token + 1)) != '{')
      break;
  }
  run->count = (size_t)(done.next_item - run->items);
  return done.next_token;
}

#define CONVERTING_OR_NOT(read, ...)                                                               \
  (run->numbers.wants_doubles ? read(run, __VA_ARGS__, true) : read(run, __VA_ARGS__, false))

#define SPECIALIZED(read, ...)                                                                     \
  (run->steve ? CONVERTING_OR_NOT(read, __VA_ARGS__, true)                                         \
              : CONVERTING_OR_NOT(read, __VA_ARGS__, false))

const char *run_scalars(Run *run, const char *p, bool many) {
  return p == run->ready.start ? run->ready.end : SPECIALIZED(read_values, p, many);
}

static NEVER_INLINE const char *more_number_rows(Run *run, Span opener, const char *next_token) {
  return SPECIALIZED(read_more_rows, opener, next_token, true);
}

static NEVER_INLINE const char *more_rows(Run *run, Span opener, const char *next_token) {
  if (run->items[0].kind == ITEM_NUMBER && run->row_width <= MAX_VECTOR_WIDTH)
    next_token = more_number_rows(run, opener, next_token);
  return SPECIALIZED(read_more_rows, opener, next_token, false);
}

const char *run_rows(Run *run, Span opener, bool many) {
  const char *first = skip_space(opener.end);
  const char *next_token = *first == '{' || *first == '[' ? NULL : run_scalars(run, first, true);
  if (!next_token)
    return NULL;
  if (*next_token != closer_of(opener.end[-1])) {
    run->ready = (Span){first, next_token};
    return NULL;
  }
  run->row_width = run->count;
  next_token = skip_space(next_token + 1);
  return many && *next_token == ',' ? more_rows(run, opener, next_token) : next_token;
}

const char *run_members(Run *run, const char *lead, bool many) {
  return CONVERTING_OR_NOT(read_objects, lead, many);
}
