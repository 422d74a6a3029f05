#include "context.h"
#include "format.h"
#include "js_input.h"
#include "lines.h"
#include "scan/unicode.h"
#include "tokenize.h"

// V8's longest string.
enum { MAX_STRING_UNITS = (1 << 29) - 24 };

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
  bool ok = js_read_string(call->js, call->extra, &space->struct_table, call->failure) &&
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
  if (written->length <= MAX_STRING_UNITS || utf8_count_units(text) <= MAX_STRING_UNITS)
    return js_text(call->js, text);
  fail(call->failure, (Failure){.reason = FAILURE_RESULT_LIMIT, .allowed = MAX_TEXT_BYTES});
  return NULL;
}

static napi_value parse(Call *call) {
  ValueSink *values = &call->space->values;
  bool ok = value_sink_start(values, call->js, call->context->to_double) &&
            read_into(call, &values->sink);
  return value_sink_finish(values, ok);
}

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
static napi_value lines_result(Call *call, napi_value result, const Lines *lines) {
  return JS_MAKE(call->js, array, result, js_number(call->js, (double)lines->breaks));
}

static napi_value parse_lines(Call *call) {
  ValueSink *values = &call->space->values;
  Lines lines = {.rest = call->space->input.text};
  bool ok = value_sink_start(values, call->js, call->context->to_double);
  Sink *sink = ok ? with_field_names(call, &values->sink) : NULL;
  for (ok = sink; ok && lines_next(&lines);)
    ok = lines_read(&lines, call->space->reader, read_options(call), sink) &&
         value_sink_end_text(values);
  ok = ok && value_sink_gather_texts(values);
  return lines_result(call, value_sink_finish(values, ok), &lines);
}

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
  return lines_result(call, text_result(call, &out->json), &lines);
}

static napi_value list_tokens(Call *call) {
  ValueSink *values = &call->space->values;
  bool ok = value_sink_start(values, call->js, call->context->to_double) &&
            tokenize(call->space->reader, &call->space->input, read_options(call).dialect,
                     call->flags & FLAG_POSITIONS, &values->sink);
  return value_sink_finish(values, ok);
}

static napi_value read_type(Call *call) {
  ValueSink *values = &call->space->values;
  bool ok = value_sink_start(values, call->js, call->context->to_double) &&
            reader_read_type(call->space->reader, call->space->input.text, &values->sink);
  return value_sink_finish(values, ok);
}

static napi_value reformat(Call *call) {
  Indent indent = {.character = call->flags & FLAG_TABS ? '\t' : ' '};
  Buffer *out = &call->space->json.json;
  if (napi_get_value_uint32(call->js->env, call->extra, &indent.count) != napi_ok ||
      !format(call->space->reader, call->space->input.text, read_options(call).dialect, indent,
              out))
    return NULL;
  return text_result(call, out);
}

#define EXPORT(name, operation)                                                                    \
  napi_value name(napi_env env, napi_callback_info info) {                                         \
    return call_operation(env, info, operation);                                                   \
  }

EXPORT(operation_parse, parse)
EXPORT(operation_parse_lines, parse_lines)
EXPORT(operation_validate, validate)
EXPORT(operation_to_json, to_json)
EXPORT(operation_lines_to_json, lines_to_json)
EXPORT(operation_tokenize, list_tokens)
EXPORT(operation_read_type, read_type)
EXPORT(operation_format, reformat)
