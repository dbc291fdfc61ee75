#pragma once

#include "view/theme/art.hpp"

#include <deque>
#include <optional>
#include <string>

namespace screens {

/// Warnings in the window's corner, a few at a time, each for long enough to read it.
class Notices {
public:
    void add(std::string text) { m_queue.push_back({std::move(text), std::nullopt}); }
    /// Returns the delay until a notice goes.
    engine::Millis update(engine::Millis now);
    void draw(engine::Canvas& canvas, const view::Art& art) const;

private:
    struct Notice {
        std::string text;
        /// This is empty while the notice waits for its turn.
        std::optional<engine::Millis> goesAt;
    };

    std::deque<Notice> m_queue;
};

} // namespace screens
