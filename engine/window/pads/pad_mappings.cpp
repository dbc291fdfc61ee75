#include "engine/window/pads/pad_mappings.hpp"

#include "engine/sys/text.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace engine {
namespace {

bool isGuid(std::string_view text) {
    constexpr std::size_t digits = 32;
    const bool isHexadecimal = text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
    // One line of that name stands for all the gamepads that Windows drives through XInput.
    return (text.size() == digits && isHexadecimal) || text == "xinput";
}

enum class Outcome : std::uint8_t { Added, ForAnotherPlatform, Wrong };

/// A line is a GUID, a name and any number of KEY:VALUE, with commas between them.
Outcome addMapping(std::string_view line) {
    const std::string lowerCase = lowerCased(line);
    const std::vector<std::string_view> fields = split(lowerCase, ',');
    const std::string_view guid = trimmed(fields.front());
    if (fields.size() < 3 || !isGuid(guid)) {
        return Outcome::Wrong;
    }
    std::string controls;
    for (std::size_t index = 2; index < fields.size(); ++index) {
        const std::string_view field = trimmed(fields[index]);
        const std::vector<std::string_view> halves = split(field, ':');
        if (trimmed(halves.front()) == "platform") {
            if (trimmed(halves.back()) != lowerCased(SDL_GetPlatform())) {
                return Outcome::ForAnotherPlatform;
            }
        } else if (halves.size() > 1) {
            // A hint is the one field in which the case of letters matters.
            const std::size_t start = field.data() - lowerCase.data();
            controls.append(field.starts_with("hint:") ? line.substr(start, field.size()) : field);
            controls += ',';
        } else if (!field.empty()) {
            return Outcome::Wrong;
        }
    }
    const std::string name(trimmed(split(line, ',')[1]));
    const std::string mapping = std::string(guid) + ',' + name + ',' + controls;
    const bool isAdded = !controls.empty() && SDL_GameControllerAddMapping(mapping.c_str()) >= 0;
    return isAdded ? Outcome::Added : Outcome::Wrong;
}

} // namespace

std::vector<std::string> addPadMappings(std::string_view text, const Path& file) {
    constexpr std::size_t mostMessages = 3;
    if (text.find('\0') != std::string_view::npos) {
        return {FileError(file, "is not UTF-8 text; save it as UTF-8").what()};
    }
    const std::string lines = withUnixLineEnds(withoutByteOrderMark(text));
    std::vector<std::string> messages;
    int number = 0;
    for (const std::string_view untrimmed : split(lines, '\n')) {
        ++number;
        const std::string_view line = trimmed(untrimmed);
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        if (addMapping(line) == Outcome::Wrong && messages.size() < mostMessages) {
            messages.emplace_back(
                FileError(file, number,
                          "expected 32 hexadecimal digits, a name and controls such as a:b0, "
                          "with commas between them")
                    .what());
        }
    }
    return messages;
}

} // namespace engine
