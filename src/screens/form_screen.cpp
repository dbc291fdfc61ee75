#include "screens/form_screen.hpp"

#include "engine/ui/button.hpp"

#include <utility>

namespace screens {

std::optional<Next> FormScreen::handle(const Event& event) {
    if (m_back && event.isPress(Key::Escape)) {
        m_context.sounds.play(view::Effect::MenuBack);
        return m_back;
    }
    switch (m_form.handle(event, formView())) {
    case engine::Feedback::None: break;
    case engine::Feedback::Moved:
    case engine::Feedback::Changed: m_context.sounds.play(view::Effect::MenuMove); break;
    case engine::Feedback::Pressed: m_context.sounds.play(view::Effect::MenuAccept); break;
    }
    return std::exchange(m_next, std::nullopt);
}

void FormScreen::addLink(std::string label, Rect bounds, Next next) {
    m_form.add<engine::Button>(std::move(label), bounds, [this, next] { goTo(next); });
}

} // namespace screens
