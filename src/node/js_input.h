// Brings a JavaScript string or Uint8Array into an Input.
#ifndef STEVE_JS_INPUT_H
#define STEVE_JS_INPUT_H

#include "js.h"
#include "scan/input.h"

// On false, either *failure says why or an exception is pending.
bool js_read_string(Js *js, napi_value string, Input *input, Failure *failure);
bool js_read_bytes(Js *js, napi_value bytes, Input *input, Failure *failure);

#endif
