#pragma once

#include "screens/shell/cursor.hpp"

#include <algorithm>
#include <optional>
#include <typeindex>
#include <vector>

namespace screens {

/// The screens that the player has come through, each with where its cursor was.
class Trail {
public:
    /// Notes the cursor of the screen that is up.
    void note(Cursor cursor) { m_steps.back().cursor = std::move(cursor); }

    /// Goes on to a screen of this class. If that is on the trail, the player has gone back, so the
    /// steps after it are forgotten and its cursor is returned.
    std::optional<Cursor> arriveAt(std::type_index screen) {
        const auto step = std::ranges::find(m_steps, screen, &Step::screen);
        if (step == m_steps.end()) {
            m_steps.push_back({screen, {}});
            return std::nullopt;
        }
        m_steps.erase(step + 1, m_steps.end());
        return m_steps.back().cursor;
    }

private:
    struct Step {
        std::type_index screen;
        Cursor cursor;
    };

    std::vector<Step> m_steps;
};

} // namespace screens
