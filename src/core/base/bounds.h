// Input past any of these is refused with ERR_STEVE_LIMIT.
#ifndef STEVE_BOUNDS_H
#define STEVE_BOUNDS_H

enum {
  MAX_TEXT_BYTES = 512 * 1024 * 1024,
  MAX_DEPTH = 10000,
  // V8 ends the process when an array outgrows about 112 million items,
  MAX_ARRAY_ITEMS = 100000000,
  // and takes seconds for each key that an object gains past 2^23.
  MAX_OBJECT_MEMBERS = 8000000,
  // Making a BigInt takes more than linear time.
  MAX_BIGINT_DIGITS = 10000,
};

#endif
