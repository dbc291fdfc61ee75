#include "profile/settings/key_text.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <map>

namespace profile {
namespace {

using engine::Key;
using Keys = std::vector<Key>;

/// Puts a name in lower case, and removes the marks that people put inside a name: "Left Shift",
/// "page_up".
std::string plainName(std::string_view name) {
    std::string plain = engine::lowerCased(engine::trimmed(name));
    if (plain.size() > 1) {
        std::erase_if(plain,
                      [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    }
    return plain;
}

std::map<std::string, Keys> keysByName(Device device) {
    std::map<std::string, Keys> names;
    if (device == Device::Keyboard) {
        names = {{"shift", {Key::LeftShift, Key::RightShift}},
                 {"ctrl", {Key::LeftCtrl, Key::RightCtrl}},
                 {"control", {Key::LeftCtrl, Key::RightCtrl}},
                 {"alt", {Key::LeftAlt, Key::RightAlt}},
                 {"escape", {Key::Escape}},
                 {"return", {Key::Enter}},
                 {"spacebar", {Key::Space}}};
    }
    for (int index = 0; index < static_cast<int>(Key::Unknown); ++index) {
        if (const auto key = static_cast<Key>(index); deviceOf(key) == device) {
            names[plainName(nameInConfig(key))] = {key};
            if (const char sign = engine::characterOn(key); sign != '\0') {
                names[{sign}] = {key};
            }
        }
    }
    return names;
}

/// Reads what stands between two commas: one name, or several with spaces between them.
std::optional<Keys> keysIn(std::string_view part, Device device) {
    static const std::array names{keysByName(Device::Keyboard), keysByName(Device::Pad)};
    const std::map<std::string, Keys>& known = names[device == Device::Pad ? 1 : 0];
    const std::vector<std::string_view> words = known.contains(plainName(part))
                                                    ? std::vector{part}
                                                    : engine::split(engine::trimmed(part), ' ');
    Keys keys;
    for (const std::string_view word : words) {
        if (const auto found = known.find(plainName(word)); found != known.end()) {
            keys.insert(keys.end(), found->second.begin(), found->second.end());
        } else if (!word.empty()) {
            return std::nullopt;
        }
    }
    return keys;
}

} // namespace

std::string_view nameInConfig(Key key) {
    constexpr std::string_view padPrefix = "Pad";
    return nameOf(key).substr(engine::isOnPad(key) ? padPrefix.size() : 0);
}

std::string textOf(const KeyList& keys) {
    std::vector<std::string> names;
    for (const Key key : keys) {
        names.emplace_back(nameInConfig(key));
    }
    return names.empty() ? "none" : engine::joined(names, ", ");
}

std::optional<KeyList> typedKeys(std::string_view text, Device device, Command command) {
    KeyList list;
    if (plainName(text) == "none") {
        return list;
    }
    for (const std::string_view part : engine::split(text, ',')) {
        for (const Key key : keysIn(part, device).value_or(Keys{Key::Unknown})) {
            const bool hasRoom = list.size() != KeyList::capacity || list.contains(key);
            if (!mayBeBound(key, command) || !hasRoom) {
                return std::nullopt;
            }
            list.put(list.size(), key);
        }
    }
    return list.size() > 0 ? std::optional(list) : std::nullopt;
}

} // namespace profile
