#include "literals.h"

#include <math.h>

#include "base/powers_of_ten.h"
#include "scan/quoted.h"

enum {
  DIGIT_FIELD = 24,      // holds any 64 bits in decimal
  MAX_PLAIN_PLACES = 21, // JavaScript writes an exponent from 1e21 on,
  MAX_LEADING_ZEROS = 5, // and below 0.000001
  MAX_EXACT_POWER = 55,  // of ten, in 128 bits
  NUMBER_ROOM = 3 * DIGIT_FIELD,
};

typedef struct {
  uint64_t digits;
  int exponent;
} Decimal;

// The whole part of the product, made odd if there was a fraction.
static uint64_t scale_to_odd(Wide power, uint64_t number) {
  Wide product = multiply_wide(power, number);
  return product.high | (product.low > 1);
}

// The shortest decimal that reads back as this positive double, though it may end in zeros.
// This is Raffaello Giulietti's Schubfach.
static Decimal shortest_decimal(double number) {
  uint64_t bits = load_eight((const char *)&number), hidden_bit = 1ULL << FRACTION_BITS;
  int biased = (int)(bits >> FRACTION_BITS);
  uint64_t significand = (bits & (hidden_bit - 1)) | (biased ? hidden_bit : 0);
  int binary = (biased ? biased : 1) - EXPONENT_BIAS - FRACTION_BITS;
  if (binary <= 0 && -binary <= (int)trailing_zeros(significand)) // a whole number
    return (Decimal){significand >> -binary, 0};

  // What reads back lies between the points halfway to the neighbouring doubles. In quarters of
  // 10^exponent, which is chosen so that at least one whole number is among it:
  bool closer_below = significand == hidden_bit && biased > 1;
  int exponent = (binary * 1262611 - (closer_below ? 524031 : 0)) >> 22;
  int shift = binary + binary_exponent_of(-exponent) + 1;
  Wide power = power_of_ten(-exponent);
  power.low += exponent > 0 || -exponent > MAX_EXACT_POWER; // rounded up
  uint64_t odd = significand & 1, exact = scale_to_odd(power, 4 * significand << shift);
  uint64_t lowest = scale_to_odd(power, (4 * significand - 2 + closer_below) << shift) + odd;
  uint64_t highest = scale_to_odd(power, (4 * significand + 2) << shift) - odd;

  // A multiple of ten is shorter, and at most one fits.
  uint64_t units = exact / 4, tens = units / 10 * 10;
  bool down = lowest <= 4 * tens, up = 4 * (tens + 10) <= highest;
  if (units >= 10 && down != up)
    return (Decimal){up ? tens + 10 : tens, exponent};
  down = lowest <= 4 * units;
  up = 4 * (units + 1) <= highest;
  if (down == up) // the nearer, or else the even one
    up = exact % 4 + units % 2 > 2;
  return (Decimal){units + up, exponent};
}

// Splits eight digits into fours, pairs and then single ones, a byte each.
static uint64_t spread_digits(uint64_t number) {
  uint64_t fours = number / 10000 | number % 10000 << 32;
  uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007f0000007f;
  uint64_t pairs = hundreds | (fours - hundreds * 100) << 16;
  uint64_t tens = (pairs * 103 >> 10) & 0x000f000f000f000f;
  return tens | (pairs - tens * 10) << 8;
}

// Fills DIGIT_FIELD bytes, and returns what is between their first and last zeros.
static Span write_digits(char *field, uint64_t nonzero) {
  const uint64_t eight = 100000000;
  uint64_t groups[] = {nonzero / eight / eight, nonzero / eight % eight, nonzero % eight};
  for (size_t i = 0; i < COUNT_OF(groups); i++) {
    groups[i] = spread_digits(groups[i]);
    uint64_t text = groups[i] | 0x3030303030303030;
    memcpy(field + 8 * i, &text, sizeof text);
  }
  size_t first = groups[0] ? 0 : groups[1] ? 1 : 2, last = groups[2] ? 2 : groups[1] ? 1 : 0;
  return (Span){field + 8 * first + trailing_zeros(groups[first]) / 8,
                field + 8 * last + 8 - leading_zeros(groups[last]) / 8};
}

// Copying more than is wanted takes no call and no branch.
static char *put(char *out, const char *from, int count) {
  memcpy(out, from, DIGIT_FIELD);
  return out + count;
}

static char *write_exponent(char *out, int exponent) {
  *out++ = 'e';
  *out++ = exponent < 0 ? '-' : '+';
  int size = exponent < 0 ? -exponent : exponent;
  for (int place = size >= 100 ? 100 : size >= 10 ? 10 : 1; place; place /= 10)
    *out++ = (char)('0' + size / place % 10);
  return out;
}

static char *write_number(char *out, double number, bool point) {
  static const char zeros[2 * DIGIT_FIELD] = "0.000000000000000000000000";
  *out = '-';
  out += signbit(number) != 0;
  if (number == 0)
    return put(out, zeros, point ? 3 : 1);

  Decimal decimal = shortest_decimal(fabs(number));
  char field[2 * DIGIT_FIELD] = "";
  Span digits = write_digits(field, decimal.digits);
  int count = (int)span_length(digits);
  int places = (int)(field + DIGIT_FIELD - digits.start) + decimal.exponent; // before the point

  bool scientific = places > MAX_PLAIN_PLACES || places < -MAX_LEADING_ZEROS;
  if (!scientific && places <= 0)
    return put(put(out, zeros, 2 - places), digits.start, count);
  if (!scientific && places >= count)
    return put(put(put(out, digits.start, count), zeros + 2, places - count), zeros + 1, 2 * point);
  int whole = scientific ? 1 : places;
  out = put(out, digits.start, whole);
  if (count > whole)
    out = put(put(out, zeros + 1, 1), digits.start + whole, count - whole);
  return scientific ? write_exponent(out, places - 1) : out;
}

bool join_numbers(Buffer *out, const double *numbers, size_t count, Span separator, bool point) {
  size_t gap = span_length(separator);
  for (size_t i = 0; i < count && isfinite(numbers[i]); i++) {
    if (!buffer_reserve(out, gap + NUMBER_ROOM))
      return false;
    char *end = buffer_end(out);
    for (const char *p = separator.start; i > 0 && p < separator.end;)
      *end++ = *p++;
    buffer_set_end(out, write_number(end, numbers[i], point));
  }
  return true;
}

size_t count_special(Span text) {
  size_t count = 0;
  for (const char *p = text.start; p < text.end; p += BLOCK_SIZE) {
    Block b = block_load(p);
    Block control =
        block_or(block_except(block_below(b, ' '), block_non_ascii(b)), block_equal(b, '\x7f'));
    for (uint64_t found = block_bits(block_or(block_quote_or_backslash(b), control)); found;
         found &= found - 1)
      count++;
  }
  return count;
}
