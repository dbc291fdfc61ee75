#include "screens/play/play_panels.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "screens/shell/key_names.hpp"
#include "session/figures.hpp"

namespace screens {

rules::Points pointsToBeat(const Services& services) {
    const std::optional<profile::Score>& best = services.current.best();
    return best && best->ranking.mode->rankedBy == rules::RankedBy::Score ? best->points : 0;
}

view::ViewOptions viewOptionsOf(const profile::Settings& settings,
                                const rules::Timeline& timeline) {
    // Under a lock delay, a piece must be seen on exactly the row that it is on.
    const bool mayGlide = timeline.game().rules().lockDelay.length == 0;
    return {.board = {.smoothFall = mayGlide && settings.isOn(Setting::SmoothFall),
                      .ghost = settings.isOn(Setting::Ghost)},
            .preview = settings.isOn(Setting::Preview),
            .goals = session::goalFigures(timeline.game()),
            .skills = session::skillFigures(timeline, settings)};
}

view::ViewOptions viewOptionsOf(const Services& services) {
    const session::Session& session = services.current.session();
    view::ViewOptions options = viewOptionsOf(services.profile.settings(), session.timeline());
    options.board.stepFraction = session.stepFraction();
    options.title = session::titleOf(session.game().spec().mode, session.kind());
    if (const std::optional<session::Figure> figure = services.current.raceFigure()) {
        options.race.push_back(*figure);
    }
    // There is room for four figures.
    if (services.current.best() && options.goals.size() + options.race.size() < 4) {
        options.goals.emplace_back(tr("Best"), resultOf(*services.current.best()));
    }
    return options;
}

view::Hints pieceHintsOf(const Services& services, const rules::Timeline& timeline) {
    const rules::Game& game = timeline.game();
    using profile::Command;
    view::Hints hints;
    const auto add = [&](std::initializer_list<Command> commands, const std::string& meaning) {
        std::string caps;
        for (const Command command : commands) {
            if (!actionOf(command) || game.rules().actions.contains(*actionOf(command))) {
                caps = engine::trimmed(caps + " " + capOf(services, command));
            }
        }
        hints.push_back({caps, meaning});
    };
    add({Command::Left, Command::Right}, tr("Move"));
    add({Command::Anticlockwise, Command::Clockwise}, tr("Rotate"));
    add({Command::HalfTurn}, "180");
    add({Command::SoftDrop}, tr("Faster"));
    add({Command::HardDrop}, tr("Drop"));
    add({Command::Hold}, tr("Hold"));
    if (timeline.hasUndo()) {
        add({Command::Undo, Command::Redo}, tr("Undo"));
    }

    return hints;
}

view::Hints halfHintsOf(const Services& services, const rules::RuleSet& rules,
                        profile::Device half) {
    using enum rules::Action;
    const auto caps = [&](std::initializer_list<rules::Action> actions) {
        std::string text;
        for (const rules::Action action : actions) {
            const profile::KeyList& keys =
                services.profile.settings().keys(half, profile::commandOf(action));
            if (rules.actions.contains(action) && keys.size() > 0) {
                text += capOf(services, *keys.begin()) + " ";
            }
        }
        return std::string(engine::trimmed(text));
    };
    return {{caps({Left, SoftDrop, Right}), tr("Move")},
            {caps({HardDrop}), tr("Drop")},
            {caps({Anticlockwise, Clockwise, HalfTurn}), tr("Rotate")},
            {caps({Hold}), tr("Hold")}};
}

} // namespace screens
