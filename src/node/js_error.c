#include "js_error.h"

#include "grammar.h"
#include "scan/unicode.h"

// Enough for the 20 UTF-16 units of Jison's excerpt, and to tell that there were more.
enum { EXCERPT_BYTES = 22 * MAX_BYTES_PER_UNIT };

static Span text_before(Span text, const char *at) {
  const char *start = at - text.start > EXCERPT_BYTES ? at - EXCERPT_BYTES : text.start;
  while (start < at && is_continuation(*start))
    start++;
  return (Span){start, at};
}

static Span text_after(Span text, const char *at) {
  const char *end = text.end - at > EXCERPT_BYTES ? at + EXCERPT_BYTES : text.end;
  while (end > at && is_continuation(*end))
    end--;
  return (Span){at, end};
}

static napi_value token_name(Js *js, const Failure *failure) {
  if (failure->reason != FAILURE_SYNTAX || parser_is_lexical(failure->token))
    return js_null(js);
  Span name = parser_symbol_name(failure->token);
  return js_ascii(js, name.start, span_length(name));
}

// Such as `'NUMBER' '['`. Several tokens can go by one name, which is listed once.
static napi_value expected_names(Js *js, const Failure *failure) {
  char names[MAX_SYMBOLS * (MAX_WORD_LENGTH + sizeof "'' ")] = "", *out = names;
  for (uint64_t rest = failure->expected_tokens; rest; rest &= rest - 1) {
    Span name = parser_symbol_name((int)trailing_zeros(rest));
    size_t length = span_length(name);
    out[0] = '\'';
    memcpy(out + 1, name.start, length);
    memcpy(out + 1 + length, "' ", sizeof "' ");
    if (strstr(names, out) == out)
      out += strlen(out);
  }
  return js_ascii(js, names, out > names ? (size_t)(out - names) - 1 : 0);
}

napi_value js_error(Js *js, const Input *input, const Failure *failure) {
  const char *name = failure_name(failure->reason), *at = failure->text.start;
  napi_value reason = js_ascii(js, name, strlen(name));
  napi_value allowed = js_number(js, (double)failure->allowed);
  if (!at)
    return JS_MAKE(js, error, reason, allowed);

  Position position = input_start(input);
  input_advance(input, &position, at);
  Span after = failure->reason == FAILURE_ENCODING ? (Span){at, at} : text_after(input->text, at);
  return JS_MAKE(js, error, reason, allowed, js_number(js, (double)failure->found),
                 js_number(js, (double)position.line), js_number(js, (double)position.column),
                 js_number(js, (double)position.offset), js_text(js, failure->text),
                 js_text(js, text_before(input->text, at)), js_text(js, after),
                 token_name(js, failure), expected_names(js, failure));
}
