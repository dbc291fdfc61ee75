#pragma once

#include "engine/core/event.hpp"
#include "engine/gl/text.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace engine {

/// How widgets look.
struct Theme {
    const Font* regular = nullptr;
    const Font* bold = nullptr;
    Colour text = Colour::hex(0xeef2ff);
    Colour quietText = Colour::hex(0x8f9bc0);
    Colour accent = Colour::hex(0xffc857);
    /// These two colour the row that has the focus.
    Colour focusFill = Colour::hex(0x28327a);
    Colour focusEdge = Colour::hex(0x5563c9);
    /// This colours a slider's empty part and a text field.
    Colour groove = Colour::hex(0x222a52);
};

/// What an event did to a form, for the caller to choose a sound.
enum class Feedback : std::uint8_t {
    None,
    Moved,
    Changed,
    Pressed,
    /// The widget could not take what was typed, and shows why.
    Refused,
};

/// A number that lives elsewhere, so that a widget never shows a stale one.
struct BoundValue {
    std::function<int()> get;
    std::function<void(int)> set;

    /// Sets the value if it is a new one.
    [[nodiscard]] Feedback change(int value) const;
};

/// One row of a Form. Places are in the units of the form's view.
class Widget {
public:
    Widget(std::string label, Rect bounds) : m_label(std::move(label)), m_bounds(bounds) {}
    Widget(const Widget&) = delete;
    Widget& operator=(const Widget&) = delete;
    virtual ~Widget() = default;

    [[nodiscard]] const std::string& label() const { return m_label; }
    [[nodiscard]] const Rect& bounds() const { return m_bounds; }
    /// The id is how a program knows the widget, since a label changes with the language and a
    /// place changes with the layout. It is empty until it is set.
    [[nodiscard]] const std::string& id() const { return m_id; }
    void setId(std::string_view id) { m_id = id; }

    virtual Feedback press(const KeyDown& key) = 0;
    virtual Feedback type(std::string_view /*text*/) { return Feedback::None; }
    /// The button, which went down at `from`, is held and the pointer is now at `to`.
    virtual Feedback drag(Vec2 /*from*/, Vec2 /*to*/) { return Feedback::None; }
    /// The button went down and came up again inside the bounds.
    virtual Feedback click(Vec2 /*at*/) { return Feedback::None; }

    /// The pointer has moved within the bounds, with no button held.
    virtual Feedback hover(Vec2 /*at*/) { return Feedback::None; }
    /// The wheel has turned over the widget. A positive number is away from the player.
    virtual Feedback scroll(int notches) { return press({notches > 0 ? Key::Right : Key::Left}); }
    /// The focus has gone to another widget.
    virtual void blur() {}
    /// Whether the widget has a use for this arrow key. If not, the key moves the focus.
    [[nodiscard]] virtual bool takesArrow(Key key) const {
        return key == Key::Left || key == Key::Right;
    }
    /// Whether a number is being typed, which Enter or Esc would end.
    [[nodiscard]] virtual bool isTyping() const { return false; }

    /// A widget that is no row of a list draws itself in its own way.
    virtual void draw(Canvas& canvas, const Theme& theme, bool focused) const;

protected:
    /// The right-hand part of the row, for what stands beside the label.
    [[nodiscard]] Rect controlArea() const;
    /// One of `count` equal parts of that or, in a row without a label, of the whole row.
    [[nodiscard]] Rect controlPart(int index, int count) const;
    [[nodiscard]] TextStyle textStyle(const Theme& theme, bool focused) const;

private:
    [[nodiscard]] virtual float labelEnd() const { return controlArea().left; }
    virtual void drawControl(Canvas& /*canvas*/, const Theme& /*theme*/, bool /*focused*/) const {}

    std::string m_label;
    Rect m_bounds;
    std::string m_id;
};

} // namespace engine
