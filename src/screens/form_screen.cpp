#include "screens/form_screen.hpp"

#include "engine/ui/button.hpp"
#include "engine/ui/text_field.hpp"
#include "screens/key_names.hpp"

#include <utility>

namespace screens {

std::optional<Next> FormScreen::handle(const Event& event) {
    Event menuEvent = event;
    if (auto* const down = std::get_if<engine::KeyDown>(&menuEvent.what)) {
        down->key = menuKeyOf(down->key);
    }
    if (m_hasNameField && event.as<engine::TextTyped>() != nullptr) {
        m_form.setFocus(0); // A key still held from play may have moved the focus away.
    }
    if (m_back && menuEvent.isPress(Key::Escape)) {
        m_context.sounds.play(view::Effect::MenuBack);
        return m_back;
    }
    switch (m_form.handle(menuEvent, formView())) {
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

void FormScreen::addNameField(Rect bounds) {
    m_hasNameField = true;
    m_form.add<engine::TextField>(
        bounds, *art().theme().bold, m_context.current.name(), profile::maxNameLength,
        engine::TextField::Listeners{
            [this](const std::string& name) { m_context.current.setName(name); },
            [this] {
                goTo(m_context.device == profile::Device::Pad ? Next::Spelling : Next::Results);
            }});
}

} // namespace screens
