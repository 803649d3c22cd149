/* Ludoteca.exe runs Python inside itself, so that the firewall and the task bar give its name. */

#include <windows.h>
#include <stdlib.h>
#include <wchar.h>

#include "launcher.h" /* The build writes it: PYTHON_LIBRARY and the two messages. */

typedef int (*PythonMain)(int, wchar_t **);

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR line, int show) {
    static wchar_t own[32768], library[32768 + 64];
    GetModuleFileNameW(NULL, own, ARRAYSIZE(own));
    wcscpy(library, own);
    wcscpy(wcsrchr(library, L'\\'), PYTHON_LIBRARY);

    HMODULE python = LoadLibraryExW(library, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (!python) {
        BOOL is_portuguese = PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_PORTUGUESE;
        MessageBoxW(NULL, is_portuguese ? NOT_EXTRACTED_PT_BR : NOT_EXTRACTED_EN, L"Ludoteca", MB_ICONWARNING);
        return 1;
    }
    PythonMain run = (PythonMain)GetProcAddress(python, "Py_Main");
    /* The bots' processes are started with flags. A file that is dropped on the icon is not run. */
    if (__argc > 1 && __wargv[1][0] == L'-') return run(__argc, __wargv);
    return run(4, (wchar_t *[]){own, L"-B", L"-m", L"ludoteca.desktop"});
}
