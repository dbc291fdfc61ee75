#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/slot_row.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>
#include <tuple>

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
        : PageScreen(services, pageOf(device).title, back), m_device(device) {}

    std::optional<Route> handle(const Event& event) override {

        const auto* const down = event.freshPress();
        const bool isPress = down != nullptr;
        if (isPress) {
            m_message.clear();
        }
        if (m_waitingSince && event.as<engine::Resized>() == nullptr) {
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
    void build() override {

        std::tie(m_list, m_side) = split(body(), 0.7F, 660);
        m_side.height = std::min(m_side.height, 330.0F);
        const auto isSetting = [this](const profile::SettingInfo& info) {
            return isInSection(info);
        };
        const auto settingCount =
            static_cast<std::size_t>(std::ranges::count_if(profile::settingTable(), isSetting));
        m_list.height =
            std::min(m_list.height, 28 + rowHeight * static_cast<float>(settingCount + 1));
        const std::vector<Rect> rows = view::gridIn(m_list.grown(-14), settingCount + 1, 1, 2);
        if (isTall()) {
            m_side.top = m_list.bottom() + view::cardGap;
        }
        for (int index = 0; index < commandsOn(m_device); ++index) {
            addCommand(static_cast<Command>(index), rows.at(form().size()));
        }
        for (const profile::SettingInfo& info : profile::settingTable()) {
            if (info.kind != rules::Option::Kind::Keys && isInSection(info)) {
                addSetting(info.setting, rows.at(form().size()));
            }
        }
        addButton(staying(tr("Reset to the defaults"), [this] { reset(); }), rows.back());
    }

    void addCommand(Command command, Rect bounds) {
        const SlotRow::Behaviour behaviour{[this, command] { return slotsOf(command); },
                                           [this] { m_waitingSince = services().input.now; }};
        engine::Widget& slots =
            form().add<SlotRow>(titleOf(command), bounds, theme(), m_column, behaviour);
        slots.setId(infoOf(bindingOf(m_device, command)).key);
    }

    [[nodiscard]] bool isInSection(const profile::SettingInfo& info) const {
        return info.key.starts_with(pageOf(m_device).section);
    }

    [[nodiscard]] const profile::Settings& settings() const {
        return services().profile.settings();
    }
    [[nodiscard]] std::string titleOf(Command command) const {
        return tr(infoOf(bindingOf(m_device, command)).title);
    }

    [[nodiscard]] std::optional<Command> focusedCommand() const {
        const profile::SettingInfo* const info = focusedSetting();
        if (info == nullptr || info->kind != rules::Option::Kind::Keys) {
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
                {capOf(services(), key).text, settings().commandOf(key, m_device) != command});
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
            if (other.kind == rules::Option::Kind::Keys && shareKeys(other.device, m_device) &&
                other.setting != bindingOf(m_device, command) &&
                settings().keys(other.device, other.command).contains(key)) {
                remove(key, other.setting);
                m_message = tr("{} was in use, and no longer does “{}”.",
                               capOf(services(), key).text, tr(other.title));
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
            return tr("Conflict: {} does “{}” instead.", capOf(services(), *key).text,
                      titleOf(settings().commandOf(*key, m_device).value()));
        }
        return m_message.empty() && !focusedCommand() ? settingDescription() : m_message;
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_list);
        Rect rest = drawTitledCard(canvas, art(), m_side, tr("How it works"));
        view::flowParagraph(canvas,
                            tr("Choose a box, and then press what you want there. A key does one "
                               "thing, so it leaves any command that had it."),
                            rest, art().plain(16), 14);
        view::drawParagraphWithin(canvas, message(), rest, art().strong(19).in(theme().accent));
    }

    [[nodiscard]] view::Hints formHints() const override {
        if (m_waitingSince) {
            return {{{{"Esc", Key::Escape}}, tr("Cancel, or wait five seconds")}};
        }
        if (!focusedCommand()) {
            return PageScreen::formHints();
        }
        view::Hints hints{{arrowCaps(), tr("Choose")}, {{confirmCap(services())}, tr("Set")}};
        if (focusedKey()) {
            hints.push_back(
                {{capOf(services(), services().input.isOnPad() ? Key::PadX : Key::Delete)},
                 tr("Clear")});
        }
        hints.push_back({{backCap(services())}, tr("Back")});
        return hints;
    }

    Rect m_list;
    Rect m_side;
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
