// The sink that builds JavaScript values.
//
// Setting elements one by one through N-API is slow. So a container's values wait on a stack, and
// one call to a factory makes the container. Three things spare more calls:
//  - numbers wait as doubles, and reach the factory through a shared Float64Array if they are
//  alone;
//  - an object or struct with a known shape needs no keys;
//  - like containers in an array wait as rows, and one call makes them all.
#ifndef STEVE_VALUE_SINK_H
#define STEVE_VALUE_SINK_H

#include "shapes.h"

typedef struct {
  napi_value handle; // NULL for a number
  double number;
} Slot;

// An open container. Its slots are its rows, end to end, and then its loose values.
typedef struct {
  Container container;
  uint32_t batch_count; // of an array
  size_t first_slot;
  size_t first_key;
  napi_value built; // NULL, the object so far, an array's one batch, or a list of its batches
  size_t row_count;
  size_t row_width;
  Shape *row_shape; // NULL when the rows are arrays
} Frame;

enum { RECENT_STRING_SLOTS = 512 };

typedef struct {
  Item item;
  napi_value handle;
  uint64_t scope;
} RecentString;

typedef struct {
  Sink sink;
  Js *js;
  Buffer slots;        // of Slot
  Buffer frames;       // of Frame; the first stands for the text itself
  Buffer keys;         // of Item: those of open objects, and the names of open structs
  size_t text_start;   // in `slots`, of the text being read
  size_t shared_count; // numbers of the innermost array that wait in js->numbers
  Shapes shapes;
  RecentString recent[RECENT_STRING_SLOTS];
  napi_value constants[3]; // true, false and null, once made in this scope
  size_t made;             // values in this scope, roughly
  size_t scope_count;
  napi_handle_scope scope; // NULL until a text is long enough to need one
  napi_value parked;       // an array that carries live values from one scope to the next
} ValueSink;

// Readies a sink that is all zeros or has been used before.
bool value_sink_start(ValueSink *values, Js *js, DecimalReader *to_double);

// For reading several texts: the first after each, and the second to make one array of them all.
bool value_sink_end_text(ValueSink *values);
bool value_sink_gather_texts(ValueSink *values);

// Must follow every start. Returns the value if `complete`, and NULL otherwise.
napi_value value_sink_finish(ValueSink *values, bool complete);

void value_sink_free(ValueSink *values, Js *js);

#endif
