#include "screens/shell/form_screen.hpp"

#include "engine/ui/button.hpp"
#include "engine/ui/text_field.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/menu_sounds.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/slot_row.hpp"

#include <utility>

namespace screens {
namespace {

constexpr std::string_view nameFieldId = "name";

} // namespace

std::optional<Route> FormScreen::handle(const Event& event) {
    const Event menuEvent = menuEventOf(event);
    if (m_hasNameField && event.as<engine::TextTyped>() != nullptr) {
        m_form.focusOn(nameFieldId); // A key still held from play may have moved the focus away.
    }
    if (m_back && menuEvent.isPress(Key::Escape)) {
        m_services.sounds.play(view::Effect::MenuBack);
        return m_back;
    }
    for (const Action& action : m_shortcuts) {
        if (!m_hasNameField && event.isPressMeaning(action.key)) {
            m_services.sounds.play(view::Effect::MenuAccept);
            return action.perform();
        }
    }
    playFeedback(m_services.sounds, m_form.handle(menuEvent, formView()));
    return std::exchange(m_next, std::nullopt);
}

engine::Widget& FormScreen::addLink(std::string label, Rect bounds, const Route& next) {
    return m_form.add<engine::Button>(std::move(label), bounds, [this, next] { goTo(next); });
}

engine::Widget& FormScreen::addAction(Action action, Rect bounds) {
    if (action.key != Key::Unknown) {
        m_shortcuts.push_back(action);
    }
    return m_form.add<engine::Button>(std::move(action.label), bounds,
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
    int& column = m_columns.emplace_back(0);
    m_form.add<SlotRow>(
        "", bounds, art().theme(), column,
        SlotRow::Behaviour{[slots] { return slots; },
                           [this, actions, &column] { goTo(actions.at(column).perform()); }});
}

void FormScreen::clearForm() {
    m_form = {};
    m_shortcuts.clear();
    m_columns.clear();
}

view::Hints FormScreen::shortcutHints() const {
    view::Hints hints;
    for (const Action& action : m_shortcuts) {
        if (!m_hasNameField && m_services.input.device == profile::Device::Keyboard) {
            hints.push_back({shortcutCapOf(action.key), action.label});
        }
    }
    return hints;
}

void FormScreen::addNameField(Rect bounds) {
    m_hasNameField = true;
    const auto rename = [this](const std::string& name) { m_services.current.setName(name); };
    const auto enter = [this] {
        const bool onPad = m_services.input.device == profile::Device::Pad;
        goTo(onPad ? routes::spelling() : routes::results());
    };
    engine::Widget& field = m_form.add<engine::TextField>(
        bounds, *art().widgetTheme().bold, m_services.current.name(), profile::maxNameLength,
        engine::TextField::Listeners{rename, enter});
    field.setId(nameFieldId);
}

} // namespace screens
