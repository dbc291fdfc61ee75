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
    Setup,
    NewGame,
    Resume,
    Pause,
    ConfirmRestart,
    ConfirmQuit,
    GameOver,
    /// The scores, after a game.
    Results,
    Scores,
    Options,
    OptionsInPause,
    Help,
};

using Screen = engine::Screen<Next>;

/// What the command line asked for.
struct Launch {
    /// Without one, the menu comes first.
    std::optional<rules::Mode> mode{};
    std::optional<std::uint64_t> seed{};
    play::Countdowns countdowns{};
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
    /// The best score when the current game began, or 0.
    rules::Points scoreToBeat = 0;
    /// Set by each screen that has music.
    bool musicWanted = false;
    std::size_t menuFocus = 0;
};

} // namespace screens
