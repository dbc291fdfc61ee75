#pragma once

#include "engine/core/window.hpp"
#include "engine/ui/screen.hpp"
#include "play/current_game.hpp"
#include "view/art.hpp"
#include "view/sounds.hpp"

#include <functional>

namespace screens {

using engine::Align;
using engine::Canvas;
using engine::Event;
using engine::Key;
using engine::Millis;
using engine::Rect;
using engine::Vec2;
using profile::Setting;

/// What a screen can ask for. App turns each into a screen.
enum class Next : std::uint8_t {
    Menu,
    Modes,
    Setup,
    NewGame,
    Resume,
    Pause,
    ConfirmRestart,
    ConfirmQuit,
    GameOver,
    /// Name entry for a gamepad.
    Spelling,
    /// The scores, after a game.
    Results,
    Scores,
    Options,
    Handling,
    Keyboard,
    Gamepad,
    Help,
};

using Screen = engine::Screen<Next>;

/// What the command line asked for.
struct Launch {
    /// Without one, the menu comes first.
    std::optional<rules::Mode> mode{};
    std::optional<std::uint64_t> seed{};
    bool countsDown = true;
    /// Adds the keys for slow motion and single steps, and fills the log.
    bool debug = false;
};

/// What outlasts any one screen.
struct Context {
    engine::Window& window;
    const view::Art& art;
    view::Sounds& sounds;
    profile::Profile& profile;
    play::CurrentGame& current;
    Launch launch;
    /// Takes one line of the debug log.
    std::function<void(std::string_view)> log;

    /// In pixels.
    Vec2 windowSize{960, 720};
    rules::Mode mode = launch.mode.value_or(rules::Mode::Classic);
    /// The one that was last used, which is the one that hints are for.
    profile::Device device = profile::Device::Keyboard;
    /// In the order pressed.
    std::vector<Key> keysDown{};
    /// The best of its ranking when the current game began.
    std::optional<profile::Score> scoreToBeat{};
    /// Set by each screen that has music.
    bool musicWanted = false;
    std::size_t menuFocus = 0;
    int optionsTab = 0;
    Next afterOptions = Next::Menu;

    /// For a view, which marks the moment when a score passes it; 0 where points do not rank.
    [[nodiscard]] rules::Points pointsToBeat() const {
        const bool byPoints =
            scoreToBeat && infoOf(scoreToBeat->ranking.mode).rankedBy == rules::RankedBy::Score;
        return byPoints ? scoreToBeat->points : 0;
    }
};

/// The player has turned away or lost a gamepad, so play must stop.
inline bool interrupts(const Event& event) {
    const auto* const focus = event.as<engine::FocusChanged>();
    const auto* const pad = event.as<engine::PadPlugged>();
    return (focus != nullptr && !focus->focused) || (pad != nullptr && !pad->plugged);
}

} // namespace screens
