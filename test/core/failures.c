#include "failures.h"

#include "format.h"
#include "literals.h"
#include "properties.h"
#include "sinks/field_names.h"
#include "sinks/json_sink.h"
#include "tokenize.h"

static long calls_left;

static bool may_go_on(void) { return calls_left-- != 0; }
static bool try_open(Sink *sink, Container container, const Item *name) { return may_go_on(); }
static bool try_add(Sink *sink, const Item *items, size_t count) { return may_go_on(); }
static bool try_close(Sink *sink, Container container) { return may_go_on(); }

typedef bool Reading(Reader *reader, const Input *input, Sink *sink);

static bool as_value(Reader *reader, const Input *input, Sink *sink) {
  return reader_read(reader, input->text, (ReadOptions){.partial = true}, sink);
}

static bool as_tokens(Reader *reader, const Input *input, Sink *sink) {
  return tokenize(reader, input, DIALECT_AUTO, true, sink);
}

static bool as_type(Reader *reader, const Input *input, Sink *sink) {
  reader->failure.reason = FAILURE_NONE;
  return reader_read_type(reader, input->text, sink);
}

static void refuse_each_call(const char *text, Reading *read) {
  Reader *reader = reader_create();
  Sink sink = {try_open, try_add, try_close, sink_add_rows_singly, null_sink().restart, false};
  Input input = {0};
  CHECK(reader && input_from_bytes(&input, text, strlen(text), &reader->failure));
  bool ok = false;
  for (long allowed = 0; !ok; allowed++) {
    calls_left = allowed;
    ok = read(reader, &input, &sink);
    CHECK(ok ? calls_left == 0 : calls_left == -1 && reader->failure.reason == FAILURE_NO_MEMORY);
  }
  buffer_free(&input.bytes);
  reader_destroy(reader);
}

void test_reading_stops_when_the_sink_refuses(void) {
  static const char *const texts[] = {
      "(a.b, \"x\"r, <#a b>, A {<1>, <2>}, int[] {}, 'c', ...ad infinitum...)",
      "{a: [], \"b\": [[1], [2]], \"c\": 1}",
      "(1, \"a\\\", 2)",
  };
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    refuse_each_call(texts[i], as_value);
    refuse_each_call(texts[i], as_tokens);
  }
  refuse_each_call("(int&;[vector float[2]],a[])", as_type);
}

// The Makefile links with --wrap, which sends the core's allocations through these.
static long allocations_left = -1;

static bool may_allocate(void) { return allocations_left < 0 || allocations_left-- > 0; }

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) { return may_allocate() ? __real_malloc(size) : NULL; }
void *__wrap_calloc(size_t count, size_t size) {
  return may_allocate() ? __real_calloc(count, size) : NULL;
}
void *__wrap_realloc(void *old, size_t size) {
  return may_allocate() ? __real_realloc(old, size) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// Reads with everything that allocates. The result is all that was written.
static bool read_with_everything(const Buffer *text, JsonSink *json, Buffer *pretty) {
  static const char table[16 + TEXT_PADDING] = "A\tx\ty\nB\tz\n";
  Input input = {0};
  FieldNames names = {0};
  Reader *reader = reader_create();
  json_sink_start(json);
  bool ok = reader && input_from_bytes(&input, text->data, text->length, &reader->failure) &&
            field_names_start(&names, (Span){table, table + strlen(table)}, &json->sink,
                              &reader->failure) &&
            reader_read(reader, input.text, (ReadOptions){0}, &names.sink) &&
            format(reader, input.text, DIALECT_STEVE, (Indent){'\t', 1}, pretty) &&
            tokenize(reader, &input, DIALECT_STEVE, false, &json->sink);
  CHECK(ok || !reader || reader->failure.reason == FAILURE_NO_MEMORY);
  reader_destroy(reader);
  field_names_free(&names);
  buffer_free(&input.bytes);
  return ok;
}

// Each of these does one job that allocates, and writes to `out` or records a failure.
typedef bool Job(Reader *reader, Span text, Buffer *out);

static bool write_json(Reader *reader, Span text, Buffer *out) {
  JsonSink json = {0};
  json_sink_start(&json);
  bool ok = reader_read(reader, text, (ReadOptions){0}, &json.sink);
  *out = json.json;
  buffer_free(&json.unescaped);
  return ok;
}

static bool write_formatted(Reader *reader, Span text, Buffer *out) {
  return format(reader, text, DIALECT_AUTO, (Indent){' ', 2}, out);
}

static bool write_numbers(Reader *reader, Span separator, Buffer *out) {
  static const double numbers[] = {1.5, 2.2250738585072014e-308, -3};
  return join_numbers(out, numbers, COUNT_OF(numbers), separator, true) ||
         fail_for_memory(&reader->failure);
}

static void fail_each_allocation(Job *job, const char *start, const char *piece, size_t times,
                                 const char *end) {
  Buffer text = {0}, expected = {0};
  append_repeated(&text, start, 1);
  append_repeated(&text, piece, times);
  append_repeated(&text, end, 1);
  Input input = {0};
  Reader *reader = reader_create();
  CHECK(reader && input_from_bytes(&input, text.data, text.length, &reader->failure));
  CHECK(job(reader, input.text, &expected));
  bool ok = false;
  for (long allowed = 0; !ok; allowed++) {
    Buffer out = {0};
    reader->failure.reason = FAILURE_NONE;
    allocations_left = allowed;
    ok = job(reader, input.text, &out);
    allocations_left = -1;
    CHECK(ok ? out.length == expected.length && memcmp(out.data, expected.data, out.length) == 0
             : reader->failure.reason == FAILURE_NO_MEMORY);
    buffer_free(&out);
  }
  reader_destroy(reader);
  buffer_free(&input.bytes);
  buffer_free(&expected);
  buffer_free(&text);
}

static void test_single_jobs(void) {
  for (size_t times = 30; times < 60; times++)
    fail_each_allocation(write_json, "\"C:", "\\\\\\dddd", times, "\"r");
  fail_each_allocation(write_formatted, "", "[1 ", 1, "");
  fail_each_allocation(write_numbers, "", ",", 100, "");

  // Bison's stack is allocated once it is deep, also while a text is tried as a reply.
  Buffer closers = {0};
  append_repeated(&closers, "\"C:\\temp\", {}", 1);
  append_repeated(&closers, "]", 150);
  CHECK(buffer_append(&closers, "", 1));
  fail_each_allocation(write_json, "", "[1, ", 150, closers.data);
  buffer_free(&closers);
}

// Padding shifts which write is the one that has to grow a buffer.
void test_each_allocation_can_fail(void) {
  test_single_jobs();
  for (size_t padding = 0; padding < 40; padding++) {
    Buffer text = {0};
    append_repeated(&text, "(1, ", padding);
    append_repeated(&text, "A {\"a\\n\\d\\u0001\\t\\t\\t\", C {<1, 2>, (B {inf.0}, ", 70);
    append_repeated(&text, "\"x\"r, <#a b>, f.g", 1);
    append_repeated(&text, ")}}", 70);
    append_repeated(&text, ")", padding);

    JsonSink expected = {0};
    Buffer expected_pretty = {0};
    CHECK(read_with_everything(&text, &expected, &expected_pretty));
    long allowed = 0;
    for (bool ok = false; !ok; allowed++) {
      JsonSink json = {0};
      Buffer pretty = {0};
      allocations_left = allowed;
      ok = read_with_everything(&text, &json, &pretty);
      allocations_left = -1;
      CHECK(!ok ||
            (json.json.length == expected.json.length && pretty.length == expected_pretty.length));
      json_sink_free(&json);
      buffer_free(&pretty);
    }
    CHECK(allowed > 10);
    json_sink_free(&expected);
    buffer_free(&expected_pretty);
    buffer_free(&text);
  }
}
