// The core's tests, which need no Node. The arguments are files of text to check.
#include <locale.h>

#include "failures.h"
#include "properties.h"
#include "reader.h"
#include "scan/input.h"
#include "scan/item_identity.h"
#include "scan/unicode.h"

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
  NumberRules rules = {.wants_doubles = true};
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

  // At and beside halfway, at the ends of the normal doubles, and with zeros in front.
  static const char *const edges[] = {"9007199254740993e0",
                                      "9007199254740995e0",
                                      "90071992547409930e-1",
                                      "90071992547409950e-1",
                                      "9007199254740993001e-3",
                                      "1e23",
                                      "17976931348623157e292",
                                      "17976931348623159e292",
                                      "2e308",
                                      "1e400",
                                      "22250738585072014e-324",
                                      "22250738585072011e-324",
                                      "5e-324",
                                      "0e99",
                                      "18446744073709551615",
                                      "9999999999999999999"};
  for (size_t i = 0; i < COUNT_OF(edges); i++)
    CHECK(read_double(edges[i]) == strtod(edges[i], NULL));
  CHECK(read_double("0.00012345678901234567") == 0.00012345678901234567);
  CHECK(read_double("0.00000000000000000000000") == 0);
}

// Whatever the quick readers of a number take, they read as the general one does.
static void test_short_numbers_agree(void) {
  for (int i = 0; i < 20 * RANDOM_CASES; i++) {
    char text[16 + TEXT_PADDING] = "";
    size_t length = random_bits() % 11;
    for (size_t j = 0; j < length; j++)
      text[j] = "0001123456789...-e \xff"[random_bits() % (i % 2 ? 15 : 20)];
    Span whole = {text, text + length};
    Item general, quick;
    bool valid = read_number(text, &general, &(NumberRules){0}, false, true) == whole.end;
    if (read_short_integer(whole, &quick, true))
      CHECK(valid && load_eight((char *)&quick) == load_eight((char *)&general));
    if (read_short_decimal(whole, &quick, true))
      CHECK(valid && load_eight((char *)&quick) == load_eight((char *)&general));
    else
      CHECK(!valid || length > 8 || strchr(text, 'e'));
  }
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
  CHECK(verdict("[", "{\"a\": 1, \"b\": []}, ", 1000, "{\"a\": 1}]") == FAILURE_NONE);
  CHECK(verdict("", "[", MAX_DEPTH - 2, "{\"a\": []}") == FAILURE_SYNTAX);
  CHECK(verdict("", "[", MAX_DEPTH - 1, "{\"a\": []}") == FAILURE_DEPTH_LIMIT);
  CHECK(verdict("", "[", MAX_DEPTH, "") == FAILURE_SYNTAX);
  CHECK(verdict("", "[", MAX_DEPTH + 1, "1]") == FAILURE_DEPTH_LIMIT);
  CHECK(verdict("", "{\"a\":", MAX_DEPTH + 1, "") == FAILURE_DEPTH_LIMIT);
  CHECK(verdict("a[](", "(", MAX_DEPTH, "") == FAILURE_SYNTAX);
  CHECK(verdict("", "(", MAX_DEPTH, "<1>") == FAILURE_DEPTH_LIMIT);
  CHECK(verdict("[", "1,", MAX_ARRAY_ITEMS, "[]]") == FAILURE_ITEM_LIMIT);
  CHECK(verdict("[", "1,", MAX_ARRAY_ITEMS, "[1]]") == FAILURE_ITEM_LIMIT);
  CHECK(verdict("(1, 1", "0", MAX_BIGINT_DIGITS, ")") == FAILURE_DIGIT_LIMIT);
  CHECK(verdict("{", "\"\":0,", MAX_OBJECT_MEMBERS, "\"\":0}") == FAILURE_MEMBER_LIMIT);
  Failure failure = {0};
  CHECK(!input_from_bytes(&(Input){0}, "", MAX_TEXT_BYTES + 1, &failure));
  CHECK(failure.reason == FAILURE_TEXT_LIMIT);
}

// Hashes look only at the ends of a key, and can collide, so equality has to see every difference.
static void test_items_are_compared_in_full(void) {
  enum { LONGEST = 40 };
  char first[LONGEST + TEXT_PADDING], second[sizeof first];
  memset(first, 'a', sizeof first);
  for (uint32_t length = 0; length < LONGEST; length++) {
    Item key = {{first}, length, ITEM_KEY};
    for (size_t changed = 0; changed <= length; changed++) {
      memcpy(second, first, sizeof first);
      second[changed] = 'b';
      CHECK(items_equal(&key, &(Item){{second}, length, ITEM_KEY}) == (changed == length));
    }
    CHECK(!items_equal(&key, &(Item){{first}, length + 1, ITEM_KEY}));
    CHECK(!items_equal(&key, &(Item){{first}, length, ITEM_STRING}));
    CHECK(!items_equal(&key, &(Item){{first}, length, ITEM_KEY, TEXT_JSON_ESCAPES}));
  }
}

int main(int count, char **arguments) {
  static void (*const tests[])(void) = {
      test_numbers_round_correctly,    test_utf16_survives,
      test_bad_utf8_is_found,          test_long_runs_and_limits,
      test_each_allocation_can_fail,   test_reading_stops_when_the_sink_refuses,
      test_items_are_compared_in_full, test_short_numbers_agree,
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
