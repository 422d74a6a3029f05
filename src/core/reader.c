#include "reader.h"

#include <stdlib.h>

#include "grammar.h"

Reader *reader_create(void) {
  Reader *reader = calloc(1, sizeof *reader);
  if (!reader)
    return NULL;
  reader->run.failure = &reader->failure;
  reader->scanner = scanner_create(reader);
  if (reader->scanner)
    return reader;
  free(reader);
  return NULL;
}

void reader_destroy(Reader *reader) {
  if (reader)
    scanner_destroy(reader->scanner);
  free(reader);
}

void reader_start_tokens(Reader *reader, Span text, bool as_steve) {
  reader->mode = SCAN_TOKENS;
  reader->run.steve = as_steve;
  reader->surely_steve = true; // so that every word is a NAME
  reader->run.numbers = (NumberRules){.bare_point = true};
  scanner_start(reader->scanner, text, SCAN_TOKENS);
}

static bool read_once(Reader *reader, Span text, ScanMode mode, bool count_quotes) {
  bool as_steve = mode != SCAN_JSON;
  reader->mode = mode;
  reader->failure.reason = FAILURE_NONE;
  reader->run.steve = as_steve;
  reader->surely_steve = reader->saw_tuple = false;
  reader->run.ready.start = NULL;
  reader->type_search = (TypeSearch){.searched_to = text.start};
  reader->run.numbers = (NumberRules){
      .bare_point = !as_steve && reader->options.dialect == DIALECT_AUTO,
      .big_integers = as_steve || reader->options.bigint,
      .wants_doubles = reader->sink->wants_doubles,
  };
  reader->run.strings = (StringRules){.count_quotes = count_quotes};
  reader->level = reader->levels;
  *reader->level = (Level){.room = 1, .container = CONTAINER_ARRAY};
  scanner_start(reader->scanner, text, mode);
  return parser_run(reader);
}

// An unclosed string says more than what counting makes of its contents.
static bool is_better_than_counted(const Failure *first, const Failure *counted) {
  bool unclosed = parser_is_lexical(first->token) && *first->text.start == '"';
  return counted->reason == FAILURE_SYNTAX &&
         (first->reason != FAILURE_SYNTAX || unclosed || first->text.start >= counted->text.start);
}

// Steve prints a backslash as it is, so `\"` may be a quote or the end of a string. A reply has one
// valid reading at most. The first try takes the likely one, and this finds any other.
static NEVER_INLINE bool retry_counting_quotes(Reader *reader, Span text) {
  Failure first = reader->failure;
  if (first.reason == FAILURE_NO_MEMORY || !has_backslash_quote(text))
    return false;
  reader->sink->restart(reader->sink);
  if (read_once(reader, text, SCAN_STEVE, true))
    return true;
  if (is_better_than_counted(&first, &reader->failure)) {
    reader->failure = first;
    reader->run.strings.count_quotes = false;
  }
  return false;
}

static inline bool read_as(Reader *reader, Span text, ScanMode mode) {
  return read_once(reader, text, mode, false) ||
         (mode == SCAN_STEVE && retry_counting_quotes(reader, text));
}

static bool is_also_a_reply(Reader *reader, Span text) {
  const char *p = text.start;
  while (*p == '[' || is_space(*p))
    p++;
  if (*p == '{') // as in most JSON
    return false;
  Sink *sink = reader->sink, nothing = null_sink();
  reader->sink = &nothing;
  bool valid = read_as(reader, text, SCAN_STEVE);
  reader->sink = sink;
  reader->run.steve = false;
  if (reader->failure.reason != FAILURE_NO_MEMORY)
    reader->failure.reason = FAILURE_NONE;
  return valid;
}

// JSON's reading has rounded an integer, or put a tab in "C:\temp". That is wrong for a reply.
static NEVER_INLINE bool reconsider_json(Reader *reader, Span text) {
  const char *path = reader->run.strings.misread_path;
  if (!is_also_a_reply(reader, text))
    return reader->failure.reason == FAILURE_NONE;
  if (path)
    return fail(&reader->failure, (Failure){.reason = FAILURE_AMBIGUOUS, .text = {path, path}});
  reader->sink->restart(reader->sink);
  reader->options.bigint = true;
  return read_as(reader, text, SCAN_JSON);
}

// Of two syntax errors, the one further on comes from the dialect that the text was meant to be in.
static void keep_better_error(Reader *reader, const Failure *first) {
  Failure *second = &reader->failure;
  if (first->text.start == second->text.start) {
    second->expected_tokens |= first->expected_tokens;
    if (!parser_is_lexical(second->token))
      return;
    second->token = first->token;
  } else if (first->text.start > second->text.start) {
    *second = *first;
  } else {
    return;
  }
  reader->run.steve = !reader->run.steve;
}

static bool read_either(Reader *reader, Span text) {
  // JSON wins where both fit. A text that starts otherwise fits both only as one word.
  const char *first = skip_space(text.start);
  bool like_json = *first == '{' || *first == '[' || *first == '"' || *first == '-' ||
                   is_digit(*first) || STARTS_WITH(first, "null");
  if (read_as(reader, text, like_json ? SCAN_JSON : SCAN_STEVE))
    return !UNLIKELY(reader->run.strings.misread_path || reader->run.numbers.rounded_integer) ||
           reconsider_json(reader, text);
  if (reader->failure.reason != FAILURE_SYNTAX)
    return false;

  Failure first_failure = reader->failure;
  reader->sink->restart(reader->sink);
  if (read_as(reader, text, like_json ? SCAN_STEVE : SCAN_JSON))
    return true;
  if (reader->failure.reason == FAILURE_SYNTAX)
    keep_better_error(reader, &first_failure);
  return false;
}

// The scanner may have read a whole run there; an error names just one token.
static void find_end_of_wrong_token(Reader *reader, Span text) {
  Failure *failure = &reader->failure;
  if (parser_is_lexical(failure->token))
    return;
  reader_start_tokens(reader, (Span){failure->text.start, text.end}, reader->run.steve);
  failure->text = next_token(reader).text;
}

bool reader_read(Reader *reader, Span text, ReadOptions options, Sink *sink) {
  reader->options = options;
  reader->sink = sink;
  ScanMode mode = options.dialect == DIALECT_STEVE ? SCAN_STEVE : SCAN_JSON;
  if (options.dialect == DIALECT_AUTO ? read_either(reader, text) : read_as(reader, text, mode))
    return true;
  if (reader->failure.reason == FAILURE_SYNTAX)
    find_end_of_wrong_token(reader, text);
  return false;
}

bool reader_read_type(Reader *reader, Span text, Sink *sink) {
  reader->options = (ReadOptions){.dialect = DIALECT_STEVE};
  reader->sink = sink;
  return (sink->open(sink, CONTAINER_ARRAY, NULL) && read_as(reader, text, SCAN_TYPE) &&
          sink->close(sink, CONTAINER_ARRAY)) ||
         fail_for_memory(&reader->failure);
}
