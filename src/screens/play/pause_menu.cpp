#include "screens/play/pause_menu.hpp"

#include "screens/play/well_menu.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"

#include <utility>

namespace screens {

PauseMenu::PauseMenu(Services& services, std::shared_ptr<SecondTry> secondTry)
    : m_services(services), m_secondTry(std::move(secondTry)) {
    showMenu();
}

std::optional<Route> PauseMenu::handle(const Event& event, const engine::View& view) {
    if (m_question) {
        return m_question->handle(event, view);
    }
    const std::optional<profile::Command> command = commandInMenu(m_services, event);
    if (command == profile::Command::Pause) {
        return dismiss();
    }
    if (command == profile::Command::Restart) {
        return restartOrAsk();
    }
    return m_menu->handle(event, view);
}

view::Hints PauseMenu::hints() const {
    view::Hints hints = shown().hints();
    if (!m_question) {
        hints.push_back({capOf(m_services, profile::Command::Restart), tr("Restart")});
    }
    return hints;
}

void PauseMenu::showMenu() {
    const auto resume = [this] { return dismiss(); };
    Actions actions{{tr("Resume"), resume}, {tr("Restart"), [this] { return restartOrAsk(); }}};
    if (session().game().flags().allowsPositions) {
        actions.push_back({tr("Edit the board"), [this] { return routes::editor(m_secondTry); }});
    }
    if (m_secondTry) {
        actions.push_back({tr("Back to the review"), [this] { return m_secondTry->review; }});
    }
    actions.push_back(
        {tr("Options"), [this] { return routes::options(routes::pause(m_secondTry)); }});
    actions.push_back({tr("End game"), [this] { return endOrAsk(); }});
    actions.push_back({tr("Save and quit"), routes::menu});

    const auto drawWords = [this](Canvas& canvas) {
        writeInWell(canvas, session().game(), tr("Paused"), 150, m_services.art.strong(36));
    };
    m_question.reset();
    m_menu.emplace(m_services, Overlay::Contents{drawWords, tr("Resume"), resume});
    float top = 240;
    for (Action& action : actions) {
        m_menu->addButton(std::move(action), rowInWell(session().game(), top));
        top += 48;
    }
}

std::optional<Route> PauseMenu::dismiss() {
    m_isDismissed = true;
    return std::nullopt;
}

std::optional<Route> PauseMenu::restartOrAsk() {
    return performOrAsk({tr("Restart"), [this] { return restart(m_services, m_secondTry); }},
                        tr("Restart?"),
                        tr("This game goes to the history as abandoned, and is not ranked."));
}

std::optional<Route> PauseMenu::endOrAsk() {
    return performOrAsk({tr("End game"), [this] { return resign(m_services); }}, tr("End game?"),
                        tr("This game ends here, with the score that it has."));
}

std::optional<Route> PauseMenu::performOrAsk(Action action, const std::string& question,
                                             const std::string& consequence) {
    if (!session().isLong()) {
        return action.perform();
    }
    const auto drawWords = [this, question, consequence](Canvas& canvas) {
        writeInWell(canvas, session().game(), question, 210, m_services.art.strong(36));
        writeInWell(canvas, session().game(), consequence, 280, m_services.art.plain(16));
    };
    const auto keep = [this] {
        logScreen(m_services, "pause");
        showMenu();
        return std::nullopt;
    };
    logScreen(m_services, "confirm");
    m_question.emplace(m_services, Overlay::Contents{drawWords, tr("Back"), keep});
    // Neither a second Enter nor a second click on the menu's buttons lands on "yes".
    m_question->addButton({tr("Keep this game"), keep}, rowInWell(session().game(), 432));
    m_question->addButton(std::move(action), rowInWell(session().game(), 480));
    return std::nullopt;
}

} // namespace screens
