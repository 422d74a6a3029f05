// Makes JavaScript strings of any length, within what V8 and its heap allow.
#ifndef STEVE_JS_TEXT_H
#define STEVE_JS_TEXT_H

#include "js.h"

// The text needs TEXT_PADDING after it.
napi_value js_text(Js *js, Span text);

napi_value js_string(Js *js, const Item *item);
napi_value js_bigint(Js *js, const Item *item);

// These write a string's value, without and with TEXT_NON_ASCII, and return its length. `out` needs
// room for as many characters as the item has bytes, and for TEXT_PADDING more. So does `scratch`.
size_t write_ascii(char *out, const Item *item);
size_t write_units(uint16_t *out, const Item *item, char *scratch);

#endif
