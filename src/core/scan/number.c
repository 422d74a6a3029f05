#include "scan/number.h"

#include <stdio.h>
#include <stdlib.h>

// A number halfway between two doubles has at most 768 significant digits. Past those, it only
// matters whether any digit is not zero.
enum { DECIDING_DIGITS = 768 };

// strtod() takes its decimal point from the locale, so it is given DIGITSeEXPONENT, with no point.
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
  plain[count++] = dropped_nonzero ? '1' : '0';
  (void)snprintf(plain + count, sizeof plain - count, "e%lld", (long long)exponent - 1);
  return strtod(plain, NULL);
}
