// Numbers:  -? (0 | [1-9][0-9]*) (.[0-9]+)? ([eE] [+-]? [0-9]+)?
// Relaxed JSON also has `1.`. Steve adds `.0` after an exponent, and then `h` or `f`.
#ifndef STEVE_NUMBER_H
#define STEVE_NUMBER_H

#include "scan/item.h"

typedef struct {
  bool bare_point;      // accept `1.`
  bool big_integers;    // an integer beyond ±(2^53 − 1) is an ITEM_BIGINT
  bool rounded_integer; // set when such an integer has become a double instead
  bool wants_doubles;   // as in Sink
} NumberRules;

// For a number without its sign. Correctly rounded at any length, in any locale.
double decimal_to_double(const char *digits, size_t length);

enum {
  MAX_EXACT_DIGITS = 19, // fit 64 bits
  MAX_EXACT_POWER = 22,  // of ten, in a double
  HUGE_EXPONENT = 1 << 30,
};

// Eight bytes of text, with each digit turned into its value.
static inline uint64_t load_digits(const char *p) { return load_eight(p) ^ 0x3030303030303030; }

// The high bit of the first byte that was no digit, and perhaps of later ones.
static inline uint64_t non_digits(uint64_t digits) {
  return ((digits + 0x7676767676767676) | digits) & 0x8080808080808080;
}

// Shifts out all but the first `count` bytes, which leaves zeros in front.
static inline uint64_t first_digits(uint64_t digits, size_t count) {
  return digits << (64 - 8 * count);
}

// Joins neighbours into pairs, fours and then eights.
static inline uint64_t digits_value(uint64_t digits) {
  digits = (digits * (1 + (10 << 8)) >> 8) & 0x00ff00ff00ff00ff;
  digits = (digits * (1 + (100 << 16)) >> 16) & 0x0000ffff0000ffff;
  return digits * (1 + (10000ULL << 32)) >> 32;
}

// Appends up to eight digits at p to *value, and returns how many. Past MAX_EXACT_DIGITS it wraps.
static ALWAYS_INLINE size_t read_eight_digits(const char *p, uint64_t *value) {
  static const uint32_t scale[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
  uint64_t digits = load_digits(p), others = non_digits(digits);
  size_t count = UNLIKELY(!others) ? 8 : trailing_zeros(others) / 8;
  if (!UNLIKELY(count == 0))
    *value = *value * scale[count] + digits_value(first_digits(digits, count));
  return count;
}

static ALWAYS_INLINE const char *read_digits(const char *p, uint64_t *value) {
  size_t count = read_eight_digits(p, value);
  while (UNLIKELY(count == 8))
    count = read_eight_digits(p += 8, value);
  return p + count;
}

// Reads what follows an `e`. Returns NULL if it has no digits.
static inline const char *read_exponent(const char *p, int64_t *exponent) {
  bool negative = *p == '-';
  p += negative || *p == '+';
  if (!is_digit(*p))
    return NULL;
  int64_t size = 0;
  for (; is_digit(*p); p++)
    size = size < HUGE_EXPONENT ? size * 10 + (*p - '0') : size;
  *exponent += negative ? -size : size;
  return p;
}

static inline bool is_unsafe_integer(const char *digits, size_t count) {
  return count > 16 || (count == 16 && memcmp(digits, "9007199254740991", 16) > 0);
}

// When both factors are exact doubles, one operation rounds their product correctly.
static ALWAYS_INLINE bool scale_exactly(uint64_t significand, int64_t exponent, double *result) {
  static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  if (significand > 1ULL << 53 || exponent < -MAX_EXACT_POWER || exponent > MAX_EXACT_POWER)
    return false;
  double exact = (double)(int64_t)significand;
  *result = UNLIKELY(exponent > 0) ? exact * powers[exponent] : exact / powers[-exponent];
  return true;
}

// For what is too long for scale_exactly(). `significand` is only right if the digits fit it.
double scale_decimal(Span digits, size_t digit_count, uint64_t significand, int64_t exponent);

// Signs are unpredictable, so this has no branch.
static inline double with_sign(double size, uint64_t negative) {
  static const double signs[] = {1, -1};
  return size * signs[negative];
}

// A shortcut for a number whose end is known: false unless it is an integer of up to eight digits.
static ALWAYS_INLINE bool read_short_integer(Span text, Item *item, bool convert) {
  uint64_t negative = *text.start == '-';
  size_t count = span_length(text) - negative;
  uint64_t digits = load_digits(text.start + negative);
  // Only a lone 0 may start with a zero. That leaves -0 to read_number() as well.
  if (UNLIKELY(count - 1 > 7 || ((digits & 0xff) == 0 && span_length(text) > 1)))
    return false;
  digits = first_digits(digits, count);
  if (UNLIKELY(non_digits(digits)))
    return false;
  if (convert) {
    item->number = (double)(int64_t)((digits_value(digits) ^ -negative) + negative);
    item->kind = ITEM_NUMBER;
  } else {
    *item = plain_item(ITEM_NUMBER, text);
  }
  return true;
}

// The same for up to eight digits and a point, which covers nearly all that Mu prints.
static ALWAYS_INLINE bool read_short_decimal(Span text, Item *item, bool convert) {
  enum { POINT = '.' ^ '0' };
  static const double powers[] = {1e7, 1e6, 1e5, 1e4, 1e3, 1e2, 1e1, 1e0};
  uint64_t negative = *text.start == '-';
  size_t count = span_length(text) - negative;
  if (UNLIKELY(count - 1 > 7))
    return false;
  uint64_t head = load_digits(text.start + negative), digits = first_digits(head, count);
  uint64_t others = non_digits(digits), point = (others & -others) >> 7;
  digits ^= point * POINT;
  uint8_t first = (uint8_t)head;
  bool bad_start = (first > 9) | ((first == 0) & ((uint16_t)head != POINT << 8) & (count > 1));
  if (UNLIKELY(bad_start | ((digits & point * 0xff) != 0) | ((others & (others - 1)) != 0) |
               (others >> 63)))
    return false;
  if (!convert) {
    *item = plain_item(ITEM_NUMBER, text);
    return true;
  }
  digits += (digits & (point - (point != 0))) * 0xff; // what is before the point moves onto it
  double size =
      (double)(int64_t)digits_value(digits) / powers[trailing_zeros(others | 1ULL << 63) / 8];
  item->number = with_sign(size, negative);
  item->kind = ITEM_NUMBER;
  return true;
}

// Reads the number at `start` into *item. Returns its end, or NULL if there is none.
static ALWAYS_INLINE const char *read_number(const char *start, Item *item, NumberRules *rules,
                                             bool steve, bool convert) {
  uint64_t negative = *start == '-'; // not a bool, which gcc spills as a byte and reloads slowly
  const char *digits = start + negative;
  uint64_t significand = 0;
  const char *p = read_digits(digits, &significand);
  const char *integer_end = p;
  size_t digit_count = (size_t)(p - digits);
  if (UNLIKELY(digit_count == 0 || ((*digits == '0') & (digit_count > 1))))
    return NULL;

  item->kind = ITEM_NUMBER;
  int64_t exponent = 0;
  if (*p == '.') {
    const char *fraction = p + 1;
    p = read_digits(fraction, &significand);
    if (UNLIKELY(p == fraction) && (!rules->bare_point || is_letter(*p)))
      return NULL;
    exponent = fraction - p;
    digit_count += (size_t)(p - fraction);
  }
  const char *end = p;
  if (UNLIKELY((*p | 0x20) == 'e')) {
    end = p = read_exponent(p + 1, &exponent);
    if (!p)
      return NULL;
    if (steve && STARTS_WITH(p, ".0"))
      p += 2;
  }
  if (steve && UNLIKELY(*p == 'h' || *p == 'f'))
    p++;

  if (UNLIKELY(p == integer_end && is_unsafe_integer(digits, digit_count))) {
    if (rules->big_integers) {
      *item = plain_item(ITEM_BIGINT, (Span){start, end});
      return p;
    }
    rules->rounded_integer = convert;
  }
  if (!convert) {
    *item = plain_item(ITEM_NUMBER, (Span){start, end});
  } else {
    double size;
    if (UNLIKELY(digit_count > MAX_EXACT_DIGITS || !scale_exactly(significand, exponent, &size)))
      size = scale_decimal((Span){digits, end}, digit_count, significand, exponent);
    item->number = with_sign(size, negative);
  }
  return p;
}

#endif
