#pragma once

#include "coach/hint.hpp"
#include "screens/shell/context.hpp"
#include "view/panels/play_layout.hpp"

namespace screens {

/// What helps the player during the current game: hints, finesse and the verdict on a second try.
class Coaching {
public:
    explicit Coaching(Context& context) : m_context(context) {}

    /// Only practice gets one.
    void askForHint();
    void update();
    [[nodiscard]] bool isThinking() const { return m_hint && !m_hint->isReady(); }
    void draw(Canvas& canvas, const view::PlayLayout& layout) const;

private:
    [[nodiscard]] const rules::Timeline& timeline() const {
        return m_context.current.session().timeline();
    }
    void drawCorrection(Canvas& canvas, const view::PlayLayout& layout,
                        const rules::Correction& correction) const;
    void drawNote(Canvas& canvas, const view::PlayLayout& layout, std::string_view heading,
                  std::string_view text) const;

    Context& m_context;
    std::optional<coach::Hint> m_hint;
};

} // namespace screens
