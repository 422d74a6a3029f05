// The sink that builds JavaScript values.
//
// Each call between C and JavaScript costs as much as making several values. So values wait in a
// batch (batch.h), and one call builds all that it holds, however they nest. A container that is
// still open then is built in parts, which are joined when it closes. The last batch needs no call:
// lib/parse/native.js builds it when the operation has returned.
#ifndef STEVE_VALUE_SINK_H
#define STEVE_VALUE_SINK_H

#include "base/bounds.h"
#include "chunks.h"
#include "shapes.h"

// An open container.
typedef struct {
  Container container;
  uint32_t header;                     // its slot, if it has one in this batch
  uint32_t count;                      // of its finished values there
  bool only_numbers;                   // whether those are all SLOT_NUMBER
  uint32_t first_key;                  // in `keys`
  uint32_t built_count, built_numbers; // values in its parts, and in those of only numbers
} Frame;

typedef struct {
  Sink sink;
  Js *js;
  bool in_use;
  Frame *innermost;
  Frame *continued;        // the frame that this batch starts in; those outside it have no slots
  Frame *text_frame;       // the one that takes whole texts,
  uint32_t text_start;     // and the slot where the current one began
  uint32_t earlier_texts;  // in this batch
  Buffer keys;             // of Item: those of open objects, and the names of open structs
  napi_value parts;        // what the builder keeps between batches; NULL before the first
  napi_handle_scope scope; // of this batch, unless that is the first or the last
  Batch batch;
  Chunks chunks;
  Shapes shapes;
  Frame frames[MAX_DEPTH + 3]; // around a text are the result, and at most two arrays
} ValueSink;

// For a sink that is all zeros.
void value_sink_init(ValueSink *values, Js *js);

// False if the sink is in use, which takes a host program that has changed the language's own
// methods to call the parser.
bool value_sink_start(ValueSink *values, Source *source);

// For an array of several texts: the first before them, the second after each, the third after all.
bool value_sink_open_texts(ValueSink *values);
bool value_sink_end_text(ValueSink *values);
bool value_sink_close_texts(ValueSink *values);

// Must follow every start. If `complete`, returns the last batch's one handle, and otherwise NULL.
napi_value value_sink_finish(ValueSink *values, bool complete);

void value_sink_free(ValueSink *values);

#endif
