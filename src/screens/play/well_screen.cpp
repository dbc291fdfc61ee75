#include "screens/play/well_screen.hpp"

#include "screens/play/play_panels.hpp"

namespace screens {

WellScreen::WellScreen(Context& context, std::optional<Next> back, Millis now)
    : FormScreen(context, back), m_view(context.art, game(), context.pointsToBeat(), now) {}

void WellScreen::draw(Canvas& canvas) const {
    const view::PlayLayout places = layout();
    const view::ViewOptions options = viewOptionsOf(context());
    if (game().isOver()) {
        m_view.draw(canvas, places, options);
        canvas.fill(places.well, theme().well.faded(0.84F));
    } else {
        // A pause must not be a way to think for free.
        m_view.drawConcealed(canvas, places, options);
    }
    drawWords(canvas);
    form().draw(canvas, art().widgetTheme());
    drawHints(canvas, art(), hints(), places.hints, Align::Centre);
}

Rect WellScreen::rowAt(float top) const {
    constexpr float margin = 20;
    return {margin, top, layout().well.width - 2 * margin, 42};
}

void WellScreen::write(Canvas& canvas, std::string_view text, float top,
                       const engine::TextStyle& style) const {
    view::drawParagraph(canvas, text, rowAt(top), style.aligned(Align::Centre));
}

view::PlayLayout WellScreen::layout() const {
    return {context().windowSize, game().rules()};
}

} // namespace screens
