#include "screens/shell/form_screen.hpp"

#include "engine/ui/button.hpp"
#include "engine/ui/text_field.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/slot_row.hpp"

#include <utility>

namespace screens {

std::optional<Next> FormScreen::handle(const Event& event) {
    const Event menuEvent = menuEventOf(event);
    if (m_hasNameField && event.as<engine::TextTyped>() != nullptr) {
        m_form.setFocus(0); // A key still held from play may have moved the focus away.
    }
    if (m_back && menuEvent.isPress(Key::Escape)) {
        m_context.sounds.play(view::Effect::MenuBack);
        return m_back;
    }
    for (const Action& action : m_shortcuts) {
        if (!m_hasNameField && event.isPressMeaning(action.key)) {
            m_context.sounds.play(view::Effect::MenuAccept);
            return action.perform();
        }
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

void FormScreen::addAction(Action action, Rect bounds) {
    if (action.key != Key::Unknown) {
        m_shortcuts.push_back(action);
    }
    m_form.add<engine::Button>(std::move(action.label), bounds,
                               [this, perform = action.perform] { goTo(perform()); });
}

void FormScreen::addActions(const Actions& actions, Rect bounds) {
    std::vector<SlotRow::Slot> slots;
    for (const Action& action : actions) {
        slots.push_back({action.label});
        if (action.key != Key::Unknown) {
            m_shortcuts.push_back(action);
        }
    }
    int& column = m_columns[m_form.size()];
    m_form.add<SlotRow>(
        "", bounds, art().theme(), column,
        SlotRow::Behaviour{[slots] { return slots; },
                           [this, actions, &column] { goTo(actions.at(column).perform()); }});
}

void FormScreen::clearWidgets() {
    m_form = {};
    m_shortcuts.clear();
    m_columns.clear();
}

view::Hints FormScreen::shortcutHints() const {
    view::Hints hints;
    for (const Action& action : m_shortcuts) {
        if (!m_hasNameField && m_context.device == profile::Device::Keyboard) {
            hints.push_back({shortcutCapOf(action.key), action.label});
        }
    }
    return hints;
}

void FormScreen::addNameField(Rect bounds) {
    m_hasNameField = true;
    m_form.add<engine::TextField>(
        bounds, *art().widgetTheme().bold, m_context.current.name(), profile::maxNameLength,
        engine::TextField::Listeners{
            [this](const std::string& name) { m_context.current.setName(name); },
            [this] {
                goTo(m_context.device == profile::Device::Pad ? Next::Spelling : Next::Results);
            }});
}

} // namespace screens
