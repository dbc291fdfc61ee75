#pragma once

#include "coach/retry.hpp"
#include "engine/core/held_keys.hpp"
#include "engine/core/window.hpp"
#include "engine/sys/language.hpp"
#include "engine/ui/screen.hpp"
#include "net/address.hpp"
#include "profile/history/history.hpp"
#include "session/current_game.hpp"
#include "session/current_match.hpp"
#include "view/sound/sounds.hpp"
#include "view/theme/art.hpp"

#include <functional>

namespace screens {

using engine::Align;
using engine::Canvas;
using engine::Event;
using engine::Key;
using engine::Millis;
using engine::Rect;
using engine::tr;
using engine::Vec2;
using profile::Setting;

/// What a screen can ask for. App turns each into a screen.
enum class Next : std::uint8_t {
    Menu,
    Modes,
    Setup,
    Play,
    Pause,
    ConfirmRestart,
    ConfirmEnd,
    GameOver,
    /// Name entry for a gamepad.
    Spelling,
    /// The scores, after a game.
    Results,
    Scores,
    History,
    PastGame,
    ConfirmDelete,
    Watch,
    Review,
    Editor,
    Demo,
    Versus,
    Ladder,
    Network,
    Lobby,
    Match,
    MatchResult,
    Options,
    Handling,
    Keyboard,
    Gamepad,
    FirstPlayer,
    SecondPlayer,
    Help,
};

using Screen = engine::Screen<Next>;

/// What the command line asked for.
struct Launch {
    /// Without this or a replay, the menu comes first.
    const rules::Mode* mode = nullptr;
    std::optional<std::uint64_t> seed{};
    replay::SharedReplay replay{};
    /// For Zen to begin with.
    std::optional<rules::Position> position{};
    /// Each of these three begins a match.
    std::optional<bot::Contender> opponent{};
    std::optional<net::Address> host{};
    std::optional<net::Address> join{};
    /// In a network match, in place of the last one used.
    std::optional<std::string> name{};
    bool countsDown = true;
    /// The keys for slow motion and single steps.
    bool hasDebugKeys = false;
    bool logs = false;
};

/// What outlasts any one screen.
struct Context {
    engine::Window& window;
    const view::Art& art;
    view::Sounds& sounds;
    profile::Profile& profile;
    session::CurrentGame& current;
    session::CurrentMatch& match;
    Launch launch;
    /// Takes one line of the debug log.
    std::function<void(std::string_view)> log;
    /// Shows a notice.
    std::function<void(const std::string&)> tell;
    /// Of the event or the update in hand.
    Millis now;

    /// In pixels.
    Vec2 windowSize{960, 720};
    const rules::Mode* mode = launch.mode != nullptr ? launch.mode : rules::modes::classic;
    /// The one that was last used, which is the one that hints are for.
    profile::Device device = profile::Device::Keyboard;
    engine::HeldKeys keys{};
    replay::SharedReplay watched = launch.replay;
    Next afterWatching = Next::Menu;
    struct Past {
        profile::PastGame game;
        /// At its end.
        replay::Rerun rerun;
    };
    /// The game that was opened in the history.
    std::optional<Past> past{};

    struct Reviewing {
        coach::Review review;
        Next back;
        /// The turning point.
        int shown = 0;
    };
    std::optional<Reviewing> review{};
    /// While the current game is a second try from that review.
    std::optional<coach::Retry> retry{};
    struct Network {
        std::string name;
        net::Address listening;
        std::string typedAddress;
        /// Why the last attempt failed.
        std::string trouble{};
    };
    Network network{launch.name.value_or(profile.lastName()), launch.host.value_or(net::Address{}),
                    launch.join ? launch.join->text() : ""};

    /// Set by each screen that has music.
    bool musicWanted = false;
    /// Set while a game or a match runs. The screen must not blank then.
    bool isInPlay = false;
    /// Picks the track when the music rotates.
    std::size_t musicRotation = now;
    std::string menuFocus{};
    int historyFocus = 0;
    profile::Ranking scoresShown{};
    int optionsTab = 0;
    Next afterOptions = Next::Menu;

    /// For a view, which marks the moment when a score passes it; 0 where points do not rank.
    [[nodiscard]] rules::Points pointsToBeat() const {
        const std::optional<profile::Score>& best = current.best();
        return best && best->ranking.mode->rankedBy == rules::RankedBy::Score ? best->points : 0;
    }
};

/// Something that a screen offers. It may name the screen to go on to.
struct Action {
    std::string label;
    std::function<std::optional<Next>()> perform;
    /// A shortcut, which works unless text is being typed.
    Key key = Key::Unknown;
};
using Actions = std::vector<Action>;

} // namespace screens
