#pragma once

#include "rules/game/events.hpp"
#include "rules/spec/game_spec.hpp"
#include "view/board/board_layout.hpp"
#include "view/theme/art.hpp"

#include <optional>
#include <string>

namespace view {

/// An event that is rare enough to have a picture of its own.
struct Moment {
    /// Each kind outranks those before it.
    enum class Kind : std::uint8_t {
        LongCombo,
        NewLevel,
        PerfectClear,
        // These come at the end of a game, and their words stay.
        Finish,
        TopOut,
        KnockOut,
        Victory,
        Record,
    };

    Kind kind;
    std::string headline{};
    std::string detail{};

    [[nodiscard]] bool isFinal() const { return kind >= Kind::Finish; }
};

/// Returns the moment that an event during play is, if it is one.
std::optional<Moment> momentOf(const rules::Event& event, const rules::GameSpec& spec);

/// Shows one moment at a time in a well. None holds up the game, and those that come during play
/// stay behind the stack and the piece.
class Stage {
public:
    explicit Stage(const Art& art) : m_art(art) {}

    /// The moment is left out while one that outranks it is on.
    void show(Moment moment);
    void clear() { m_moment.reset(); }
    void advance(Millis span);

    [[nodiscard]] bool isAnimating() const;

    void drawBehindStack(Canvas& canvas, const BoardLayout& layout) const;
    void drawOverStack(Canvas& canvas, const BoardLayout& layout) const;

private:
    const Art& m_art;
    std::optional<Moment> m_moment;
    /// Both are in milliseconds. A moment that comes again lasts longer, and does not flash anew.
    float m_age = 0;
    float m_length = 0;
};

} // namespace view
