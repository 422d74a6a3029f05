#include "scan/number.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/powers_of_ten.h"

// A number halfway between two doubles has at most 768 significant digits. Past those, it only
// matters whether any digit is not zero.
enum { DECIDING_DIGITS = 768 };

// Michael Eisel's and Daniel Lemire's way: 128 bits of the power are enough to round the product,
// unless it is nearly halfway between two doubles. False then, and outside the normal doubles.
static ALWAYS_INLINE bool scale_widely(uint64_t significand, int64_t exponent, double *result) {
  if (significand == 0 || exponent < MIN_POWER_OF_TEN || exponent > MAX_POWER_OF_TEN)
    return false;
  unsigned zeros = leading_zeros(significand);
  Wide product = multiply_wide(power_of_ten((int)exponent), significand << zeros);
  unsigned top_bit = (unsigned)(product.high >> 63), dropped = 62 - FRACTION_BITS + top_bit;
  uint64_t half = 1ULL << (dropped - 1), rest = product.high & (2 * half - 1);
  int biased = binary_exponent_of((int)exponent) + 63 - (int)zeros + (int)top_bit + EXPONENT_BIAS;
  if (UNLIKELY(rest - (half - 1) <= 1) && product.low + 2 <= 2)
    return false;
  if (biased < 1 || biased > 2 * EXPONENT_BIAS)
    return false;
  // The leading bit adds one to the exponent, and so does any carry from rounding.
  uint64_t bits =
      ((uint64_t)(biased - 1) << FRACTION_BITS) + (product.high >> dropped) + (rest >= half);
  memcpy(result, &bits, sizeof bits);
  return true;
}

double decimal_to_double(const char *digits, size_t length) {
  char plain[DECIDING_DIGITS + sizeof "1e-9223372036854775808"];
  size_t count = 0;
  int64_t exponent = 0;
  bool in_fraction = false, dropped_nonzero = false;

  const char *p = digits, *end = digits + length;
  for (; p < end && !is_letter(*p); p++) {
    if (*p == '.') {
      in_fraction = true;
      continue;
    }
    exponent -= in_fraction;
    if (count == DECIDING_DIGITS) {
      dropped_nonzero |= *p != '0';
      exponent++;
    } else if (count > 0 || *p != '0') {
      plain[count++] = *p;
    }
  }
  if (p < end)
    read_exponent(p + 1, &exponent);

  // The number is between its first digits and those plus one, which nearly always round alike.
  uint64_t head = 0;
  size_t kept = count < MAX_EXACT_DIGITS ? count : MAX_EXACT_DIGITS;
  for (size_t i = 0; i < kept; i++)
    head = head * 10 + (uint64_t)(plain[i] - '0');
  double below, above;
  if (scale_widely(head, exponent + (int64_t)(count - kept), &below) &&
      scale_widely(head + 1, exponent + (int64_t)(count - kept), &above) && below == above)
    return below;

  // strtod() takes its decimal point from the locale, so it is given DIGITSeEXPONENT, with no
  // point.
  plain[count++] = dropped_nonzero ? '1' : '0';
  (void)snprintf(plain + count, sizeof plain - count, "e%lld", (long long)exponent - 1);
  return strtod(plain, NULL);
}

double scale_decimal(Span digits, size_t digit_count, uint64_t significand, int64_t exponent) {
  for (const char *p = digits.start; UNLIKELY(digit_count > MAX_EXACT_DIGITS) && *p <= '0'; p++)
    digit_count -= *p == '0';
  double result;
  return digit_count <= MAX_EXACT_DIGITS && scale_widely(significand, exponent, &result)
             ? result
             : decimal_to_double(digits.start, span_length(digits));
}
