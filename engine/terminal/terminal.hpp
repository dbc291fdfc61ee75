#pragma once

#include "engine/core/keys.hpp"
#include "engine/core/time.hpp"

#include <memory>
#include <optional>
#include <string_view>

namespace engine {

/// A place in characters, from the top left.
struct Spot {
    int column;
    int row;
};

struct Keystroke {
    enum class Change : std::uint8_t {
        /// Most terminals report only this, and again for each repeat.
        Tap,
        Press,
        Repeat,
        Release,

        /// The releases of the keys that are down will go elsewhere.
        FocusLost,
    };

    Key key = Key::Unknown;
    /// This is 0 for a key that types nothing, and `unreadable` for one that was not sent as UTF-8.
    char32_t character = 0;

    Change change = Change::Tap;

    static constexpr char32_t unreadable = U'\uFFFD';

    static Keystroke typing(char32_t character);

    [[nodiscard]] bool isFresh() const { return change == Change::Tap || change == Change::Press; }
    [[nodiscard]] bool presses(Key wanted) const { return key == wanted && isFresh(); }

    /// This is true of a repeat as well.
    [[nodiscard]] bool types(Key wanted) const { return key == wanted && change <= Change::Repeat; }
};

struct TerminalStyle {
    enum class Hue : std::uint8_t { Cyan, Yellow, Purple, Blue, Orange, Green, Red, Grey, Plain };
    enum class Weight : std::uint8_t { Normal, Dim, Bold, Reversed };

    Hue hue = Hue::Plain;
    Weight weight = Weight::Normal;
};

/// The whole terminal. It is put back as it was however the program ends.
class Terminal {
public:
    /// Throws std::runtime_error if it is not a terminal that can be drawn on.
    static std::unique_ptr<Terminal> open();
    /// Whether a terminal is behind the standard input, output or error, which are 0, 1 and 2.
    static bool isBehind(int stream);

    Terminal() = default;
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    virtual ~Terminal() = default;

    /// Returns the spot one past the last column and row.
    [[nodiscard]] virtual Spot size() const = 0;

    /// This never waits.
    virtual std::optional<Keystroke> nextKey() = 0;
    /// Sleeps until a key, a resize, a stop signal or the end of `limit`. Returns false if the
    /// terminal has gone.
    virtual bool waitForKey(Millis limit) = 0;

    virtual void wipe() = 0;
    /// What does not fit on the row is left out, and what is not printable is replaced.
    virtual void write(Spot at, std::string_view text, TerminalStyle style = {}) = 0;
    virtual void show() = 0;
};

} // namespace engine
