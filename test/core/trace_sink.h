// A sink that writes down a value in one way, whichever dialect or form it came in.
#ifndef STEVE_TEST_TRACE_SINK_H
#define STEVE_TEST_TRACE_SINK_H

#include "base/buffer.h"
#include "sinks/sink.h"

typedef struct {
  Sink sink;
  Buffer trace;
  bool has_big_integer;  // which the trace shows as a double
  const char *text;      // for an input with stand-ins, its start
  const uint16_t *units; // and what is behind them
} TraceSink;

TraceSink trace_sink(void);

#endif
