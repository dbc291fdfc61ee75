#pragma once

#include "engine/core/window.hpp"
#include "engine/sys/language.hpp"
#include "learn/learner.hpp"
#include "screens/shell/input_state.hpp"
#include "screens/shell/launch_options.hpp"
#include "screens/shell/memory.hpp"
#include "screens/shell/short_names.hpp"
#include "session/keymap.hpp"
#include "session/launcher.hpp"
#include "view/sound/sounds.hpp"
#include "view/theme/art.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace screens {

using profile::Setting;

/// What every screen may use. All of it outlives the screens.
struct Services {
    engine::Window& window;
    const view::Art& art;
    view::Sounds& sounds;
    profile::Profile& profile;
    session::Launcher& launcher;
    learn::Learner& learner;
    /// This is the game or match that the launcher began last.
    session::CurrentGame& current;
    const session::Keymap& keymap;
    const Launch& launch;
    const InputState& input;
    Memory& memory;
    /// Takes one line of the debug log.
    std::function<void(std::string_view)> log;
    /// Shows a notice.
    std::function<void(const std::string&)> tell;
    /// Shows a keyboard on the screen, for the text field that has the focus.
    std::function<void()> showKeyboard;
};

} // namespace screens
