// The sink that writes compact JSON.
#ifndef STEVE_JSON_SINK_H
#define STEVE_JSON_SINK_H

#include "base/buffer.h"
#include "sinks/sink.h"

typedef struct {
  Sink sink;
  Buffer json;
  size_t text_start; // in `json`, of the text being read
  Buffer unescaped;
} JsonSink;

// Readies a sink that is all zeros or has been used before.
void json_sink_start(JsonSink *out);

// Ends the text that was just read; the next goes after it.
void json_sink_end_text(JsonSink *out, bool with_newline);

void json_sink_recycle(JsonSink *out);
void json_sink_free(JsonSink *out);

#endif
