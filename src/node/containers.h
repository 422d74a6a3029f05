// Turns waiting values into arrays, objects and structs, by calling the factories.
#ifndef STEVE_CONTAINERS_H
#define STEVE_CONTAINERS_H

#include "value_stack.h"

// Arrays of what is in the shared Float64Array.
napi_value make_numbers(ValueSink *self, size_t count);
napi_value make_number_rows(ValueSink *self, size_t width, size_t row_count);

// Adds an array of elements to those that the frame has built already.
bool append_batch(ValueSink *self, Frame *frame, napi_value batch);

// Moves everything that waits in the frame, whose slots are the topmost, into frame->built.
bool build_batch(ValueSink *self, Frame *frame);

// The finished container. With a shape, all of its `count` values must still be waiting.
napi_value make_container(ValueSink *self, Frame *frame, Shape *shape, size_t count);

#endif
