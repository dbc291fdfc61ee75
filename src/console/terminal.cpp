#include "console/terminal.hpp"

#include "engine/sys/stop_signal.hpp"
#include "engine/sys/text.hpp"

#define NCURSES_NOMACROS
#include <ncurses.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cwchar>
#include <stdexcept>

namespace console {
namespace {

using engine::Key;

struct Colour {
    short of256;
    short of8;
};
/// In the order of Block.
constexpr std::array<Colour, 8> blockColours{{{45, COLOR_CYAN},
                                              {220, COLOR_YELLOW},
                                              {135, COLOR_MAGENTA},
                                              {33, COLOR_BLUE},
                                              {208, COLOR_WHITE},
                                              {77, COLOR_GREEN},
                                              {203, COLOR_RED},
                                              {244, COLOR_WHITE}}};

unsigned colourOf(rules::Block block) {
    return COLOR_PAIR(static_cast<int>(block) + 1);
}

void defineColours() {
    constexpr short terminalsOwn = -1;
    start_color();
    use_default_colors();
    short pair = 0;
    for (const Colour colour : blockColours) {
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

screen* openScreen() {
    if (::isatty(STDIN_FILENO) == 0 || ::isatty(STDOUT_FILENO) == 0) {
        throw std::runtime_error("playing needs a terminal, and the input or the output is not "
                                 "one; \"ninewell-console run\" plays a script");
    }
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // Before ncurses starts, or it would answer these signals by exiting with the score unsaved.
    engine::catchStopSignals();
    screen* const opened = newterm(nullptr, stdout, stdin);
    if (opened != nullptr && tigetstr("cup") != nullptr) {
        return opened;
    }
    if (opened != nullptr) {
        endwin();
        delscreen(opened);
    }
    throw std::runtime_error("this kind of terminal cannot be drawn on; check the TERM variable");
}

Key keyOfCode(wint_t code) {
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

Key keyOfCharacter(wint_t character) {
    switch (character) {
    case ' ': return Key::Space;
    case '\t': return Key::Tab;
    case '\n':
    case '\r': return Key::Enter;
    case '\b':
    case '\x7F': return Key::Backspace;
    case '\x1B': return Key::Escape;
    default: break;
    }
    const wint_t small = character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    for (int index = 0; index < engine::keyCount; ++index) {
        const auto key = static_cast<Key>(index);
        if (small != 0 && small == static_cast<wint_t>(engine::characterOn(key))) {
            return key;
        }
    }
    return Key::Unknown;
}

} // namespace

Terminal::Terminal() : m_screen(openScreen()) {
    constexpr int escapeDelay = 25;
    restoreOnCrash();
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(escapeDelay);
    curs_set(0);
    defineColours();
}

Terminal::~Terminal() {
    endwin();
    delscreen(m_screen);
}

Spot Terminal::size() const {
    return {getmaxx(stdscr), getmaxy(stdscr)};
}

std::optional<Keystroke> Terminal::nextKey() {
    wint_t code = 0;
    switch (get_wch(&code)) {
    case KEY_CODE_YES: return Keystroke{keyOfCode(code)};
    case OK: return Keystroke{keyOfCharacter(code), engine::isPrintable(code) ? code : 0};
    default: return std::nullopt;
    }
}

bool Terminal::waitForKey(engine::Millis limit) {
    return engine::waitForInput(
        STDIN_FILENO,
        limit == engine::forever ? std::nullopt : std::optional(std::chrono::milliseconds(limit)));
}

void Terminal::wipe() {
    erase();
}

void Terminal::write(Spot at, std::string_view text, Ink ink) {
    const std::array<unsigned, 5> attributes{A_NORMAL, A_DIM, A_BOLD,
                                             A_BOLD | colourOf(rules::Block::O),
                                             A_BOLD | colourOf(rules::Block::Z)};
    write(at, text, attributes[static_cast<int>(ink)]);
}

void Terminal::drawBlock(Spot at, rules::Block block) {
    write(at, "[]", A_REVERSE | colourOf(block));
}

void Terminal::drawGhost(Spot at, rules::Block block) {
    write(at, "::", colourOf(block));
}

void Terminal::show() {
    refresh();
}

void Terminal::write(Spot at, std::string_view text, unsigned attributes) {
    std::wstring fitting;
    int room = getmaxx(stdscr) - at.column;
    for (const char32_t character : engine::decoded(engine::printable(text))) {
        room -= std::max(::wcwidth(static_cast<wchar_t>(character)), 0);
        if (room < 0) {
            break;
        }
        fitting += static_cast<wchar_t>(character);
    }
    attrset(static_cast<int>(attributes));
    mvaddwstr(at.row, at.column, fitting.c_str());
}

} // namespace console
