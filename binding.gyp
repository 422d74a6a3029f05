{
  "targets": [
    {
      "target_name": "steve_parse",
      "sources": [
        "src/core/base/buffer.c",
        "src/core/base/failure.c",
        "src/core/scan/input.c",
        "src/core/scan/lookahead.c",
        "src/core/scan/number.c",
        "src/core/scan/quoted.c",
        "src/core/scan/run.c",
        "src/core/scan/unicode.c",
        "src/core/sinks/field_names.c",
        "src/core/sinks/json_sink.c",
        "src/core/sinks/sink.c",
        "src/core/actions.c",
        "src/core/format.c",
        "src/core/lines.c",
        "src/core/literals.c",
        "src/core/reader.c",
        "src/core/tokenize.c",
        "src/core/type_actions.c",
        "src/generated/parser.c",
        "src/generated/powers_of_ten.c",
        "src/generated/scanner.c",
        "src/node/addon.cc",
        "src/node/chunks.c",
        "src/node/context.c",
        "src/node/heap.c",
        "src/node/js.c",
        "src/node/js_error.c",
        "src/node/js_input.c",
        "src/node/js_text.c",
        "src/node/operations.c",
        "src/node/shapes.c",
        "src/node/value_sink.c"
      ],
      "include_dirs": [
        "src/core",
        "src/generated",
        "<!(node -p \"require('node-addon-api').include_dir\")"
      ],
      "defines": ["NAPI_VERSION=8", "NAPI_DISABLE_CPP_EXCEPTIONS"],
      "cflags": ["-fvisibility=hidden", "-fno-plt"],
      "cflags!": ["-fno-omit-frame-pointer"],
      "cflags_c": ["-std=c11", "-Wno-unused-function", "-Wno-missing-field-initializers"],
      "xcode_settings": {
        "GCC_C_LANGUAGE_STANDARD": "c11",
        "GCC_SYMBOLS_PRIVATE_EXTERN": "YES",
        "MACOSX_DEPLOYMENT_TARGET": "11.0"
      },
      "msvs_settings": {
        "VCCLCompilerTool": {
          "AdditionalOptions/": [["exclude", "^[-/]std:"]],
          "AdditionalOptions": ["/utf-8"],
          "LanguageStandard": "stdcpp17",
          "LanguageStandard_C": "stdc11"
        }
      }
    }
  ]
}
