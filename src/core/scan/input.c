#include "scan/input.h"

#include "base/bounds.h"
#include "scan/unicode.h"

bool input_check_length(size_t length, Failure *failure) {
  return length <= MAX_TEXT_BYTES ||
         fail(failure, (Failure){.reason = FAILURE_TEXT_LIMIT, .allowed = MAX_TEXT_BYTES});
}

static void finish(Input *input, bool counts_units) {
  input->counts_units = counts_units;
  memset(buffer_end(&input->bytes), END_OF_TEXT, TEXT_PADDING);
  input->text = (Span){skip_byte_order_mark(input->bytes.data), buffer_end(&input->bytes)};
}

bool input_from_bytes(Input *input, const char *bytes, size_t length, Failure *failure) {
  if (!input_check_length(length, failure))
    return false;
  if (!buffer_reserve(&input->bytes, length + TEXT_PADDING))
    return fail_for_memory(failure);
  if (length) // an empty view may have no address
    memcpy(input->bytes.data, bytes, length);
  input->bytes.length = length;
  finish(input, false);

  const char *invalid = utf8_first_invalid(input->text);
  return invalid == input->text.end ||
         fail(failure, (Failure){.reason = FAILURE_ENCODING, .text = {invalid, invalid}});
}

bool input_add_units(Input *input, const uint16_t *units, size_t count, Failure *failure) {
  if (!buffer_reserve(&input->bytes, count * MAX_BYTES_PER_UNIT + TEXT_PADDING))
    return fail_for_memory(failure);
  buffer_set_end(&input->bytes, utf8_from_utf16(buffer_end(&input->bytes), units, count));
  return input_check_length(input->bytes.length, failure);
}

bool input_add_stand_ins(Input *input, const uint16_t *units, size_t count, Failure *failure) {
  if (!buffer_reserve(&input->bytes, count + TEXT_PADDING))
    return fail_for_memory(failure);
  char *out = buffer_end(&input->bytes);
  Block all = {0};
  size_t i = 0;
  for (; i + BLOCK_SIZE <= count; i += BLOCK_SIZE) {
    Block bytes = block_narrow(units + i);
    block_store(out + i, bytes);
    all = block_or(all, bytes);
  }
  Block last = block_narrow(units + i);
  block_store(out + i, last);
  input->has_stand_ins |=
      block_flags(block_non_ascii(all)) || i + block_first(block_non_ascii(last)) < count;
  input->bytes.length += count;
  return true;
}

void input_finish_units(Input *input) { finish(input, true); }

static size_t distance(const Input *input, Span span) {
  return input->counts_units ? utf8_count_units(span) : span_length(span);
}

Position input_start(const Input *input) {
  Span mark = {input->bytes.data, input->text.start};
  return (Position){.at = mark.end, .line = 1, .column = 1, .offset = distance(input, mark)};
}

void input_advance(const Input *input, Position *position, const char *to) {
  Span passed = {position->at, to};
  size_t breaks = 0;
  for (const char *p = passed.start; p < to; p++)
    breaks += is_line_break(p);

  Span last_line = passed;
  if (breaks) {
    for (last_line.start = to; !is_line_end(last_line.start[-1]);)
      last_line.start--;
    position->column = 1;
  }
  position->at = to;
  position->line += breaks;
  position->column += utf8_count_units(last_line);
  position->offset += distance(input, passed);
}
