#include "engine/terminal/kitty_keys.hpp"

#include "engine/sys/text.hpp"

#include <map>

namespace engine::kitty {
namespace {

/// Fields stand between semicolons, and the parts of a field between colons.
std::optional<char32_t> numberAt(std::string_view fields, std::size_t field, std::size_t part) {
    const std::vector<std::string_view> all = split(fields, ';');
    const std::vector<std::string_view> parts = split(field < all.size() ? all[field] : "", ':');
    return part < parts.size() ? numberIn<std::uint32_t>(parts[part]) : std::nullopt;
}

Key keyOf(char32_t number, char last) {
    static const std::map<char, Key> byLetter{{'A', Key::Up},   {'B', Key::Down}, {'C', Key::Right},
                                              {'D', Key::Left}, {'H', Key::Home}, {'F', Key::End}};
    static const std::map<char32_t, Key> byTilde{{2, Key::Insert}, {3, Key::Delete},
                                                 {5, Key::PageUp}, {6, Key::PageDown},
                                                 {7, Key::Home},   {8, Key::End}};
    // Without NumLock, the keypad sends the codes from 57417 to 57426.
    static const std::map<char32_t, Key> byCode{
        {57409, Key::KeypadPeriod}, {57410, Key::KeypadSlash}, {57411, Key::KeypadStar},
        {57412, Key::KeypadMinus},  {57413, Key::KeypadPlus},  {57414, Key::KeypadEnter},
        {57417, Key::Left},         {57418, Key::Right},       {57419, Key::Up},
        {57420, Key::Down},         {57421, Key::PageUp},      {57422, Key::PageDown},
        {57423, Key::Home},         {57424, Key::End},         {57425, Key::Insert},
        {57426, Key::Delete},       {57441, Key::LeftShift},   {57442, Key::LeftCtrl},
        {57443, Key::LeftAlt},      {57447, Key::RightShift},  {57448, Key::RightCtrl},
        {57449, Key::RightAlt}};
    constexpr char32_t keypad0 = 57399;
    if (last == '~') {
        return byTilde.contains(number) ? byTilde.at(number) : Key::Unknown;
    }
    if (last != 'u') {
        return byLetter.contains(last) ? byLetter.at(last) : Key::Unknown;
    }
    if (number >= keypad0 && number <= keypad0 + 9) {
        return static_cast<Key>(static_cast<char32_t>(Key::Keypad0) + number - keypad0);
    }
    return byCode.contains(number) ? byCode.at(number) : Keystroke::typing(number).key;
}

} // namespace

std::optional<bool> answerIn(std::string_view sequence) {
    constexpr unsigned reportsChanges = 2;
    if (!sequence.starts_with('?') || !sequence.ends_with('u')) {
        return std::nullopt;
    }
    return (numberIn<unsigned>(sequence.substr(1, sequence.size() - 2)).value_or(0) &
            reportsChanges) != 0;
}

Report reportIn(std::string_view sequence) {
    using enum Keystroke::Change;
    constexpr unsigned ctrl = 4;
    if (sequence.empty() || sequence == "O") {
        return {{.change = sequence.empty() ? Tap : FocusLost}};
    }
    const std::string_view fields = sequence.substr(0, sequence.size() - 1);
    Keystroke stroke{keyOf(numberAt(fields, 0, 0).value_or(1), sequence.back())};
    if (stroke.key == Key::Unknown) {
        // A letter of another alphabet stands for the key that a US keyboard has in its place.
        stroke.key = keyOf(numberAt(fields, 0, 2).value_or(0), sequence.back());
    }
    const char32_t change = numberAt(fields, 1, 1).value_or(1);
    stroke.change = change == 3 ? Release : Press;
    if (change == 2) {
        stroke.change = Repeat;
    }
    if (const char32_t text = numberAt(fields, 2, 0).value_or(0);
        text <= U'\U0010FFFF' && isPrintable(text)) {
        stroke.character = text;
    }

    // The modifiers are sent as one more than their bits.
    return {stroke, ((numberAt(fields, 1, 0).value_or(1) - 1) & ctrl) != 0};
}

} // namespace engine::kitty
