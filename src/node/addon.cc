// The addon's entry: bind(factories) returns the operations of operations.h.
#include <napi.h>

#include "operations.h"

namespace {

Napi::Value Bind(const Napi::CallbackInfo &info) {
  Napi::Env env = info.Env();
  Context *context = context_create(env, info[0]);
  if (!context) {
    if (!env.IsExceptionPending())
      Napi::Error::New(env, "steve-parse could not start").ThrowAsJavaScriptException();
    return {};
  }
  const auto owner = Napi::External<Context>::New(
      env, context, [](Napi::Env /*env*/, Context *owned) { context_destroy(owned); });

  // These are plain N-API callbacks, since a wrapper's cost would show on small replies.
  Napi::Object operations = Napi::Object::New(env);
  for (const OperationEntry *entry = operation_entries; entry->name; entry++) {
    const auto [name, callback] = *entry;
    napi_value function = nullptr;
    NAPI_THROW_IF_FAILED(
        env, napi_create_function(env, name, NAPI_AUTO_LENGTH, callback, context, &function), {});
    // The context and what it calls live for as long as any operation does.
    Napi::Object(env, function)
        .DefineProperties({Napi::PropertyDescriptor::Value("context", owner),
                           Napi::PropertyDescriptor::Value("factories", info[0])});
    operations.DefineProperty(Napi::PropertyDescriptor::Value(name, function, napi_enumerable));
  }
  return operations;
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  exports["bind"] = Napi::Function::New<Bind>(env, "bind");
  return exports;
}

} // namespace

NODE_API_MODULE(steve_parse, Init)
