// Values that have been read and wait to be built, in memory that lib/parse/builder.js shares.
//
// A batch lists values in the order of the text. A container is a slot that says how many values
// it has, and then those values. What cannot go in a slot goes as an argument: a handle.
#ifndef STEVE_BATCH_H
#define STEVE_BATCH_H

#include "js.h"
#include "scan/run.h"

// The same numbers as in lib/parse/builder.js.
typedef enum {
  SLOT_STRING,  // a piece of a handle
  SLOT_INTEGER, // `integer`
  SLOT_NUMBER,  // `number`
  SLOT_SHAPE,   // the values of an object, whose keys are those of shape number `integer`
  SLOT_ARRAY,   // `integer` values
  SLOT_NUMBERS, // the same, all of them SLOT_NUMBER
  SLOT_TRUE,
  SLOT_FALSE,
  SLOT_NULL,
  SLOT_EMPTY_ARRAY,
  SLOT_KNOWN_WORD, // the string that was last remembered under `word`
  SLOT_NEW_WORD,   // a SLOT_STRING to remember under `word`
  SLOT_HANDLE,     // a whole handle
  SLOT_STRUCT,     // `integer` values, of which the last is the name
  SLOT_DICTIONARY, // like the next, for keys that V8 had better not make a layout of
  SLOT_OBJECT,     // `integer` values, of which the second half are the keys
} SlotKind;

typedef union {
  double number;
  int32_t integer;
  struct {
    uint16_t handle, start, end, word;
  };
} Slot;

enum {
  // An array of this many values is still small enough for V8's young generation.
  MAX_SLOTS = 16000,
  // Arguments go on JavaScript's stack. One run may need a handle for each item and name.
  USUAL_HANDLES = 256,
  MAX_HANDLES = USUAL_HANDLES + 2 * RUN_CAPACITY,
};

typedef struct {
  Slot slots[MAX_SLOTS];
  uint8_t kinds[MAX_SLOTS];
} SharedMemory;

typedef struct {
  SharedMemory *shared;
  size_t length;
  size_t handle_count;
  napi_value handles[MAX_HANDLES];
} Batch;

static inline SlotKind put_handle(Batch *batch, Slot *slot, napi_value value) {
  slot->handle = (uint16_t)batch->handle_count;
  batch->handles[batch->handle_count++] = value;
  return SLOT_HANDLE;
}

#endif
