#include "lines.h"

#include "scan/unicode.h"

bool lines_next(Lines *lines) {
  const char *p = lines->rest.start;
  // Files joined end to end have a byte order mark wherever one of them began.
  while (is_space(*p))
    if (is_line_break(p++)) {
      lines->breaks++;
      p = skip_byte_order_mark(p);
    }
  lines->rest.start = p;
  return p < lines->rest.end;
}

bool lines_read(Lines *lines, Reader *reader, ReadOptions options, Sink *sink) {
  // For the reader's sake the line is made to end like a text; the lines after it are its padding.
  char *end = (char *)line_end(lines->rest.start);
  char ending = *end;
  *end = END_OF_TEXT;
  bool ok = reader_read(reader, (Span){lines->rest.start, end}, options, sink);
  *end = ending;
  lines->rest.start = end;
  return ok;
}
