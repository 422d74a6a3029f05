// A DLL's import table must name the program that it imports from, but Node-API comes from
// whichever has loaded us: node.exe, Electron, Bun or a single-file program. So the table is filled
// here, as node-gyp's delay-load hook would have it. EACH_IMPORT, the list of functions, is a
// compiler flag.
#include <windows.h>

#define DEFINE(name) FARPROC __imp_##name;
EACH_IMPORT(DEFINE)

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, LPVOID reserved) {
  if (reason != DLL_PROCESS_ATTACH)
    return TRUE;
  HMODULE host = GetModuleHandleW(L"libnode.dll");
  if (!host)
    host = GetModuleHandleW(NULL);
#define RESOLVE(name) __imp_##name = GetProcAddress(host, #name);
  EACH_IMPORT(RESOLVE)
  return __imp_napi_create_function != NULL;
}
