#include "screens/play_panels.hpp"

#include "engine/sys/text.hpp"
#include "play/figures.hpp"
#include "screens/key_names.hpp"

namespace screens {

view::ViewOptions viewOptionsOf(const Context& context) {
    const profile::Settings& settings = context.profile.settings();
    const play::Session& session = context.current.session();
    // Under a lock delay, a piece must be seen on exactly the row that it is on.
    const bool glides =
        settings.isOn(Setting::SmoothFall) && session.game().rules().lockDelay.length == 0;
    view::ViewOptions options{.smoothFall = glides,
                              .ghost = settings.isOn(Setting::Ghost),
                              .preview = settings.isOn(Setting::Preview),
                              .stepFraction = session.stepFraction(),
                              .goals = play::goalFigures(session.game()),
                              .skills = play::skillFigures(session.timeline(), settings)};
    if (context.scoreToBeat) {
        options.goals.emplace_back("Best", resultOf(*context.scoreToBeat));
    }
    return options;
}

view::Hints playHintsOf(const Context& context, const rules::Game& game) {
    using profile::Command;
    view::Hints hints;
    const auto add = [&](std::initializer_list<Command> commands, const char* meaning) {
        std::string caps;
        for (const Command command : commands) {
            if (!actionOf(command) || game.rules().actions.contains(*actionOf(command))) {
                caps = engine::trimmed(caps + " " + capOf(context, command));
            }
        }
        hints.push_back({caps, meaning});
    };
    add({Command::Left, Command::Right}, "Move");
    add({Command::Anticlockwise, Command::Clockwise}, "Rotate");
    add({Command::HalfTurn}, "180");
    add({Command::SoftDrop}, "Faster");
    add({Command::HardDrop}, "Drop");
    add({Command::Hold}, "Hold");
    if (game.mode().forgiving) {
        add({Command::Undo, Command::Redo}, "Undo");
    }
    add({Command::Pause}, "Pause");
    return hints;
}

} // namespace screens
