#include "screens/end_of_game.hpp"

#include "screens/key_names.hpp"

namespace screens {

std::string_view nameOfPlace(int place) {
    constexpr std::array<std::string_view, profile::tableSize> names{
        "Best score!", "Second place", "Third place", "Fourth place", "Fifth place"};
    return names.at(place);
}

Next leavingEnd(const Context& context) {
    return context.current.wantsName() ? Next::Results : Next::Menu;
}

Action playAgain(Context& context) {
    return {"Play again", [&context] { return beginNewGame(context); }};
}

Actions endActions(Context& context, Next back) {
    return replayActions(context, replay::decode(context.current.session().recorder().bytes()),
                         back);
}

bool asksForAnotherGame(const Context& context, const Event& event) {
    const bool mayBeTyping =
        context.current.wantsName() && context.device == profile::Device::Keyboard;
    return !mayBeTyping && commandInMenu(context, event) == profile::Command::Restart;
}

view::Hints endHintsOf(const Context& context, view::Hints shortcuts) {
    if (context.current.wantsName() && context.device == profile::Device::Keyboard) {
        return {{"A–Z", "Type your name"}, {"Enter", "Save"}};
    }
    shortcuts.insert(shortcuts.begin(),
                     {{confirmCap(context), "Confirm"},
                      {capOf(context, profile::Command::Restart), "Play again"}});
    shortcuts.push_back({backCap(context), context.current.wantsName() ? "Save" : "Menu"});
    return shortcuts;
}

} // namespace screens
