#pragma once

#include "engine/core/keys.hpp"
#include "engine/core/time.hpp"
#include "rules/well.hpp"

#include <optional>
#include <string_view>

struct screen;

namespace console {

/// In characters, from the top left.
struct Spot {
    int column;
    int row;
};

struct Keystroke {
    engine::Key key = engine::Key::Unknown;
    /// 0 for a key that types nothing.
    char32_t character = 0;
};

enum class Ink : std::uint8_t { Plain, Quiet, Strong, Accent, Alarm };

/// The whole terminal, through ncurses. It is put back as it was however the program ends.
class Terminal {
public:
    /// Throws if input or output is not a terminal, or not one that can be drawn on.
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    /// One past the last column and row.
    [[nodiscard]] Spot size() const;

    /// Never waits.
    std::optional<Keystroke> nextKey();
    /// Sleeps until a key, a resize, a stop signal or the end of `limit`. False if the terminal
    /// has gone.
    bool waitForKey(engine::Millis limit);

    void wipe();
    /// What does not fit on the row is left out.
    void write(Spot at, std::string_view text, Ink ink = Ink::Plain);
    /// Two characters wide, in the block's colour.
    void drawBlock(Spot at, rules::Block block);
    void drawGhost(Spot at, rules::Block block);
    void show();

private:
    void write(Spot at, std::string_view text, unsigned attributes);

    screen* m_screen;
};

} // namespace console
