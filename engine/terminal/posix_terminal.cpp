#include "engine/sys/posix_wait.hpp"
#include "engine/sys/stop_signal.hpp"
#include "engine/sys/text.hpp"
#include "engine/terminal/terminal.hpp"

#define NCURSES_NOMACROS
#include <ncurses.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <clocale>
#include <csignal>
#include <cwchar>
#include <stdexcept>

namespace engine {
namespace {

/// In milliseconds, between the bytes that one key sends.
constexpr int longestGapInKey = 25;

/// The pair of a hue is one more than its number.
void defineColours() {
    struct Colour {
        short of256;
        short of8;
    };
    constexpr short terminalsOwn = -1;
    constexpr std::array<Colour, 9> hues{{{45, COLOR_CYAN},
                                          {220, COLOR_YELLOW},
                                          {135, COLOR_MAGENTA},
                                          {33, COLOR_BLUE},
                                          {208, COLOR_WHITE},
                                          {77, COLOR_GREEN},
                                          {203, COLOR_RED},
                                          {244, COLOR_WHITE},
                                          {terminalsOwn, terminalsOwn}}};
    start_color();
    use_default_colors();
    short pair = 0;
    for (const Colour colour : hues) {
        init_pair(++pair, COLORS >= 256 ? colour.of256 : colour.of8, terminalsOwn);
    }
}

extern "C" void restoreAndDie(int signal) {
    endwin();
    std::raise(signal);
}

void restoreOnCrash() {
    struct sigaction action {};
    action.sa_handler = restoreAndDie;
    action.sa_flags = SA_RESETHAND;
    for (const int signal : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL}) {
        ::sigaction(signal, &action, nullptr);
    }
}

SCREEN* openScreen() {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // Before ncurses starts, or it would answer these signals by exiting with nothing saved.
    catchStopSignals();
    SCREEN* const opened = newterm(nullptr, stdout, stdin);
    if (opened != nullptr && tigetstr("cup") != nullptr) {
        return opened;
    }
    if (opened != nullptr) {
        endwin();
        delscreen(opened);
    }
    throw std::runtime_error("this kind of terminal cannot be drawn on; check the TERM variable");
}

Key keyOfCode(int code) {
    switch (code) {
    case KEY_LEFT: return Key::Left;
    case KEY_RIGHT: return Key::Right;
    case KEY_UP: return Key::Up;
    case KEY_DOWN: return Key::Down;
    case KEY_PPAGE: return Key::PageUp;
    case KEY_NPAGE: return Key::PageDown;
    case KEY_HOME: return Key::Home;
    case KEY_END: return Key::End;
    case KEY_ENTER: return Key::Enter;
    case KEY_BACKSPACE: return Key::Backspace;
    default: return Key::Unknown;
    }
}

/// Reads the rest of a UTF-8 character. It is U+FFFD if the bytes are in some other encoding, which
/// get_wch would drop without a word.
char32_t characterBeginningWith(unsigned char first) {
    const auto isContinuation = [](int code) { return code >= 0x80 && code < 0xC0; };
    std::string bytes(1, static_cast<char>(first));
    timeout(longestGapInKey);
    // The first byte has as many leading ones as the character has bytes.
    while (std::ssize(bytes) < std::countl_one(first)) {
        const int next = getch();
        if (!isContinuation(next)) {
            if (next != ERR) {
                ungetch(next);
            }
            break;
        }
        bytes += static_cast<char>(next);
    }
    nodelay(stdscr, true);
    return decoded(bytes).front();
}

class Curses final : public Terminal {
public:
    Curses() {
        restoreOnCrash();
        cbreak();
        noecho();
        keypad(stdscr, true);
        nodelay(stdscr, true);
        set_escdelay(longestGapInKey);
        curs_set(0);
        defineColours();
    }

    ~Curses() override {
        endwin();
        delscreen(m_screen);
    }

    [[nodiscard]] Spot size() const override { return {getmaxx(stdscr), getmaxy(stdscr)}; }

    std::optional<Keystroke> nextKey() override {
        const int code = getch();
        if (code == ERR) {
            return std::nullopt;
        }
        if (code >= KEY_MIN) {
            return Keystroke{keyOfCode(code)};
        }
        return Keystroke::typing(characterBeginningWith(static_cast<unsigned char>(code)));
    }

    bool waitForKey(Millis limit) override {
        return waitForInput(STDIN_FILENO, limit == forever
                                              ? std::nullopt
                                              : std::optional(std::chrono::milliseconds(limit)));
    }

    void wipe() override { erase(); }

    void write(Spot at, std::string_view text, TerminalStyle style) override {
        constexpr std::array<int, 4> weights{A_NORMAL, A_DIM, A_BOLD, A_REVERSE};
        std::wstring fitting;
        int room = getmaxx(stdscr) - at.column;
        for (const char32_t character : decoded(printable(text))) {
            room -= std::max(::wcwidth(static_cast<wchar_t>(character)), 0);
            if (room < 0) {
                break;
            }
            fitting += static_cast<wchar_t>(character);
        }
        attrset(weights.at(static_cast<int>(style.weight)) |
                COLOR_PAIR(static_cast<int>(style.hue) + 1));
        mvaddwstr(at.row, at.column, fitting.c_str());
    }

    void show() override { refresh(); }

private:
    SCREEN* m_screen = openScreen();
};

} // namespace

std::unique_ptr<Terminal> Terminal::open() {
    return std::make_unique<Curses>();
}

} // namespace engine
