// Hands a Failure to lib/errors.js.
#ifndef STEVE_JS_ERROR_H
#define STEVE_JS_ERROR_H

#include "js_text.h"
#include "scan/input.h"

napi_value js_error(Js *js, const Input *input, const Failure *failure);

// Does nothing if an exception is pending. With no reason recorded, it is that memory ran out.
void js_throw(Js *js, const Input *input, Failure *failure);

#endif
