#include "context.h"
#include "format.h"
#include "js_text.h"
#include "lines.h"
#include "literals.h"
#include "tokenize.h"

static ReadOptions read_options(const Call *call) {
  return (ReadOptions){
      .dialect = (Dialect)(call->flags & FLAG_DIALECT),
      .partial = call->flags & FLAG_PARTIAL,
      .bigint = call->flags & FLAG_BIGINT,
  };
}

// The sink to read into: this one, behind the naming of fields if that was asked for. May be NULL.
static Sink *with_field_names(Call *call, Sink *sink) {
  Workspace *space = call->space;
  if (!(call->flags & FLAG_STRUCTS))
    return sink;
  bool ok = js_read_string(call->js, call->extra, &space->struct_table, false, &space->table_source,
                           call->failure) &&
            field_names_start(&space->field_names, space->struct_table.text, sink, call->failure);
  return ok ? &space->field_names.sink : NULL;
}

static bool read_into(Call *call, Sink *sink) {
  sink = with_field_names(call, sink);
  return sink &&
         reader_read(call->space->reader, call->space->input.text, read_options(call), sink);
}

static napi_value text_result(Call *call, Buffer *written) {
  if (!buffer_reserve(written, TEXT_PADDING))
    return NULL;
  Span text = {written->data, buffer_end(written)};
  napi_value bytes;
  if (call->flags & FLAG_BYTES_OUT)
    return js_checked(
        napi_create_buffer_copy(call->js->env, written->length, text.start, NULL, &bytes), &bytes);
  return js_text(call->js, text);
}

// Runs a reading into the value sink. The result is for the builder: see value_sink_finish().
static ALWAYS_INLINE napi_value build(Call *call, bool (*read)(Call *, ValueSink *)) {
  ValueSink *values = &call->context->values;
  Source *source = call->space->input.has_stand_ins ? &call->space->source : NULL;
  return value_sink_start(values, source) ? value_sink_finish(values, read(call, values)) : NULL;
}

static bool read_value(Call *call, ValueSink *values) { return read_into(call, &values->sink); }

static napi_value parse(Call *call) { return build(call, read_value); }

static napi_value validate(Call *call) {
  Sink nothing = null_sink();
  return read_into(call, &nothing) ? js_null(call->js) : NULL;
}

static napi_value to_json(Call *call) {
  JsonSink *out = &call->space->json;
  json_sink_start(out);
  if (!read_into(call, &out->sink))
    return NULL;
  json_sink_end_text(out, false);
  return text_result(call, &out->json);
}

// The operations on lines give [result, line breaks passed].

static bool read_lines(Call *call, ValueSink *values) {
  Sink *pair = &values->sink, *sink = with_field_names(call, pair);
  if (!sink || !pair->open(pair, CONTAINER_ARRAY, NULL) || !value_sink_open_texts(values))
    return false;
  Lines lines = {.rest = call->space->input.text};
  while (lines_next(&lines))
    if (!lines_read(&lines, call->space->reader, read_options(call), sink) ||
        !value_sink_end_text(values))
      return false;
  Item breaks = {.kind = ITEM_NUMBER, .number = (double)lines.breaks};
  return value_sink_close_texts(values) && pair->add(pair, &breaks, 1) &&
         pair->close(pair, CONTAINER_ARRAY);
}

static napi_value parse_lines(Call *call) { return build(call, read_lines); }

static napi_value lines_to_json(Call *call) {
  JsonSink *out = &call->space->json;
  Lines lines = {.rest = call->space->input.text};
  json_sink_start(out);
  Sink *sink = with_field_names(call, &out->sink);
  if (!sink)
    return NULL;
  while (lines_next(&lines)) {
    if (!lines_read(&lines, call->space->reader, read_options(call), sink))
      return NULL;
    json_sink_end_text(out, true);
  }
  return JS_MAKE(call->js, pair, text_result(call, &out->json),
                 js_number(call->js, (double)lines.breaks));
}

static bool read_tokens(Call *call, ValueSink *values) {
  return tokenize(call->space->reader, &call->space->input, read_options(call).dialect,
                  call->flags & FLAG_POSITIONS, &values->sink);
}

static napi_value list_tokens(Call *call) { return build(call, read_tokens); }

static bool read_type_steps(Call *call, ValueSink *values) {
  return reader_read_type(call->space->reader, call->space->input.text, &values->sink);
}

static napi_value read_type(Call *call) { return build(call, read_type_steps); }

static napi_value reformat(Call *call) {
  Indent indent = {.character = call->flags & FLAG_TABS ? '\t' : ' '};
  Buffer *out = &call->space->json.json;
  if (napi_get_value_uint32(call->js->env, call->extra, &indent.count) != napi_ok ||
      !format(call->space->reader, call->space->input.text, read_options(call).dialect, indent,
              out))
    return NULL;
  return text_result(call, out);
}

// The input is the separator.
static napi_value write_numbers(Call *call) {
  Buffer *out = &call->space->json.json;
  napi_typedarray_type type;
  size_t count;
  void *numbers;
  if (napi_get_typedarray_info(call->js->env, call->extra, &type, &count, &numbers, NULL, NULL) !=
          napi_ok ||
      type != napi_float64_array ||
      !join_numbers(out, numbers, count, call->space->input.text, call->flags & FLAG_WITH_POINT))
    return NULL;
  return text_result(call, out);
}

static napi_value count_specials(Call *call) {
  return js_number(call->js, (double)count_special(call->space->input.text));
}

#define OPERATIONS(X)                                                                              \
  X("parse", parse, MAY_HAVE_STAND_INS)                                                            \
  X("parseLines", parse_lines, MAY_HAVE_STAND_INS)                                                 \
  X("validate", validate, MAY_HAVE_STAND_INS)                                                      \
  X("toJSON", to_json, ONLY_UTF8)                                                                  \
  X("linesToJSON", lines_to_json, ONLY_UTF8)                                                       \
  X("tokenize", list_tokens, ONLY_UTF8)                                                            \
  X("readType", read_type, ONLY_UTF8)                                                              \
  X("format", reformat, ONLY_UTF8)                                                                 \
  X("joinNumbers", write_numbers, ONLY_UTF8)                                                       \
  X("countSpecial", count_specials, MAY_HAVE_STAND_INS)

#define AS_CALLBACK(name, operation, form)                                                         \
  static napi_value call_##operation(napi_env env, napi_callback_info info) {                      \
    return call_operation(env, info, operation, form);                                             \
  }
OPERATIONS(AS_CALLBACK)

#define AS_ENTRY(name, operation, form) {name, call_##operation},
const OperationEntry operation_entries[] = {OPERATIONS(AS_ENTRY){0}};
