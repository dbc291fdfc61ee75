#include "screens/end_of_game.hpp"

#include "rules/notation.hpp"
#include "screens/key_names.hpp"

namespace screens {

std::string_view reasonForEnd(const rules::Game& game) {
    return game.ending() ? rules::reasonFor(*game.ending()) : "You ended the game.";
}

std::string_view nameOfPlace(int place) {
    constexpr std::array<std::string_view, profile::tableSize> names{
        "Best score!", "Second place", "Third place", "Fourth place", "Fifth place"};
    return names.at(place);
}

Next leavingEnd(const Context& context) {
    return context.current.place() ? Next::Results : Next::Menu;
}

bool asksForAnotherGame(const Context& context, const Event& event) {
    const bool mayBeTyping = context.current.place() && context.device == profile::Device::Keyboard;
    return !mayBeTyping && commandInMenu(context, event) == profile::Command::Restart;
}

view::Hints endHintsOf(const Context& context) {
    if (context.current.place() && context.device == profile::Device::Keyboard) {
        return {{"A–Z", "Type your name"}, {"Enter", "Save"}};
    }
    return {{"↑ ↓", "Choose"},
            {confirmCap(context), "Confirm"},
            {capOf(context, profile::Command::Restart), "Play again"},
            {backCap(context), context.current.place() ? "Save" : "Menu"}};
}

} // namespace screens
