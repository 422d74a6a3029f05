// The core's tests, which need no Node. The arguments are files of text to check.
#include <locale.h>

#include "format.h"
#include "properties.h"
#include "scan/unicode.h"
#include "sinks/field_names.h"
#include "sinks/json_sink.h"
#include "tokenize.h"

enum { MAX_FILE_BYTES = 1 << 16, MAX_PREFIXES = 200, RANDOM_CASES = 20000 };

static Property *const properties[] = {check_parse, check_shortcuts, check_dialects,
                                       check_json,  check_tokenize,  check_format};

static void check_properties(const char *bytes, size_t length) {
  for (size_t i = 0; i < COUNT_OF(properties); i++)
    properties[i](bytes, length);
}

static void test_file_and_its_prefixes(const char *path) {
  static char bytes[MAX_FILE_BYTES];
  FILE *file = fopen(path, "rb");
  CHECK(file);
  size_t length = fread(bytes, 1, sizeof bytes, file);
  CHECK(fclose(file) == 0);
  check_properties(bytes, length);
  for (size_t prefix = 0; prefix < length && prefix < MAX_PREFIXES; prefix++)
    check_properties(bytes, prefix);
}

static uint64_t random_bits(void) {
  static uint64_t state = 0x2545f4914f6cdd1d;
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return state;
}

static double read_double(const char *literal) {
  char text[2048 + TEXT_PADDING];
  memset(text, END_OF_TEXT, sizeof text);
  memcpy(text, literal, strlen(literal)); // NOLINT(bugprone-not-null-terminated-result)
  Item item;
  NumberRules rules = {.to_double = decimal_to_double};
  CHECK(read_number(text, &item, &rules, false, true) == text + strlen(literal));
  return item.number;
}

// Written without a decimal point, a number means the same to strtod() in every locale.
static void test_numbers_round_correctly(void) {
  for (int i = 0; i < RANDOM_CASES; i++) {
    unsigned long long whole = random_bits() >> (random_bits() % 64);
    unsigned fraction = (unsigned)(random_bits() % 1000000);
    int exponent = (int)(random_bits() % (i % 2 ? 40 : 700)) - (i % 2 ? 20 : 350);
    char with_point[64], without[64];
    (void)snprintf(with_point, sizeof with_point, "%llu.%06ue%d", whole, fraction, exponent);
    (void)snprintf(without, sizeof without, "%llu%06ue%d", whole, fraction, exponent - 6);
    CHECK(read_double(with_point) == strtod(without, NULL));
  }

  // Halfway between two doubles, until a digit a thousand places on says otherwise.
  char halfway[1100];
  (void)snprintf(halfway, sizeof halfway, "9007199254740993.%01000d", 0);
  CHECK(read_double(halfway) == 9007199254740992.0);
  (void)snprintf(halfway, sizeof halfway, "9007199254740993.%01000d", 1);
  CHECK(read_double(halfway) == 9007199254740994.0);
  CHECK(read_double("1e-99999999999999999999") == 0);
}

static void test_utf16_survives(void) {
  static const uint16_t samples[] = {'a', '"', 0x7f, 0x80, 0x7ff, 0x800, 0xd83d, 0xde00, 0xfffd};
  for (int i = 0; i < RANDOM_CASES; i++) {
    uint16_t units[64 + TEXT_PADDING] = {0}, back[64 + TEXT_PADDING];
    size_t count = random_bits() % 64;
    for (size_t j = 0; j < count; j++)
      units[j] = random_bits() % 4 ? 'x' : samples[random_bits() % COUNT_OF(samples)];

    Input input = {0};
    CHECK(input_add_units(&input, units, count, &(Failure){0}));
    input_finish_units(&input);
    CHECK(utf16_from_utf8(back, input.text) == back + count);
    CHECK(memcmp(units, back, count * sizeof *units) == 0);
    Position position = input_start(&input);
    input_advance(&input, &position, input.text.end);
    CHECK(position.offset == count && position.column == count + 1);
    buffer_free(&input.bytes);
  }
}

static void test_bad_utf8_is_found(void) {
  static const char *const bad[] = {
      "\x80",
      "\xc0\x80",
      "\xc2 ",
      "\xe0\x9f\xbf",
      "\xed\xa0\x80",
      "\xe1\x80 ",
      "\xf0\x8f\xbf\xbf",
      "\xf4\x90\x80\x80",
      "\xf5\x80\x80\x80",
      "\xf1\x80\x80 ",
  };
  for (size_t i = 0; i < COUNT_OF(bad); i++) {
    Input input = {0};
    Failure failure = {0};
    CHECK(!input_from_bytes(&input, bad[i], strlen(bad[i]), &failure));
    CHECK(failure.reason == FAILURE_ENCODING && failure.text.start == input.text.start);
    buffer_free(&input.bytes);
  }
}

static void append_repeated(Buffer *text, const char *piece, size_t times) {
  size_t start = text->length, size = times * strlen(piece);
  CHECK(buffer_reserve(text, size) && (!times || buffer_append(text, piece, strlen(piece))));
  for (size_t done; (done = text->length - start) < size;)
    CHECK(buffer_append(text, text->data + start, done < size - done ? done : size - done));
}

static FailureReason verdict(const char *start, const char *piece, size_t times, const char *end) {
  Buffer text = {0};
  append_repeated(&text, start, 1);
  append_repeated(&text, piece, times);
  append_repeated(&text, end, 1);
  if (text.length < MAX_FILE_BYTES)
    check_properties(text.data, text.length);

  Input input = {0};
  Reader *reader = reader_create();
  Sink nothing = null_sink();
  CHECK(reader && input_from_bytes(&input, text.data, text.length, &reader->failure));
  reader_read(reader, input.text, (ReadOptions){0}, &nothing);
  FailureReason reason = reader->failure.reason;
  reader_destroy(reader);
  buffer_free(&text);
  buffer_recycle(&input.bytes);
  buffer_free(&input.bytes);
  return reason;
}

static void test_long_runs_and_limits(void) {
  CHECK(verdict("[", "1, ", 3000, "\"a\"]") == FAILURE_NONE);
  CHECK(verdict("float[] {", "-1.5, ", 3000, "inf.0}") == FAILURE_NONE);
  CHECK(verdict("[", "<1, 2>, ", 3000, "<1>]") == FAILURE_NONE);
  CHECK(verdict("{", "\"a\": 1, ", 3000, "\"b\": []}") == FAILURE_NONE);
  CHECK(verdict("", "[", MAX_DEPTH, "") == FAILURE_SYNTAX);
  CHECK(verdict("", "[", MAX_DEPTH + 1, "1]") == FAILURE_DEPTH_LIMIT);
  CHECK(verdict("", "{\"a\":", MAX_DEPTH + 1, "") == FAILURE_DEPTH_LIMIT);
  CHECK(verdict("a[](", "(", MAX_DEPTH, "") == FAILURE_SYNTAX);
  CHECK(verdict("", "(", MAX_DEPTH, "<1>") == FAILURE_DEPTH_LIMIT);
  CHECK(verdict("[", "1,", MAX_ARRAY_ITEMS, "[]]") == FAILURE_ITEM_LIMIT);
  CHECK(verdict("(1, 1", "0", MAX_BIGINT_DIGITS, ")") == FAILURE_DIGIT_LIMIT);
  CHECK(verdict("{", "\"\":0,", MAX_OBJECT_MEMBERS, "\"\":0}") == FAILURE_MEMBER_LIMIT);
  Failure failure = {0};
  CHECK(!input_from_bytes(&(Input){0}, "", MAX_TEXT_BYTES + 1, &failure));
  CHECK(failure.reason == FAILURE_TEXT_LIMIT);
}

static long calls_left;

static bool may_go_on(void) { return calls_left-- != 0; }
static bool try_open(Sink *sink, Container container, const Item *name) { return may_go_on(); }
static bool try_add(Sink *sink, const Item *items, size_t count) { return may_go_on(); }
static bool try_close(Sink *sink, Container container) { return may_go_on(); }

static void test_reading_stops_when_the_sink_refuses(void) {
  static const char *const texts[] = {
      "(a.b, \"x\"r, <#a b>, A {<1>, <2>}, int[] {}, 'c', ...ad infinitum...)",
      "{a: [], \"b\": [[1], [2]], \"c\": 1}",
  };
  Reader *reader = reader_create();
  CHECK(reader);
  Sink sink = {try_open, try_add, try_close, sink_add_rows_singly, null_sink().restart, NULL};
  for (size_t i = 0; i < 2 * COUNT_OF(texts); i++) {
    Input input = {0};
    CHECK(input_from_bytes(&input, texts[i / 2], strlen(texts[i / 2]), &reader->failure));
    bool ok = false;
    for (long allowed = 0; !ok; allowed++) {
      calls_left = allowed;
      ok = i % 2 ? tokenize(reader, &input, DIALECT_AUTO, true, &sink)
                 : reader_read(reader, input.text, (ReadOptions){.partial = true}, &sink);
      CHECK(ok ? calls_left == 0 : calls_left == -1 && reader->failure.reason == FAILURE_NO_MEMORY);
    }
    buffer_free(&input.bytes);
  }
  reader_destroy(reader);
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

// Padding shifts which write is the one that has to grow a buffer.
static void test_each_allocation_can_fail(void) {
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

int main(int count, char **arguments) {
  static void (*const tests[])(void) = {
      test_numbers_round_correctly,  test_utf16_survives,
      test_bad_utf8_is_found,        test_long_runs_and_limits,
      test_each_allocation_can_fail, test_reading_stops_when_the_sink_refuses,
  };
  CHECK(setlocale(LC_ALL, ""));
  for (size_t i = 0; i < COUNT_OF(tests); i++)
    tests[i]();
  for (int i = 1; i < count; i++)
    test_file_and_its_prefixes(arguments[i]);
  printf("core: %d passed, 0 failed\n(the decimal point was '%s')\n",
         (int)COUNT_OF(tests) + count - 1, localeconv()->decimal_point);
  return 0;
}
