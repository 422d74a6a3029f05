// Makes JavaScript strings of any length, within what V8 and its heap allow.
#ifndef STEVE_JS_TEXT_H
#define STEVE_JS_TEXT_H

#include "js.h"

// The text needs TEXT_PADDING after it.
napi_value js_text(Js *js, Span text);

napi_value js_string(Js *js, const Item *item);
napi_value js_bigint(Js *js, const Item *item);

#endif
