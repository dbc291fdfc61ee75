#include "engine/window/desktop.hpp"

#include "engine/sys/files.hpp"
#include "engine/window/win32/keyboard.hpp"

#include <epoxy/gl.h>

#include <GL/freeglut.h>
#include <commctrl.h>
#include <shellapi.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace engine {
namespace win32 {
namespace {

// The manifest makes UTF-8 the code page, and Windows converts for other programs.
void writeClipboard(HWND window, const std::string& text) {
    if (OpenClipboard(window)) {
        const HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, text.size() + 1);
        std::copy_n(text.c_str(), text.size() + 1, static_cast<char*>(GlobalLock(memory)));
        GlobalUnlock(memory);
        EmptyClipboard();
        SetClipboardData(CF_TEXT, memory);
        CloseClipboard();
    }
}

std::string readClipboard(HWND window) {
    std::string text;
    if (OpenClipboard(window)) {
        if (const HANDLE memory = GetClipboardData(CF_TEXT)) {
            const auto* const bytes = static_cast<const char*>(GlobalLock(memory));
            text.assign(bytes, std::find(bytes, bytes + GlobalSize(memory), '\0'));
            GlobalUnlock(memory);
        }
        CloseClipboard();
    }
    return text;
}

FilesDropped takeDrop(HDROP drop) {
    FilesDropped dropped;
    const UINT count = DragQueryFileW(drop, 0xFFFFFFFF, nullptr, 0);
    for (UINT index = 0; index < count; ++index) {
        std::wstring name(DragQueryFileW(drop, index, nullptr, 0), L'\0');
        DragQueryFileW(drop, index, name.data(), static_cast<UINT>(name.size() + 1));
        dropped.paths.emplace_back(name);
    }
    DragFinish(drop);
    return dropped;
}

/// Sees the window's messages before GLUT does.
class Subclass final : public Desktop {
public:
    explicit Subclass(const WindowOptions& options)
        : m_leastSize{0, 0, options.minWidth, options.minHeight} {
        AdjustWindowRect(&m_leastSize, WS_OVERLAPPEDWINDOW, FALSE);
        SetWindowSubclass(m_window, receive, 0, reinterpret_cast<DWORD_PTR>(this));
        DragAcceptFiles(m_window, TRUE);
        if (GetFocus() != m_window) {
            m_events.add(FocusChanged{false});
        }
    }

    ~Subclass() override { RemoveWindowSubclass(m_window, receive, 0); }

    void collectEvents(EventQueue& events) override { m_events.moveTo(events); }

    bool waitForEvent(std::chrono::nanoseconds limit) override {
        const auto millis = std::chrono::ceil<std::chrono::milliseconds>(limit).count();
        return !m_events.isEmpty() ||
               MsgWaitForMultipleObjectsEx(0, nullptr,
                                           static_cast<DWORD>(std::max<std::int64_t>(millis, 0)),
                                           QS_ALLINPUT, MWMO_INPUTAVAILABLE) == WAIT_OBJECT_0;
    }

    void wake() override { PostMessageW(m_window, WM_NULL, 0, 0); }

    [[nodiscard]] bool hasFocus() const override { return GetFocus() == m_window; }
    [[nodiscard]] bool isWindowGone() const override { return !IsWindow(m_window); }

    void setFullScreen(bool fullScreen) override {
        if (m_fullScreen != fullScreen) {
            m_fullScreen = fullScreen;
            if (fullScreen) {
                glutFullScreen();
            } else {
                glutLeaveFullScreen();
            }
            m_events.add(FullScreenChanged{fullScreen});
        }
    }

    void confinePointer(bool confined) override {
        RECT area{};
        GetClientRect(m_window, &area);
        MapWindowPoints(m_window, nullptr, reinterpret_cast<POINT*>(&area), 2);
        ClipCursor(confined ? &area : nullptr);
    }

    void copyText(std::string text) override { writeClipboard(m_window, text); }
    void requestPaste() override { m_events.add(TextPasted{readClipboard(m_window)}); }

    void keepScreenAwake(bool awake) override {
        SetThreadExecutionState(awake ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED : ES_CONTINUOUS);
    }

    [[nodiscard]] std::string labelOf(Key key) const override { return Keyboard::labelOf(key); }

private:
    static LRESULT CALLBACK receive(HWND window, UINT message, WPARAM what, LPARAM details,
                                    UINT_PTR /*id*/, DWORD_PTR self) {
        return reinterpret_cast<Subclass*>(self)->takes(message, what, details)
                   ? 0
                   : DefSubclassProc(window, message, what, details);
    }

    /// Returns whether the message should go no further.
    bool takes(UINT message, WPARAM what, LPARAM details) {
        switch (message) {
        case WM_KEYDOWN:
        case WM_SYSKEYDOWN:
            m_keyboard.press(m_window, what, details, m_events);
            return message == WM_KEYDOWN; // Alt+F4 is the system's.
        case WM_KEYUP:
        case WM_SYSKEYUP: m_keyboard.release(details, m_events); return true;
        case WM_SETFOCUS: m_events.add(FocusChanged{true}); return false;
        case WM_KILLFOCUS:
            m_events.add(FocusChanged{false});
            m_keyboard.releaseAll(m_events);
            return false;
        case WM_DROPFILES: m_events.add(takeDrop(reinterpret_cast<HDROP>(what))); return true;
        case WM_SYSCOMMAND: return (what & 0xFFF0) == SC_KEYMENU; // Alt would stop the loop.
        case WM_GETMINMAXINFO:
            reinterpret_cast<MINMAXINFO*>(details)->ptMinTrackSize = {
                m_leastSize.right - m_leastSize.left, m_leastSize.bottom - m_leastSize.top};
            return true;
        default: return false;
        }
    }

    HWND m_window = WindowFromDC(wglGetCurrentDC());
    RECT m_leastSize;
    EventQueue m_events{currentTime()};
    Keyboard m_keyboard;
    bool m_fullScreen = false;
};

} // namespace
} // namespace win32

void Desktop::prepareFor(const WindowOptions& /*options*/) {
    // Here a refused request only fails, and the icon is one of the program's resources.
}

double Desktop::scale() {
    const HDC screen = GetDC(nullptr);
    const double dotsPerInch = GetDeviceCaps(screen, LOGPIXELSX);
    ReleaseDC(nullptr, screen);
    return dotsPerInch / USER_DEFAULT_SCREEN_DPI;
}

std::unique_ptr<Desktop> Desktop::attach(const WindowOptions& options,
                                         std::function<void()> /*onLost*/) {
    return std::make_unique<win32::Subclass>(options);
}

void showFailure(const std::string& programName, const std::string& message) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxA(nullptr, message.c_str(), programName.c_str(), MB_ICONERROR);
    } else {
        std::fputs((programName + ": " + message + '\n').c_str(), stderr);
    }
}

} // namespace engine
