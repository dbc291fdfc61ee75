#include "screens/shell/overlay.hpp"

#include "engine/sys/text.hpp"
#include "engine/ui/text_field.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/menu_sounds.hpp"
#include "screens/shell/tile.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"
#include "view/sound/cues.hpp"

#include <utility>

namespace screens {

Overlay::Overlay(Services& services, Contents contents)
    : m_services(services), m_contents(std::move(contents)) {
    build();
}

std::optional<Route> Overlay::handle(const Event& event) {
    Event menuEvent = menuEventOf(event);
    if (const auto* const pasted = event.as<engine::TextPasted>();
        pasted != nullptr && m_contents.field) {
        menuEvent.what = engine::TextTyped{engine::printable(engine::trimmed(pasted->text))};
    } else if (m_contents.field && asksToPaste(event)) {
        m_services.window.requestPaste();
    }
    if (event.as<engine::Resized>() != nullptr) {
        const Cursor before = cursor();
        build();
        setCursor(before);
    } else if (m_contents.field && menuEvent.as<engine::TextTyped>() != nullptr) {
        m_form.setFocus(0); // A key still held from play may have moved the focus away.
    }
    if (menuEvent.isPress(Key::Escape)) {
        m_services.sounds.play(view::Effect::MenuBack);
        m_chosen = m_contents.back.perform;
    } else {
        playFeedback(m_services.sounds, m_form.handle(menuEvent, m_services.input.page().view));
    }
    if (!m_chosen) {
        return std::nullopt;
    }
    // The action runs last and from a local, because it may destroy this overlay.
    const Action::Perform chosen = std::exchange(m_chosen, nullptr);
    return chosen();
}

void Overlay::draw(Canvas& canvas) const {
    const view::Art& art = m_services.art;
    if (m_contents.dims) {
        canvas.fill(canvas.visibleArea(), art.theme().well.faded(0.62F));
        canvas.fill(m_card, art.theme().well, view::cardRadius);
        canvas.outline(m_card, art.theme().accent, view::cardRadius, 2);
    }
    view::drawLine(canvas, m_contents.title, m_title, art.strong(32).aligned(Align::Centre));
    view::drawParagraphWithin(canvas, m_contents.text, m_text,
                              art.plain(16).aligned(Align::Centre));
    m_form.draw(canvas, art.widgetTheme());
}

view::Hints Overlay::hints() const {
    return {{columns() > 1 ? arrowCaps() : upAndDownCaps(), tr("Choose")},
            {{confirmCap(m_services)}, tr("Confirm")},
            {{backCap(m_services)}, m_contents.back.label}};
}

std::size_t Overlay::columns() const {
    constexpr std::size_t longestColumn = 8;
    return m_contents.actions.size() > longestColumn ? 2 : 1;
}

void Overlay::build() {
    constexpr float buttonHeight = 44;
    constexpr float gap = 8;
    const float textHeight = m_contents.text.empty() ? 0 : 72;

    const std::size_t count = m_contents.actions.size();

    const std::size_t buttonRows = (count + columns() - 1) / columns();
    const auto rows = static_cast<float>(buttonRows + (m_contents.field ? 1 : 0));
    // A field shrinks its text to fit, so one for a whole sentence needs more room.
    constexpr std::size_t longestWord = 40;
    const bool isWide =
        columns() > 1 || (m_contents.field && m_contents.field->maxLength > longestWord);
    const float width = isWide ? std::min(m_services.input.page().area.width - 40, 820.0F) : 380;
    const Vec2 size(m_contents.dims ? width : 290,
                    56 + textHeight + rows * (buttonHeight + gap) + 2 * view::cardPadding);
    m_card = Rect::around(m_services.input.page().area.centre(), size);

    Rect rest = m_card.grown(-view::cardPadding);
    m_title = view::cutTop(rest, 48, gap);
    m_text = view::cutTop(rest, textHeight, gap);
    using enum engine::Form::Navigation;
    m_form = engine::Form(columns() > 1 ? ByPlace : InOrder);
    if (const std::optional<Field>& field = m_contents.field) {
        const engine::TextField::Listeners listeners{
            field->onChange, [this, enter = field->onEnter] { m_chosen = enter; }};
        m_form.add<engine::TextField>(view::cutTop(rest, buttonHeight, gap),
                                      *m_services.art.widgetTheme().bold, field->text(),
                                      field->maxLength, listeners);
    }
    rest.height = static_cast<float>(buttonRows) * (buttonHeight + gap) - gap;
    const std::vector<Rect> places = view::gridIn(rest, count, columns(), gap);
    for (const Action& action : m_contents.actions) {
        m_form.add<Tile>(action.label, places.at(&action - m_contents.actions.data()),
                         buttonPainter(m_services, action.label),
                         [this, perform = action.perform] { m_chosen = perform; });
    }
}

} // namespace screens
