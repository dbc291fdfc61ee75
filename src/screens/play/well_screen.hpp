#pragma once

#include "screens/shell/form_screen.hpp"
#include "view/game_view.hpp"

namespace screens {

/// A screen whose words and form stand in the well of the current game.
class WellScreen : public FormScreen {
public:
    void draw(Canvas& canvas) const final;

protected:
    WellScreen(Context& context, std::optional<Next> back, Millis now);

    [[nodiscard]] const rules::Game& game() const { return context().current.session().game(); }
    /// A place for a widget, with its top this far down the well.
    [[nodiscard]] Rect rowAt(float top) const;
    /// Centred and wrapped, from this far down the well.
    void write(Canvas& canvas, std::string_view text, float top,
               const engine::TextStyle& style) const;

private:
    [[nodiscard]] view::PlayLayout layout() const;
    [[nodiscard]] engine::View formView() const final { return layout().view; }
    virtual void drawWords(Canvas& canvas) const = 0;
    [[nodiscard]] virtual view::Hints hints() const = 0;

    view::GameView m_view;
};

} // namespace screens
