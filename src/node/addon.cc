// The addon's entry: bind(factories) returns the operations of operations.h.
#include <napi.h>

#include <charconv>

#include "operations.h"

namespace {

// std::from_chars is several times faster than strtod(), but not every library has it for doubles.
double ToDouble(const char *digits, size_t length) {
#ifdef __cpp_lib_to_chars
  double number = 0;
  if (std::from_chars(digits, digits + length, number).ec == std::errc())
    return number;
#endif
  return decimal_to_double(digits, length);
}

Napi::Value Bind(const Napi::CallbackInfo &info) {
  Napi::Env env = info.Env();
  Context *context = context_create(env, info[0], ToDouble);
  if (!context) {
    Napi::Error::New(env, "steve-parse could not start").ThrowAsJavaScriptException();
    return {};
  }
  env.AddCleanupHook(context_destroy, context);

  // These are plain N-API callbacks, since a wrapper's cost would show on small replies.
  const auto method = [context](const char *name, napi_callback callback) {
    return napi_property_descriptor{name,    nullptr, callback,        nullptr,
                                    nullptr, nullptr, napi_enumerable, context};
  };
  Napi::Object operations = Napi::Object::New(env);
  operations.DefineProperties({
      method("parse", operation_parse),
      method("parseLines", operation_parse_lines),
      method("validate", operation_validate),
      method("toJSON", operation_to_json),
      method("linesToJSON", operation_lines_to_json),
      method("tokenize", operation_tokenize),
      method("readType", operation_read_type),
      method("format", operation_format),
  });
  return operations;
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  exports["bind"] = Napi::Function::New<Bind>(env, "bind");
  return exports;
}

} // namespace

NODE_API_MODULE(steve_parse, Init)
