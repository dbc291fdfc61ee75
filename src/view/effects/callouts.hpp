#pragma once

#include "rules/game/events.hpp"
#include "rules/spec/game_spec.hpp"
#include "view/theme/art.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace view {

/// From this length on, a combo has the headline, and a picture and a sound of its own.
inline constexpr int longCombo = 5;

struct Callout {
    /// A clear and a piece of news each have a place of their own, where a new one replaces the
    /// last.
    enum class Kind : std::uint8_t { Clear, News };

    Kind kind;
    std::string headline;
    /// The details get a line each, below the headline.
    std::vector<std::string> details{};
    /// This is the size of the headline. The rarer a clear, the larger it is.
    float size = 28;
    bool isSpin = false;
};

/// Returns the points of a lock or, in a League match, any attack.
std::string rewardOf(const rules::Locked& lock, const rules::GameSpec& spec);

/// Returns nothing for a lock that is nothing special.
std::optional<Callout> calloutOf(const rules::Locked& lock, const rules::GameSpec& spec);

/// Words that spring up beside the well for a moment.
class Callouts {
public:
    void add(Callout callout, Millis now);
    void update(Millis now);
    [[nodiscard]] bool isActive() const { return !m_shown.empty(); }
    /// An area that is wider than it is tall gets two lines, for the newest callout only.
    void draw(Canvas& canvas, const Art& art, const Rect& area) const;

private:
    struct Shown {
        Callout callout;
        Millis start;
    };

    std::vector<Shown> m_shown;
    Millis m_now = 0;
};

} // namespace view
