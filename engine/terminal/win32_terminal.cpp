#include "engine/sys/stop_signal.hpp"
#include "engine/sys/text.hpp"
#include "engine/terminal/terminal.hpp"

#include <windows.h>

#include <array>
#include <stdexcept>

namespace engine {
namespace {

Keystroke keystrokeOf(const KEY_EVENT_RECORD& press) {
    switch (press.wVirtualKeyCode) {
    case VK_LEFT: return {Key::Left};
    case VK_RIGHT: return {Key::Right};
    case VK_UP: return {Key::Up};
    case VK_DOWN: return {Key::Down};
    case VK_PRIOR: return {Key::PageUp};
    case VK_NEXT: return {Key::PageDown};
    case VK_HOME: return {Key::Home};
    case VK_END: return {Key::End};
    default: return Keystroke::typing(press.uChar.UnicodeChar);
    }
}

WORD attributesOf(TerminalStyle style) {
    using enum TerminalStyle::Weight;
    // Blue is 1, green 2, red 4 and bright 8.
    constexpr std::array<WORD, 9> hues{11, 14, 13, 9, 6, 10, 12, 8, 7};
    const WORD hue = style.weight == Dim ? 8 : hues.at(static_cast<int>(style.hue));
    return style.weight == Reversed ? hue << 4 : hue | (style.weight == Bold ? 8 : 0);
}

/// Draws on a screen buffer of its own, which goes when the process does.
class Console final : public Terminal {
public:
    Console() {
        if (!SetConsoleActiveScreenBuffer(m_output.get())) {
            throw std::runtime_error("this kind of terminal cannot be drawn on");
        }
        catchStopSignals();
        GetConsoleMode(m_input, &m_oldMode);
        SetConsoleMode(m_input, ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT);
        const CONSOLE_CURSOR_INFO hidden{1, FALSE};
        SetConsoleCursorInfo(m_output.get(), &hidden);
    }

    ~Console() override {
        SetConsoleMode(m_input, m_oldMode);
        SetConsoleActiveScreenBuffer(GetStdHandle(STD_OUTPUT_HANDLE));
    }

    [[nodiscard]] Spot size() const override {
        const SMALL_RECT area = visibleArea();
        return {area.Right - area.Left + 1, area.Bottom - area.Top + 1};
    }

    std::optional<Keystroke> nextKey() override {
        INPUT_RECORD record{};
        for (DWORD count = 0; GetNumberOfConsoleInputEvents(m_input, &count) && count > 0 &&
                              ReadConsoleInputW(m_input, &record, 1, &count);) {
            if (record.EventType == KEY_EVENT && record.Event.KeyEvent.bKeyDown) {
                return keystrokeOf(record.Event.KeyEvent);
            }
        }
        return std::nullopt;
    }

    bool waitForKey(Millis limit) override {
        constexpr Millis untilStopIsSeen = 200;
        return WaitForSingleObject(m_input, std::min(limit, untilStopIsSeen)) != WAIT_FAILED;
    }

    void wipe() override {
        m_size = size();
        m_cells.assign(m_size.column * m_size.row, {{L' '}, attributesOf({})});
    }

    void write(Spot at, std::string_view text, TerminalStyle style) override {
        for (const char32_t character : decoded(printable(text))) {
            if (at.column >= 0 && at.column < m_size.column && at.row >= 0 && at.row < m_size.row) {
                m_cells[at.row * m_size.column + at.column] = {
                    {static_cast<wchar_t>(character <= 0xFFFF ? character : 0xFFFD)},
                    attributesOf(style)};
            }
            ++at.column;
        }
    }

    void show() override {
        SMALL_RECT area = visibleArea();
        WriteConsoleOutputW(m_output.get(), m_cells.data(),
                            {static_cast<SHORT>(m_size.column), static_cast<SHORT>(m_size.row)},
                            {0, 0}, &area);
    }

private:
    [[nodiscard]] SMALL_RECT visibleArea() const {
        CONSOLE_SCREEN_BUFFER_INFO info{};
        GetConsoleScreenBufferInfo(m_output.get(), &info);
        return info.srWindow;
    }

    HANDLE m_input = GetStdHandle(STD_INPUT_HANDLE);
    std::unique_ptr<void, decltype(&CloseHandle)> m_output{
        CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, 0, nullptr, CONSOLE_TEXTMODE_BUFFER,
                                  nullptr),
        CloseHandle};
    DWORD m_oldMode = 0;
    Spot m_size{0, 0};
    std::vector<CHAR_INFO> m_cells;
};

} // namespace

std::unique_ptr<Terminal> Terminal::open() {
    return std::make_unique<Console>();
}

} // namespace engine
