#pragma once

#include "view/art.hpp"

#include <string>
#include <vector>

namespace view {

/// Words that spring up beside the well for a moment.
class Callouts {
public:
    /// Each has a place of its own, where a new callout replaces the last.
    enum class Kind : std::uint8_t { Record, Level, Clear };

    void add(Kind kind, std::string headline, std::string detail, Millis now);
    void update(Millis now);
    [[nodiscard]] bool isActive() const { return !m_shown.empty(); }
    void draw(Canvas& canvas, const Art& art, const Rect& area) const;

private:
    struct Callout {
        Kind kind;
        std::string headline;
        std::string detail;
        Millis start;
    };

    std::vector<Callout> m_shown;
    Millis m_now = 0;
};

} // namespace view
