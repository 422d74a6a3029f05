// Hands a Failure to lib/errors.js.
#ifndef STEVE_JS_ERROR_H
#define STEVE_JS_ERROR_H

#include "js.h"
#include "scan/input.h"

napi_value js_error(Js *js, const Input *input, const Failure *failure);

#endif
