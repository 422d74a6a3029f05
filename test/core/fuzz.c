// A libFuzzer target for the one property that PROPERTY names.
#include "properties.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  PROPERTY((const char *)bytes, length);
  return 0;
}
