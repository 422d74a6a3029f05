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

#include "value_stack.h"

// Readies a sink that is all zeros or has been used before.
bool value_sink_start(ValueSink *values, Js *js, DecimalReader *to_double);

// For reading several texts: the first after each, and the second to make one array of them all.
bool value_sink_end_text(ValueSink *values);
bool value_sink_gather_texts(ValueSink *values);

// Must follow every start. Returns the value if `complete`, and NULL otherwise.
napi_value value_sink_finish(ValueSink *values, bool complete);

void value_sink_free(ValueSink *values, Js *js);

#endif
