#include "screens/play/pause_menu.hpp"

#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "session/new_game.hpp"

namespace screens {

namespace {

/// A click that comes this soon after a question was meant for the button that raised it.
constexpr Millis doubleClickTime = 400;

} // namespace

PauseMenu::PauseMenu(Services& services) : m_services(services), m_menu(services, menuContents()) {}

std::optional<Route> PauseMenu::handle(const Event& event) {
    if (m_question) {
        if (event.as<engine::Resized>() != nullptr) {
            m_menu.handle(event);
        }
        const bool isSecondClick = event.as<engine::MouseDown>() != nullptr &&
                                   engine::elapsed(m_askedAt, event.time) < doubleClickTime;
        return isSecondClick ? std::nullopt : m_question->handle(event);
    }
    const std::optional<profile::Command> command = commandInMenu(m_services, event);
    if (command == profile::Command::Pause) {
        return dismiss();
    }
    if (command == profile::Command::Restart) {
        return restartOrAsk();
    }
    if (!command && event.isPress(Key::B)) {
        return analyseOrAsk();
    }
    return m_menu.handle(event);
}

std::optional<Route> PauseMenu::analyseOrAsk() {
    const Action action{tr("Analyse"),
                        [this] { return analyseCurrentGame(m_services, routes::pause()); }};
    if (!session().mayBeRanked()) {
        return action.perform();
    }
    return ask(action, tr("Analyse?"),
               tr("This game then goes on as practice, and is not ranked."));
}

view::Hints PauseMenu::hints() const {
    view::Hints hints = shown().hints();
    if (!m_question) {
        hints.push_back({{capOf(m_services, profile::Command::Restart)}, tr("Restart")});
    }
    return hints;
}

Overlay::Contents PauseMenu::menuContents() {
    const Action resume{tr("Resume"), [this] { return dismiss(); }};
    Actions actions{resume, {tr("Restart"), [this] { return restartOrAsk(); }}};
    actions.push_back({tr("Analyse"), [this] { return analyseOrAsk(); }});
    if (std::optional<Action> back = backToAnalysis(m_services, session().header().spec)) {
        actions.push_back(*back);
    }
    actions.push_back({tr("Options"), [] { return routes::options(routes::pause()); }});
    actions.push_back({tr("End game"), [this] { return endOrAsk(); }});
    actions.push_back({tr("Save and quit"), routes::menu});
    return {.title = tr("Paused"), .actions = actions, .back = resume, .dims = false};
}

std::optional<Route> PauseMenu::dismiss() {
    m_isDismissed = true;
    return std::nullopt;
}

std::optional<Route> PauseMenu::restartOrAsk() {
    const Action action{tr("Restart"), [this] { return restart(m_services); }};
    if (session::restartsAtOnce(session(), m_services.profile.settings())) {
        return action.perform();
    }
    return ask(action, tr("Restart?"),
               tr("This game goes to the records as abandoned, and is not ranked."));
}

std::optional<Route> PauseMenu::endOrAsk() {
    const Action action{tr("End game"), [this] { return resign(m_services); }};
    if (!session().isLong()) {
        return action.perform();
    }
    return ask(action, tr("End game?"), tr("This game ends here, with the score that it has."));
}

std::optional<Route> PauseMenu::ask(Action action, const std::string& question,
                                    const std::string& consequence) {
    const auto keep = [this] {
        logScreen(m_services, "pause");
        m_question.reset();
    };
    logScreen(m_services, "confirm");
    m_askedAt = m_services.input.now;
    // The first button keeps the game, so that a second Enter does no harm.
    m_question.emplace(
        m_services,
        Overlay::Contents{.title = question,
                          .text = consequence,
                          .actions = {staying(tr("Keep this game"), keep), std::move(action)},
                          .back = staying(tr("Back"), keep),
                          .dims = false});
    return std::nullopt;
}

} // namespace screens
