#include "ui/text/console.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#endif

namespace nimscope {

void prepareConsole() {
#ifdef _WIN32
    // A program with a window has no streams unless they are redirected, or it borrows its caller's console.
    const bool lacksOutput = _fileno(stdout) < 0;
    const bool lacksErrors = _fileno(stderr) < 0;
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (lacksOutput) std::freopen("CONOUT$", "w", stdout);
        if (lacksErrors) std::freopen("CONOUT$", "w", stderr);
    }
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode))
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(codePage);
    });
#endif
}

}  // namespace nimscope
