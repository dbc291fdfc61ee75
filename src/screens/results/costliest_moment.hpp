#pragma once

#include "coach/review.hpp"
#include "screens/shell/short_names.hpp"
#include "view/theme/art.hpp"

#include <optional>
#include <string>

namespace screens {

/// The card that shows the one placement that cost a game most.
class CostliestMoment {
public:
    CostliestMoment(const replay::SharedReplay& replay,
                    const std::vector<coach::Opener>& ownOpeners)
        : m_review(replay, ownOpeners) {}

    /// Returns whether there is more to do.
    bool workMore() { return !m_review.work(bot::sliceFromNow()); }
    [[nodiscard]] const coach::Review& review() const { return m_review; }
    /// This is null until the work is done, and for a game without a mistake.
    [[nodiscard]] const coach::TurningPoint* point() const;

    /// Returns the number of that point's piece, counted from 0.
    [[nodiscard]] std::optional<int> piece() const {
        return point() == nullptr ? std::nullopt : std::optional(point()->piece());
    }
    void draw(Canvas& canvas, const view::Art& art, const Rect& card) const;

private:
    coach::Review m_review;
};

/// Draws how far an unfinished review has come or, for a finished one, that it found nothing.
void drawWithoutTurningPoint(Canvas& canvas, const view::Art& art, const Rect& area,
                             const coach::Review& review);

} // namespace screens
