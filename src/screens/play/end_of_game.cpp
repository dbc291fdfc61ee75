#include "screens/play/end_of_game.hpp"

#include "screens/shell/key_names.hpp"

namespace screens {

std::string nameOfPlace(int place) {
    const std::array<std::string, profile::tableSize> names{tr("Best score!"), tr("Second place"),
                                                            tr("Third place"), tr("Fourth place"),
                                                            tr("Fifth place")};
    return names.at(place);
}

Next leavingEnd(const Context& context) {
    return context.current.wantsName() ? Next::Results : Next::Menu;
}

Action playAgain(Context& context) {
    return {tr("Play again"), [&context] { return beginNewGame(context); }};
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
        return {{"A–Z", tr("Type your name")}, {"Enter", tr("Save")}};
    }
    shortcuts.insert(shortcuts.begin(),
                     {{confirmCap(context), tr("Confirm")},
                      {capOf(context, profile::Command::Restart), tr("Play again")}});
    shortcuts.push_back({backCap(context), context.current.wantsName() ? tr("Save") : tr("Menu")});
    return shortcuts;
}

} // namespace screens
