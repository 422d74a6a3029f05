// Every value is written with a comma after it, which a closing bracket then takes back.
#include "sinks/json_sink.h"

#include "scan/quoted.h"
#include "scan/unicode.h"

#define PUT(out, literal) ((char *)memcpy(out, literal, sizeof(literal)) + sizeof(literal) - 1)

enum {
  SHORT_TEXT = 32,                 // is copied as this many bytes, which needs no call
  ITEM_OVERHEAD = 32 + SHORT_TEXT, // covers every literal below
  LONGEST_ESCAPE = sizeof "\\u0000" - 1,
};

static ALWAYS_INLINE char *put_text(char *out, const Item *item) {
  if (item->length <= SHORT_TEXT)
    memcpy(out, item->text, SHORT_TEXT);
  else
    memcpy(out, item->text, item->length);
  return out + item->length;
}

static size_t write_escape(char *escape, uint32_t unit) {
  static const char letters[] = {['"'] = '"',  ['\\'] = '\\', ['\b'] = 'b', ['\f'] = 'f',
                                 ['\n'] = 'n', ['\r'] = 'r',  ['\t'] = 't'};
  escape[0] = '\\';
  if (unit < sizeof letters && letters[unit]) {
    escape[1] = letters[unit];
    return 2;
  }
  escape[1] = 'u';
  for (int i = 0; i < 4; i++)
    escape[2 + i] = "0123456789abcdef"[unit >> (12 - 4 * i) & 15];
  return LONGEST_ESCAPE;
}

// A lone surrogate has no UTF-8, so it needs an escape even in text that is JSON otherwise.
static bool append_escaped(Buffer *json, Span text, bool already_json) {
  const char *copied = text.start;
  for (const char *p = text.start; p < text.end; p++) {
    uint32_t unit = (uint8_t)*p;
    bool surrogate = unit == 0xed && (uint8_t)p[1] >= 0xa0;
    if (!surrogate && (already_json || (unit >= ' ' && unit != '"' && unit != '\\')))
      continue;
    char escape[LONGEST_ESCAPE];
    size_t length = write_escape(escape, surrogate ? utf8_three_byte_unit(p) : unit);
    if (!buffer_append(json, copied, (size_t)(p - copied)) || !buffer_append(json, escape, length))
      return false;
    copied = p + (surrogate ? 3 : 1);
  }
  return buffer_append(json, copied, (size_t)(text.end - copied));
}

static ALWAYS_INLINE bool is_json_as_it_stands(const Item *item) {
  return !(item->flags & (TEXT_STEVE_ESCAPES | TEXT_UNESCAPED)) &&
         !(item->flags & TEXT_NON_ASCII && memchr(item->text, 0xed, item->length));
}

static NEVER_INLINE bool append_rewritten(JsonSink *self, const Item *item) {
  Span text = item_span(item);
  if (item->flags & TEXT_STEVE_ESCAPES) {
    if (!buffer_reserve(&self->unescaped, item->length + TEXT_PADDING))
      return false;
    text = (Span){self->unescaped.data, unescape(self->unescaped.data, item)};
  }
  return append_escaped(&self->json, text,
                        !(item->flags & (TEXT_STEVE_ESCAPES | TEXT_UNESCAPED))) &&
         buffer_reserve(&self->json, ITEM_OVERHEAD);
}

static char *put_not_finite(char *out, double number) {
  if (number > 0)
    return PUT(out, "{\"$float\":\"Infinity\"}");
  if (number < 0)
    return PUT(out, "{\"$float\":\"-Infinity\"}");
  return PUT(out, "{\"$float\":\"NaN\"}");
}

static bool add(Sink *sink, const Item *item, size_t count) {
  JsonSink *self = (JsonSink *)sink;
  Buffer *json = &self->json;
  for (const Item *end = item + count; item < end; item++) {
    if (!buffer_reserve(json, (size_t)item->length + ITEM_OVERHEAD))
      return false;
    char *out = buffer_end(json);
    switch (item->kind) {
      case ITEM_STRING:
      case ITEM_KEY:
        *out++ = '"';
        if (is_json_as_it_stands(item)) {
          out = put_text(out, item);
        } else {
          buffer_set_end(json, out);
          if (!append_rewritten(self, item))
            return false;
          out = buffer_end(json);
        }
        *out++ = '"';
        break;
      case ITEM_NUMBER:
      case ITEM_BIGINT:
        out = put_text(out, item);
        if (UNLIKELY(item->text[item->length - 1] == '.'))
          *out++ = '0';
        break;
      case ITEM_NOT_FINITE: out = put_not_finite(out, item->number); break;
      case ITEM_TRUE: out = PUT(out, "true"); break;
      case ITEM_FALSE: out = PUT(out, "false"); break;
      case ITEM_EMPTY_ARRAY: out = PUT(out, "[]"); break;
      default: out = PUT(out, "null");
    }
    *out++ = item->kind == ITEM_KEY ? ':' : ',';
    buffer_set_end(json, out);
  }
  return true;
}

static bool open_container(Sink *sink, Container container, const Item *struct_name) {
  Buffer *json = &((JsonSink *)sink)->json;
  if (!buffer_reserve(json, (struct_name ? struct_name->length : 0) + (size_t)ITEM_OVERHEAD))
    return false;
  char *out = buffer_end(json);
  if (struct_name) {
    out = PUT(out, "{\"$type\":\"");
    out = put_text(out, struct_name);
    out = PUT(out, "\",\"$values\":");
  }
  *out++ = container == CONTAINER_OBJECT ? '{' : '[';
  buffer_set_end(json, out);
  return true;
}

static bool close_container(Sink *sink, Container container) {
  Buffer *json = &((JsonSink *)sink)->json;
  if (!buffer_reserve(json, ITEM_OVERHEAD))
    return false;
  char *out = buffer_end(json);
  out -= out[-1] == ',';
  if (container != CONTAINER_OBJECT)
    *out++ = ']';
  if (container != CONTAINER_ARRAY)
    *out++ = '}';
  *out++ = ',';
  buffer_set_end(json, out);
  return true;
}

static void restart(Sink *sink) {
  JsonSink *self = (JsonSink *)sink;
  self->json.length = self->text_start;
}

void json_sink_start(JsonSink *out) {
  out->sink = (Sink){open_container, add, close_container, sink_add_rows_singly, restart, false};
  out->json.length = out->text_start = 0;
}

void json_sink_end_text(JsonSink *out, bool with_newline) {
  if (with_newline)
    buffer_end(&out->json)[-1] = '\n';
  else
    out->json.length--;
  out->text_start = out->json.length;
}

void json_sink_recycle(JsonSink *out) {
  buffer_recycle(&out->json);
  buffer_recycle(&out->unescaped);
}

void json_sink_free(JsonSink *out) {
  buffer_free(&out->json);
  buffer_free(&out->unescaped);
}
