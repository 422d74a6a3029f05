#include "properties.h"

#include "format.h"
#include "lines.h"
#include "parser.h"
#include "scan/unicode.h"
#include "sinks/field_names.h"
#include "sinks/json_sink.h"
#include "tokenize.h"
#include "trace_sink.h"

static const ReadOptions option_sets[] = {
    {.dialect = DIALECT_AUTO},
    {.dialect = DIALECT_JSON, .bigint = true},
    {.dialect = DIALECT_STEVE, .partial = true},
};

static Reader *shared_reader(void) {
  static Reader *reader;
  if (!reader)
    reader = reader_create();
  CHECK(reader);
  return reader;
}

// Each Input is new, so a sanitizer sees any read past its padding. False if it is not UTF-8.
static bool load(Input *input, const char *bytes, size_t length) {
  Failure failure = {0};
  *input = (Input){0};
  if (input_from_bytes(input, bytes, length, &failure))
    return true;
  CHECK(failure.reason == FAILURE_ENCODING);
  buffer_free(&input->bytes);
  return false;
}

static Input load_output(const Buffer *output) {
  Input input;
  CHECK(load(&input, output->data, output->length));
  return input;
}

static bool same_bytes(const Buffer *a, const Buffer *b) {
  return a->length == b->length && (!a->length || memcmp(a->data, b->data, a->length) == 0);
}

static Failure read_into(Span text, ReadOptions options, Sink *sink) {
  Reader *reader = shared_reader();
  bool ok = reader_read(reader, text, options, sink);
  CHECK(ok == (reader->failure.reason == FAILURE_NONE));
  return ok ? (Failure){0} : reader->failure;
}

static void check_same_value(Span a, ReadOptions a_options, Span b, ReadOptions b_options) {
  TraceSink first = trace_sink(), second = trace_sink();
  if (read_into(a, a_options, &first.sink).reason == FAILURE_NONE) {
    FailureReason reason = read_into(b, b_options, &second.sink).reason;
    // As JSON, a struct is two levels deep.
    CHECK(reason == FAILURE_DEPTH_LIMIT || (!reason && same_bytes(&first.trace, &second.trace)));
  }
  buffer_free(&first.trace);
  buffer_free(&second.trace);
}

static void for_each_option_set(const char *bytes, size_t length,
                                void (*check)(const Input *, ReadOptions)) {
  Input input;
  if (!load(&input, bytes, length))
    return;
  for (size_t i = 0; i < COUNT_OF(option_sets); i++)
    check(&input, option_sets[i]);
  CHECK(!length || memcmp(input.bytes.data, bytes, length) == 0);
  buffer_free(&input.bytes);
}

static void check_field_names(Span text, ReadOptions options, FailureReason without_names) {
  static const char table[32 + TEXT_PADDING] = "Shot\tname\tfps\trange\nA\tx\nB\n";
  FieldNames names = {0};
  JsonSink json = {0};
  json_sink_start(&json);
  CHECK(field_names_start(&names, (Span){table, table + strlen(table)}, &json.sink,
                          &shared_reader()->failure));
  FailureReason reason = read_into(text, options, &names.sink).reason;
  CHECK(reason == without_names || reason == FAILURE_FIELD_COUNT);
  if (!reason) {
    json_sink_end_text(&json, false);
    Input output = load_output(&json.json);
    Sink nothing = null_sink();
    CHECK(read_into(output.text, option_sets[1], &nothing).reason != FAILURE_SYNTAX);
    buffer_free(&output.bytes);
  }
  field_names_free(&names);
  json_sink_free(&json);
}

static void sinks_agree(const Input *input, ReadOptions options) {
  Sink nothing = null_sink();
  TraceSink trace = trace_sink();
  JsonSink json = {0};
  json_sink_start(&json);

  Failure expected = read_into(input->text, options, &nothing);
  Sink *others[] = {&trace.sink, &json.sink};
  for (size_t i = 0; i < COUNT_OF(others); i++) {
    Failure failure = read_into(input->text, options, others[i]);
    CHECK(failure.reason == expected.reason && failure.text.start == expected.text.start &&
          failure.expected_tokens == expected.expected_tokens);
  }
  if (expected.reason) {
    CHECK(expected.reason != FAILURE_NO_MEMORY && *failure_name(expected.reason));
    CHECK(input->text.start <= expected.text.start && expected.text.end <= input->text.end);
    CHECK(!is_continuation(*expected.text.start) && !is_continuation(*expected.text.end));
  }
  check_field_names(input->text, options, expected.reason);
  buffer_free(&trace.trace);
  json_sink_free(&json);
}

// The steps of any type make valid JSON.
static void check_as_type(const char *bytes, size_t length) {
  Input input;
  if (!load(&input, bytes, length))
    return;
  JsonSink json = {0};
  json_sink_start(&json);
  if (reader_read_type(shared_reader(), input.text, &json.sink)) {
    json_sink_end_text(&json, false);
    Input steps = load_output(&json.json);
    Sink nothing = null_sink();
    CHECK(read_into(steps.text, option_sets[1], &nothing).reason != FAILURE_SYNTAX);
    buffer_free(&steps.bytes);
  }
  json_sink_free(&json);
  buffer_free(&input.bytes);
}

void check_parse(const char *bytes, size_t length) {
  for_each_option_set(bytes, length, sinks_agree);
  check_as_type(bytes, length);
}

static bool same_text(Span a, Span b) {
  return span_length(a) == span_length(b) && memcmp(a.start, b.start, span_length(a)) == 0;
}

// What an error shows of a syntax failure. Several symbols can go by one name.
static bool same_tokens(const Failure *a, const Failure *b) {
  return same_text(parser_symbol_name(a->token), parser_symbol_name(b->token)) &&
         a->expected_tokens == b->expected_tokens;
}

// These are placed at the token that passed the limit, which a shortcut makes longer.
static bool is_placed_by_token(FailureReason reason) {
  return reason == FAILURE_DEPTH_LIMIT || reason == FAILURE_ITEM_LIMIT ||
         reason == FAILURE_MEMBER_LIMIT;
}

static void shortcuts_change_nothing(const Input *input, ReadOptions options) {
  TraceSink quick = trace_sink(), plain = trace_sink();
  Failure with = read_into(input->text, options, &quick.sink);
  shared_reader()->shortcuts_off = true;
  Failure without = read_into(input->text, options, &plain.sink);
  shared_reader()->shortcuts_off = false;

  CHECK(with.reason == without.reason);
  CHECK(with.reason || same_bytes(&quick.trace, &plain.trace));
  CHECK(is_placed_by_token(with.reason) ||
        (with.text.start == without.text.start && with.text.end == without.text.end));
  CHECK(with.reason != FAILURE_SYNTAX || same_tokens(&with, &without));
  buffer_free(&quick.trace);
  buffer_free(&plain.trace);
}

// What can be read with stand-ins has the same value without.
static void stand_ins_change_nothing(const Input *input, ReadOptions options) {
  uint16_t *units = calloc(span_length(input->text) + TEXT_PADDING, sizeof *units);
  CHECK(units);
  Input narrowed = {0};
  size_t count = (size_t)(utf16_from_utf8(units, input->text) - units);
  CHECK(input_add_stand_ins(&narrowed, units, count, &(Failure){0}));
  input_finish_units(&narrowed);
  CHECK(narrowed.has_stand_ins == !utf8_is_ascii(input->text));

  TraceSink with = trace_sink(), without = trace_sink();
  with.text = narrowed.text.start;
  with.units = units;
  if (read_into(narrowed.text, options, &with.sink).reason == FAILURE_NONE)
    CHECK(!read_into(input->text, options, &without.sink).reason &&
          same_bytes(&with.trace, &without.trace));
  buffer_free(&with.trace);
  buffer_free(&without.trace);
  buffer_free(&narrowed.bytes);
  free(units);
}

void check_shortcuts(const char *bytes, size_t length) {
  for_each_option_set(bytes, length, stand_ins_change_nothing);
  for_each_option_set(bytes, length, shortcuts_change_nothing);
}

static bool accepts(Span text, Dialect dialect) {
  Sink nothing = null_sink();
  return read_into(text, (ReadOptions){.dialect = dialect}, &nothing).reason == FAILURE_NONE;
}

static bool has_big_integer(Span text, Dialect dialect) {
  TraceSink trace = trace_sink();
  read_into(text, (ReadOptions){.dialect = dialect}, &trace.sink);
  buffer_free(&trace.trace);
  return trace.has_big_integer;
}

// Takes each byte for a step in writing a list of strings, as Steve would print it.
static void check_printed_strings(const char *bytes, size_t length) {
  static const char *const printed[] = {"\\", "\\\"",   ", ",           "]",
                                        "'",  "\", \"", "\", '\"', \"", "a"};
  static const char *const in_json[] = {
      "\\\\", "\\\"", ", ", "]", "'", "\", \"", "\", \"\\\"\", \"", "a"};
  const char *const *pieces[] = {printed, in_json};
  Input texts[2];
  for (size_t t = 0; t < COUNT_OF(texts); t++) {
    Buffer text = {0};
    CHECK(buffer_append(&text, "[\"", 2));
    for (size_t i = 0; i < length; i++) {
      const char *piece = pieces[t][(uint8_t)bytes[i] % COUNT_OF(printed)];
      CHECK(buffer_append(&text, piece, strlen(piece)));
    }
    CHECK(buffer_append(&text, "\"]", 2));
    texts[t] = load_output(&text);
    buffer_free(&text);
  }
  check_same_value(texts[1].text, (ReadOptions){.dialect = DIALECT_JSON}, texts[0].text,
                   (ReadOptions){.dialect = DIALECT_STEVE});
  buffer_free(&texts[0].bytes);
  buffer_free(&texts[1].bytes);
}

void check_dialects(const char *bytes, size_t length) {
  check_printed_strings(bytes, length);
  Input input;
  if (!load(&input, bytes, length))
    return;
  Span text = input.text;
  Sink nothing = null_sink();
  ReadOptions automatic = {0};
  if (read_into(text, automatic, &nothing).reason == FAILURE_AMBIGUOUS) {
    CHECK(memchr(text.start, '\\', span_length(text)));
    CHECK(accepts(text, DIALECT_STEVE) || !accepts(text, DIALECT_JSON));
  } else if (accepts(text, DIALECT_JSON)) {
    check_same_value(text, (ReadOptions){.dialect = DIALECT_JSON}, text, automatic);
    CHECK(has_big_integer(text, DIALECT_AUTO) ==
          (accepts(text, DIALECT_STEVE) && has_big_integer(text, DIALECT_STEVE)));
  }
  buffer_free(&input.bytes);
}

static void check_written_json(Span text, ReadOptions options, const JsonSink *json, size_t start) {
  Input original, output;
  CHECK(load(&original, text.start, span_length(text)));
  CHECK(load(&output, json->json.data + start, json->json.length - start));
  check_same_value(original.text, options, output.text, (ReadOptions){.dialect = DIALECT_JSON});
  buffer_free(&original.bytes);
  buffer_free(&output.bytes);
}

static void json_has_the_value(const Input *input, ReadOptions options) {
  JsonSink json = {0};
  json_sink_start(&json);
  if (read_into(input->text, options, &json.sink).reason == FAILURE_NONE) {
    json_sink_end_text(&json, false);
    check_written_json(input->text, options, &json, 0);
  }

  json_sink_start(&json);
  for (Lines lines = {.rest = input->text}; lines_next(&lines);) {
    const char *line = lines.rest.start;
    size_t start = json.json.length;
    if (!lines_read(&lines, shared_reader(), options, &json.sink))
      break;
    json_sink_end_text(&json, true);
    check_written_json((Span){line, lines.rest.start}, options, &json, start);
  }
  json_sink_recycle(&json);
  json_sink_free(&json);
}

void check_json(const char *bytes, size_t length) {
  for_each_option_set(bytes, length, json_has_the_value);
}

static void tokens_cover_the_text(const Input *input, ReadOptions options) {
  Reader *reader = shared_reader();
  tokens_start(reader, input->text, options.dialect);
  for (const char *covered = input->text.start;;) {
    Token token = next_token(reader);
    CHECK(token.text.start == skip_space(covered) && !is_continuation(*token.text.start));
    if (token.kind == T_END) {
      CHECK(token.text.start == input->text.end);
      break;
    }
    CHECK(token.text.start < token.text.end && token.text.end <= input->text.end);
    covered = token.text.end;
  }

  for (int positions = 0; positions <= 1; positions++) {
    TraceSink trace = trace_sink();
    CHECK(tokenize(reader, input, options.dialect, positions, &trace.sink));
    buffer_free(&trace.trace);
  }
}

void check_tokenize(const char *bytes, size_t length) {
  for_each_option_set(bytes, length, tokens_cover_the_text);
}

static Buffer formatted(Span text, Dialect dialect) {
  Buffer out = {0};
  CHECK(format(shared_reader(), text, dialect, (Indent){' ', 2}, &out));
  return out;
}

static void formatting_keeps_the_text(const Input *input, ReadOptions options) {
  Buffer once = formatted(input->text, options.dialect);
  Input again = load_output(&once);
  const char *a = skip_space(input->text.start), *b = again.bytes.data;
  for (; *a != END_OF_TEXT || *b != END_OF_TEXT; a = skip_space(a + 1), b = skip_space(b + 1))
    CHECK(*a == *b);

  // The whole output, even if it starts with what was a second byte order mark.
  Span output = {again.bytes.data, again.text.end};
  Buffer twice = formatted(output, options.dialect);
  CHECK(same_bytes(&once, &twice));
  check_same_value(input->text, options, output, options);
  buffer_free(&once);
  buffer_free(&twice);
  buffer_free(&again.bytes);
}

void check_format(const char *bytes, size_t length) {
  for_each_option_set(bytes, length, formatting_keeps_the_text);
}

void append_repeated(Buffer *text, const char *piece, size_t times) {
  size_t start = text->length, size = times * strlen(piece);
  CHECK(buffer_reserve(text, size) && (!times || buffer_append(text, piece, strlen(piece))));
  for (size_t done; (done = text->length - start) < size;)
    CHECK(buffer_append(text, text->data + start, done < size - done ? done : size - done));
}
