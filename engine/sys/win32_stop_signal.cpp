#include "engine/sys/stop_signal.hpp"

#include <windows.h>

#include <atomic>

namespace engine {
namespace {

std::atomic<bool> stopRequested = false;

BOOL WINAPI requestStop(DWORD cause) {
    stopRequested = true;
    if (cause != CTRL_C_EVENT && cause != CTRL_BREAK_EVENT) {
        Sleep(INFINITE); // The console is closing, and returning would end the process at once.
    }
    return TRUE;
}

} // namespace

void catchStopSignals() {
    SetConsoleCtrlHandler(requestStop, TRUE);
}

bool isStopRequested() {
    return stopRequested;
}

} // namespace engine
