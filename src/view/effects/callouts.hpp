#pragma once

#include "rules/game/events.hpp"
#include "view/theme/art.hpp"

#include <string>
#include <vector>

namespace view {

struct Callout {
    /// Each kind has a place of its own, where a new callout replaces the last.
    enum class Kind : std::uint8_t { Record, Level, Clear };

    Kind kind;
    std::string headline;
    /// The details get a line each, below the headline.
    std::vector<std::string> details{};
};

/// Returns nothing for a lock that is nothing special.
std::optional<Callout> calloutOf(const rules::Locked& lock, const rules::Scoring& scoring);

/// Words that spring up beside the well for a moment.
class Callouts {
public:
    void add(Callout callout, Millis now);
    void update(Millis now);
    [[nodiscard]] bool isActive() const { return !m_shown.empty(); }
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
