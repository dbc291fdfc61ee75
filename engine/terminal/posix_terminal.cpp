#include "engine/sys/posix_wait.hpp"
#include "engine/sys/stop_signal.hpp"
#include "engine/sys/text.hpp"
#include "engine/terminal/kitty_keys.hpp"
#include "engine/terminal/terminal.hpp"

#define NCURSES_NOMACROS
#include <ncurses.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cwchar>
#include <stdexcept>

namespace engine {
namespace {

/// The bytes that one key sends come within this many milliseconds of each other.
constexpr int longestGapInKey = 25;

/// Finds the number of a colour. The palette is left alone, since some terminals that offer to
/// change theirs never draw with the new one.
int numberOfColour(int rgb, int of256, int of8) {
    constexpr int directColours = 1 << 24;
    if (COLORS >= directColours) {
        return rgb;
    }
    return COLORS >= 256 ? of256 : of8;
}

/// The pair of a hue is one more than its number.
void defineColours() {
    struct Colour {
        int rgb;
        int of256;
        int of8;
    };
    constexpr std::array<Colour, 8> hues{{{0x3FD6F0, 45, COLOR_CYAN},
                                          {0xFFD43B, 220, COLOR_YELLOW},
                                          {0xB56CFF, 135, COLOR_MAGENTA},
                                          {0x4F86FF, 33, COLOR_BLUE},
                                          {0xFF9A3C, 208, COLOR_WHITE},
                                          {0x55DC6E, 77, COLOR_GREEN},
                                          {0xFF5A6E, 203, COLOR_RED},
                                          {0x8289A0, 244, COLOR_WHITE}}};
    constexpr int terminalsOwn = -1;
    start_color();
    use_default_colors();
    int pair = 0;
    for (const Colour colour : hues) {
        ++pair;
        init_extended_pair(pair, numberOfColour(colour.rgb, colour.of256, colour.of8),
                           terminalsOwn);
    }
    init_extended_pair(pair + 1, terminalsOwn, terminalsOwn);
}

/// A signal handler must know whether the keyboard protocol is on.
volatile std::sig_atomic_t hasKittyKeys = 0;

void send(std::string_view sequence) {
    // A terminal that has gone shows in the next wait for a key.
    [[maybe_unused]] const auto written = ::write(STDOUT_FILENO, sequence.data(), sequence.size());
}

void endKittyKeys() {
    if (hasKittyKeys != 0) {
        hasKittyKeys = 0;
        send(kitty::end);
    }
}

/// Reads what follows an escape. The result is empty, and nothing is taken, if that begins no
/// control sequence.
std::string controlSequence() {
    constexpr std::size_t longest = 64;
    std::string sequence;
    timeout(longestGapInKey);
    if (const int first = getch(); first == '[') {
        for (int next = getch(); next != ERR && sequence.size() < longest; next = getch()) {
            sequence += static_cast<char>(next);
            if (next >= '@') {
                break;
            }
        }
    } else if (first != ERR) {
        ungetch(first);
    }
    nodelay(stdscr, true);
    return sequence;
}

extern "C" void restoreAndDie(int signal) {
    endKittyKeys();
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

/// A stray Ctrl+S would freeze the screen while the game runs on. ncurses restores this at the end.
void turnOffFlowControl() {
    termios modes{};
    if (::tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
        ::tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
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
        turnOffFlowControl();
        noecho();
        keypad(stdscr, true);
        nodelay(stdscr, true);
        set_escdelay(longestGapInKey);
        curs_set(0);
        defineColours();
        refresh();
        send(kitty::query);
    }

    ~Curses() override {
        endKittyKeys();

        // A release that is still on its way must not reach the shell.
        flushinp();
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
        if (const std::string sequence = code == '\x1B' ? controlSequence() : "";
            !sequence.empty()) {
            return strokeOf(sequence);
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
    Keystroke strokeOf(const std::string& sequence) {
        if (const std::optional<bool> reportsReleases = kitty::answerIn(sequence)) {
            takeAnswer(*reportsReleases);
            return {};
        }
        const kitty::Report report = kitty::reportIn(sequence);
        if (report.hasCtrl && report.stroke.isFresh() && raisesSignal(report.stroke.key)) {
            return {.change = Keystroke::Change::FocusLost};
        }
        // Keys that were typed before the second answer still came the old way.
        return m_reportsReleases ? report.stroke : Keystroke{report.stroke.key};
    }

    /// The first answer says that the terminal knows the protocol, and the second what it grants.
    void takeAnswer(bool reportsReleases) {
        ++m_answers;
        if (m_answers == 1) {
            hasKittyKeys = 1;
            keypad(stdscr, false);
            send(kitty::begin);
            send(kitty::query);
        } else if (reportsReleases && hasKittyKeys != 0) {
            m_reportsReleases = true;
        } else {
            // Without releases the protocol gains nothing, and it would keep Ctrl+C from working.
            endKittyKeys();
            keypad(stdscr, true);
        }
    }

    /// Under the protocol these keys are reported like any other, and the terminal sends no signal.
    static bool raisesSignal(Key key) {
        if (key == Key::C || key == Key::Backslash) {
            std::raise(key == Key::C ? SIGINT : SIGQUIT);
            return true;
        }
        return false;
    }

    SCREEN* m_screen = openScreen();
    int m_answers = 0;
    bool m_reportsReleases = false;
};

} // namespace

std::unique_ptr<Terminal> Terminal::open() {
    return std::make_unique<Curses>();
}

} // namespace engine
