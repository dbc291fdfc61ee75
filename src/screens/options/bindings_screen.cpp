#include "engine/ui/button.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/slot_row.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

using profile::Command;
using profile::Device;
using profile::KeyList;

/// A gamepad has no Esc, so waiting for a key must end by itself.
constexpr Millis longestWaitForKey = 5000;

struct DevicePage {
    /// The debug log calls the screen by this name.
    std::string_view name;
    std::string title;
    /// The keys of the device's settings begin with this.
    std::string_view section;
};

DevicePage pageOf(Device device) {
    switch (device) {
    case Device::Pad: return {"gamepad", tr("Gamepad"), "pad."};
    case Device::LeftHalf: return {"first-player", tr("Player {}", 1), "player1."};
    case Device::RightHalf: return {"second-player", tr("Player {}", 2), "player2."};
    case Device::Keyboard: break;
    }
    return {"keyboard", tr("Keyboard"), "keys."};
}

bool isHalf(Device device) {
    return device == Device::LeftHalf || device == Device::RightHalf;
}

/// The two halves are in use at the same time, so a key can serve only one of them.
bool shareKeys(Device one, Device other) {
    return one == other || (isHalf(one) && isHalf(other));
}

class BindingsScreen final : public PageScreen {
public:
    BindingsScreen(Services& services, Device device, const Route& back)
        : PageScreen(services, pageOf(device).title, back), m_device(device) {
        for (int index = 0; index < commandsOn(device); ++index) {
            addCommand(static_cast<Command>(index));
        }
        for (const profile::SettingInfo& info : profile::settingTable()) {
            if (info.kind != profile::SettingKind::Binding && isInSection(info)) {
                addSetting(info.setting, nextRow());
            }
        }
        form().add<engine::Button>(tr("Reset to the defaults"),
                                   Rect{body.left, 580, body.width, 34}, [this] { reset(); });
        addBack({body.left, 618, body.width, 34});
    }

    std::optional<Route> handle(const Event& event) override {

        const auto* const down = event.as<engine::KeyDown>();
        const bool isPress = down != nullptr && !down->repeat;
        if (isPress) {
            m_message.clear();
        }
        if (m_waitingSince) {
            if (isPress || event.interrupts() || event.as<engine::MouseDown>() != nullptr) {
                m_waitingSince.reset();
            }
            if (isPress && down->key != Key::Escape && down->meaning() != Key::Escape &&
                isOn(m_device, down->key)) {
                bind(down->key);
            }
            return std::nullopt;
        }
        if (isPress && (menuKeyOf(*down) == Key::Delete || down->meaning() == Key::Backspace)) {
            clearSlot();
        }
        return PageScreen::handle(event);
    }

    std::optional<Route> update(Millis /*now*/) override {
        if (idleTime() == 0) {
            m_waitingSince.reset();
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_waitingSince
                   ? engine::elapsed(services().input.now, *m_waitingSince + longestWaitForKey)
                   : engine::forever;
    }

private:
    void addCommand(Command command) {
        const SlotRow::Behaviour behaviour{[this, command] { return slotsOf(command); },
                                           [this] { m_waitingSince = services().input.now; }};
        engine::Widget& slots =
            form().add<SlotRow>(titleOf(command), nextRow(), theme(), m_column, behaviour);
        slots.setId(infoOf(bindingOf(m_device, command)).key);
    }

    [[nodiscard]] bool isInSection(const profile::SettingInfo& info) const {
        return info.key.starts_with(pageOf(m_device).section);
    }

    [[nodiscard]] Rect nextRow() const {
        return {body.left, 114 + 31 * static_cast<float>(form().size()), body.width, 30};
    }
    [[nodiscard]] const profile::Settings& settings() const {
        return services().profile.settings();
    }
    [[nodiscard]] std::string titleOf(Command command) const {
        return tr(infoOf(bindingOf(m_device, command)).title);
    }

    [[nodiscard]] std::optional<Command> focusedCommand() const {
        const profile::SettingInfo* const info = focusedSetting();
        if (info == nullptr || info->kind != profile::SettingKind::Binding) {
            return std::nullopt;
        }
        return info->command;
    }

    [[nodiscard]] std::optional<Key> focusedKey() const {
        const KeyList keys =
            focusedCommand() ? settings().keys(m_device, *focusedCommand()) : KeyList();
        return m_column < keys.size() ? std::optional(keys.begin()[m_column]) : std::nullopt;
    }

    [[nodiscard]] std::vector<SlotRow::Slot> slotsOf(Command command) const {
        std::vector<SlotRow::Slot> slots;
        for (const Key key : settings().keys(m_device, command)) {
            slots.push_back(
                {capOf(services(), key), settings().commandOf(key, m_device) != command});
        }
        if (slots.empty()) {
            slots.push_back({tr("None"), true});
        }
        slots.resize(KeyList::capacity);
        if (m_waitingSince && command == focusedCommand()) {
            slots[m_column] = {"…"};
        }
        return slots;
    }

    void remove(Key key, Setting binding) {
        KeyList keys = std::get<KeyList>(settings().at(binding));
        keys.remove(key);
        services().profile.set(binding, keys);
    }

    void clearSlot() {
        if (const std::optional<Key> key = focusedKey()) {
            remove(*key, bindingOf(m_device, focusedCommand().value()));
        }
    }

    /// A key does one thing, so it leaves any command that had it.
    void bind(Key key) {
        const Command command = focusedCommand().value();
        if (!profile::mayBeBound(key, command)) {
            m_message = tr("That key cannot be changed.");
            return;
        }
        for (const profile::SettingInfo& other : profile::settingTable()) {
            if (other.kind == profile::SettingKind::Binding && shareKeys(other.device, m_device) &&
                other.setting != bindingOf(m_device, command) &&
                settings().keys(other.device, other.command).contains(key)) {
                remove(key, other.setting);
                m_message = tr("{} was in use, and no longer does “{}”.", capOf(services(), key),
                               tr(other.title));
            }
        }
        KeyList keys = settings().keys(m_device, command);
        keys.put(m_column, key);
        services().profile.set(bindingOf(m_device, command), keys);
        m_column = static_cast<int>(std::ranges::find(keys, key) - keys.begin());
    }

    void reset() {
        for (const profile::SettingInfo& info : profile::settingTable()) {
            if (isInSection(info)) {
                services().profile.set(info.setting, info.defaultValue);
            }
        }
        m_message = tr("The defaults are back.");
    }

    [[nodiscard]] std::string message() const {
        if (m_waitingSince) {
            const std::string title = titleOf(focusedCommand().value());
            return m_device == Device::Pad ? tr("Press a button for “{}”.", title)
                                           : tr("Press a key for “{}”.", title);
        }
        const std::optional<Key> key = focusedKey();
        if (key && settings().commandOf(*key, m_device) != focusedCommand()) {
            return tr("Conflict: {} does “{}” instead.", capOf(services(), *key),
                      titleOf(settings().commandOf(*key, m_device).value()));
        }
        return m_message.empty() && !focusedCommand() ? settingDescription() : m_message;
    }

    void drawBody(Canvas& canvas) const override {
        const std::string text = message();
        drawText(canvas, text, {body.left + 20, 562},
                 shrunkTo(body.width - 20, text, art().plain(15).in(theme().accent)));
    }

    [[nodiscard]] view::Hints hints() const override {
        if (m_waitingSince) {
            return {{"Esc", tr("Cancel, or wait five seconds")}};
        }
        if (!focusedCommand()) {
            return PageScreen::hints();
        }
        const std::string clearCap = services().input.device == Device::Pad ? "X" : "Delete";
        return {{"↑ ↓ ← →", tr("Choose")},
                {confirmCap(services()), tr("Set")},
                {focusedKey() ? clearCap : "", tr("Clear")},
                {backCap(services()), tr("Back")}};
    }

    Device m_device;

    int m_column = 0;
    std::optional<Millis> m_waitingSince;
    std::string m_message;
};

} // namespace

Route routes::bindings(Device device, const Route& back) {
    return routeTo<BindingsScreen>(pageOf(device).name, device, back);
}

} // namespace screens
