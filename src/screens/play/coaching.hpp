#pragma once

#include "coach/hint.hpp"
#include "screens/shell/services.hpp"
#include "view/panels/play_layout.hpp"

#include <optional>
#include <string_view>

namespace screens {

/// What helps the player during the current game: hints and finesse.
class Coaching {
public:
    explicit Coaching(Services& services) : m_services(services) {}

    void askForHint(coach::Hint::Question question);
    void dropHint() { m_hints.drop(); }
    void update() { m_hints.follow(timeline().game(), bot::sliceFromNow()); }
    [[nodiscard]] bool isThinking() const { return m_hints.isThinking(); }
    void draw(Canvas& canvas, const view::PlayLayout& layout) const;

private:
    [[nodiscard]] const rules::Timeline& timeline() const {
        return m_services.current.session().timeline();
    }
    void drawCorrection(Canvas& canvas, const view::PlayLayout& layout,
                        const rules::Correction& correction) const;
    void drawNote(Canvas& canvas, const view::PlayLayout& layout, std::string_view heading,
                  std::string_view text) const;
    /// Returns the room below the heading, which is this tall.
    Rect drawHeadedNote(Canvas& canvas, const view::PlayLayout& layout, std::string_view heading,
                        float height) const;
    void drawOutline(Canvas& canvas, const view::PlayLayout& layout,
                     const rules::Piece& piece) const;

    Services& m_services;
    coach::HintGiver m_hints;
};

} // namespace screens
