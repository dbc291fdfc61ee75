#pragma once

#include "engine/ui/form.hpp"
#include "engine/ui/screen.hpp"
#include "engine/ui/text_field.hpp"
#include "screens/shell/cursor.hpp"
#include "screens/shell/services.hpp"
#include "session/event_log.hpp"
#include "view/panels/hints.hpp"
#include "view/scene/backdrop.hpp"

#include <fmt/format.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace screens {

class Screen;

/// The way to a screen, with all that the screen needs to be told. A route does nothing until it is
/// followed, so it can be kept, as for a Back button, and followed any number of times.
struct Route {
    /// The debug log calls the screen by this name, which must be a literal.
    std::string_view name;
    /// This is called once the previous screen has been destroyed.
    std::function<std::unique_ptr<Screen>(Services&)> make;
};

enum class Soundtrack : std::uint8_t { Quiet, Game, Silence };

/// What a screen wants of the music, the scene and the window just now.
struct Ambience {
    Soundtrack music = Soundtrack::Quiet;
    /// The display must not blank while a game or a match runs.
    bool isInPlay = false;
    /// A screen that shows a board has it in the middle, and its hints stand in the middle too.
    bool showsBoard = false;
    view::Mood mood{};
};

/// A screen is drawn over the scene, on a canvas that is in the page's view.
class Screen : public engine::Screen<Route> {
public:
    /// This comes once, straight after the constructor. There is a cursor if the player has come
    /// back to this screen, and it is the one that they left it with.
    virtual void begin(const std::optional<Cursor>& /*cursor*/) {}
    [[nodiscard]] virtual Cursor cursor() const { return {}; }

    [[nodiscard]] virtual Ambience ambience() const { return {}; }
    /// Returns the text field that has the focus, or null.
    [[nodiscard]] virtual const engine::TextField* textField() const { return nullptr; }
    /// Files that are dropped on any other screen lead to the one that imports them.
    [[nodiscard]] virtual bool takesFiles() const { return false; }
    /// The app draws the hints, and turns a click on one into a press of its key.
    [[nodiscard]] virtual view::Hints hints() const = 0;
};

inline const engine::TextField* textFieldIn(const engine::Form& form) {
    return form.size() == 0 ? nullptr : dynamic_cast<const engine::TextField*>(&form.focused());
}

/// Makes the route to a screen whose constructor takes the services, and then these arguments.
template <typename Kind, typename... Arguments>
Route routeTo(std::string_view name, const Arguments&... arguments) {
    return {name, [arguments...](Services& services) {
                return std::make_unique<Kind>(services, arguments...);
            }};
}

/// Tests follow the player by these lines, which count an overlay as a screen too.
inline void logScreen(const Services& services, std::string_view name) {
    services.log(fmt::format("screen {}", name));
}

inline void logEvents(const Services& services, const rules::Events& events) {
    for (const rules::Event& event : events) {
        services.log(session::describe(event));
    }
}

/// Something that a screen offers.
struct Action {
    /// Does it, and returns the route to go on by, if there is one.
    using Perform = std::function<std::optional<Route>()>;

    std::string label;
    Perform perform;
    /// The shortcut works unless an overlay is up.
    Key key = Key::Unknown;
};
using Actions = std::vector<Action>;

/// Makes an action that leads to no other screen.
inline Action staying(std::string label, const std::function<void()>& deed,
                      Key key = Key::Unknown) {
    const auto perform = [deed] {
        deed();
        return std::nullopt;
    };
    return {std::move(label), perform, key};
}

} // namespace screens
