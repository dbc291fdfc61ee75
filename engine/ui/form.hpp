#pragma once

#include "engine/ui/widget.hpp"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace engine {

/// Widgets, of which one has the focus. The arrow keys, Tab and the pointer move it.
class Form {
public:
    enum class Navigation : std::uint8_t {
        /// Up and Down go through the widgets in the order added, which suits one column.
        InOrder,
        /// Each arrow key goes to the nearest widget that lies its way.
        ByPlace,
    };

    Form() = default;
    explicit Form(Navigation navigation) : m_navigation(navigation) {}

    /// Takes the arguments of the widget's constructor, and returns the new widget.
    template <typename Kind, typename... Arguments>
    Widget& add(Arguments&&... arguments) {
        return *m_widgets.emplace_back(
            std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    }

    /// `view` is the one that the form is drawn in. A widget's listener must not destroy the form.
    Feedback handle(const Event& event, const View& view);
    void draw(Canvas& canvas, const Theme& theme) const;

    [[nodiscard]] std::size_t size() const { return m_widgets.size(); }
    /// Widgets count from 0, in the order that they were added.
    [[nodiscard]] std::size_t focusIndex() const { return m_focus; }
    [[nodiscard]] const Widget& focused() const { return *m_widgets.at(m_focus); }
    Feedback setFocus(std::size_t index);
    /// Moves the focus to the first widget with this id. If there is none, the focus stays.
    Feedback focusOn(std::string_view id);
    /// Whether the widget in focus has this id. No widget has the empty id.
    [[nodiscard]] bool isFocusOn(std::string_view id) const;
    /// Returns the index of the widget to which an arrow key moves the focus from the widget at
    /// `from`. That is `from` itself if the widget has a use for the key, or if none lies that way.
    [[nodiscard]] std::size_t neighbourOf(std::size_t from, Key arrow) const;

    /// A form that takes the place of another calls this. If the mouse button went down on what is
    /// now the widget in focus, the click or the drag goes on.
    void takeGripOf(const Form& before);

private:
    Feedback press(const KeyDown& key);
    Feedback step(int direction);

    Feedback pointAt(Vec2 point);
    Feedback grab(Vec2 point);
    Feedback letGo(Vec2 point);
    Feedback scroll(Vec2 point, int notches);

    Navigation m_navigation = Navigation::InOrder;
    std::vector<std::unique_ptr<Widget>> m_widgets;
    std::size_t m_focus = 0;
    /// Where the mouse button went down on the focused widget, while it is held.
    std::optional<Vec2> m_grip;
};

} // namespace engine
