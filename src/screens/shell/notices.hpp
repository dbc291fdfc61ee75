#pragma once

#include "view/theme/art.hpp"

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace screens {

/// Warnings in the window's corner, a few at a time, each for long enough to read it.
class Notices {
public:
    void add(std::string text) { m_queue.push_back({std::move(text), std::nullopt}); }
    /// Returns the delay until a notice goes.
    engine::Millis update(engine::Millis now);
    void draw(engine::Canvas& canvas, const view::Art& art) const;
    /// Dismisses the notice at this point, and returns whether there was one.
    bool dismissAt(engine::Vec2 point, const engine::Rect& visible, const view::Art& art);

private:
    struct Notice {
        std::string text;
        /// This is empty while the notice waits for its turn.
        std::optional<engine::Millis> goesAt;
    };

    /// Returns the box of each notice that is up, in the order of the queue.
    [[nodiscard]] std::vector<engine::Rect> boxesIn(const engine::Rect& visible,
                                                    const view::Art& art) const;

    std::deque<Notice> m_queue;
};

} // namespace screens
