#include "screens/play/end_of_game.hpp"

#include "screens/shell/key_names.hpp"

namespace screens {

std::string nameOfPlace(int place) {
    const std::array<std::string, profile::tableSize> names{tr("Best score!"), tr("Second place"),
                                                            tr("Third place"), tr("Fourth place"),
                                                            tr("Fifth place")};
    return names.at(place);
}

Route leavingEnd(const Services& services) {
    return services.current.wantsName() ? routes::results() : routes::menu();
}

Action playAgain(Services& services) {
    return {tr("Play again"), [&services] { return beginNewGame(services); }};
}

Actions endActions(Services& services, const Route& back) {
    return replayActions(services, replay::decode(services.current.session().recorder().bytes()),
                         back);
}

bool asksForAnotherGame(const Services& services, const Event& event) {
    const bool mayBeTyping =
        services.current.wantsName() && services.input.device == profile::Device::Keyboard;
    return !mayBeTyping && commandInMenu(services, event) == profile::Command::Restart;
}

view::Hints endHintsOf(const Services& services, view::Hints shortcuts) {
    if (services.current.wantsName() && services.input.device == profile::Device::Keyboard) {
        return {{"A–Z", tr("Type your name")}, {"Enter", tr("Save")}};
    }
    shortcuts.insert(shortcuts.begin(),
                     {{confirmCap(services), tr("Confirm")},
                      {capOf(services, profile::Command::Restart), tr("Play again")}});
    shortcuts.push_back(
        {backCap(services), services.current.wantsName() ? tr("Save") : tr("Menu")});
    return shortcuts;
}

} // namespace screens
