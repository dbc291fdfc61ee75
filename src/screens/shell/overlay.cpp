#include "screens/shell/overlay.hpp"

#include "engine/ui/button.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/menu_sounds.hpp"

#include <utility>

namespace screens {

Overlay::Overlay(Services& services, Contents contents)
    : m_services(services), m_contents(std::move(contents)) {}

void Overlay::addButton(Action action, Rect bounds) {
    m_form.add<engine::Button>(std::move(action.label), bounds,
                               [this, perform = std::move(action.perform)] { m_chosen = perform; });
}

std::optional<Route> Overlay::handle(const Event& event, const engine::View& view) {
    const Event menuEvent = menuEventOf(event);
    if (m_contents.back && menuEvent.isPress(Key::Escape)) {
        m_services.sounds.play(view::Effect::MenuBack);
        m_chosen = m_contents.back;
    } else {
        playFeedback(m_services.sounds, m_form.handle(menuEvent, view));
    }
    if (!m_chosen) {
        return std::nullopt;
    }
    // The action runs last and from a local, because it may destroy this overlay.
    const Action::Perform chosen = std::exchange(m_chosen, nullptr);
    return chosen();
}

void Overlay::draw(Canvas& canvas) const {
    m_contents.drawWords(canvas);
    m_form.draw(canvas, m_services.art.widgetTheme());
}

view::Hints Overlay::hints() const {
    return {{"↑ ↓", tr("Choose")},
            {confirmCap(m_services), tr("Confirm")},
            {backCap(m_services), m_contents.backLabel}};
}

} // namespace screens
