#pragma once

#include "engine/ui/form.hpp"
#include "screens/shell/cursor.hpp"
#include "screens/shell/overlay.hpp"
#include "screens/shell/tile.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/poster.hpp"
#include "view/theme/theme.hpp"

#include <functional>
#include <optional>
#include <string>

namespace screens {

/// A screen that is mainly a form. This gives it the form's input and sounds, Esc, shortcuts, an
/// overlay, and a new layout whenever the window changes.
class FormScreen : public Screen {
public:
    void begin(const std::optional<Cursor>& cursor) override;
    std::optional<Route> handle(const Event& event) override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] view::Hints hints() const final;
    [[nodiscard]] Cursor cursor() const final { return Cursor::of(m_form); }
    [[nodiscard]] const engine::TextField* textField() const final {
        return m_overlay ? m_overlay->textField() : textFieldIn(m_form);
    }
    [[nodiscard]] const engine::Form& form() const { return m_form; }

protected:
    /// Esc leads to `back`.
    FormScreen(Services& services, std::optional<Route> back)
        : m_services(services), m_back(std::move(back)) {}

    [[nodiscard]] Services& services() const { return m_services; }
    [[nodiscard]] const view::Art& art() const { return m_services.art; }
    [[nodiscard]] const view::Theme& theme() const { return art().theme(); }
    [[nodiscard]] engine::Form& form() { return m_form; }

    /// Only a screen that was given a way back may ask for it.
    [[nodiscard]] const Route& backRoute() const { return m_back.value(); }

    [[nodiscard]] bool isTall() const { return m_services.input.page().isTall; }
    /// Returns all the room that the screen has, above the hints.
    [[nodiscard]] Rect content() const;

    /// The action has a key but no widget.
    void addShortcut(Action action) { m_shortcuts.push_back(std::move(action)); }
    engine::Widget& addTile(Action action, Rect bounds, Tile::Painter paint);
    /// The button shows the action's shortcut, or else `keyCap`.
    engine::Widget& addButton(Action action, Rect bounds, const std::string& keyCap = "");
    /// The poster is asked for whenever it is drawn, so it may change.
    engine::Widget& addPoster(Action action, Rect bounds, std::function<view::Poster()> poster);
    /// Builds the form again, and keeps the cursor.
    void rebuild();
    /// A listener or an action must not destroy its own widget, so it has the form built again once
    /// the event in hand has been dealt with.
    void rebuildSoon() { m_isStale = true; }
    /// The screen is left once the event in hand has been dealt with.
    void goTo(std::optional<Route> next) { m_next = std::move(next); }

    void openOverlay(Overlay::Contents contents) {
        m_overlay.emplace(m_services, std::move(contents));
    }
    void closeOverlay() { m_overlay.reset(); }
    /// Makes an action for an overlay, which closes that after the deed.
    [[nodiscard]] Action closing(
        std::string label, const std::function<void()>& deed = [] {});
    [[nodiscard]] bool hasOverlay() const { return m_overlay.has_value(); }

    /// Returns the action that asks for the clipboard, whose text then comes as an event.
    [[nodiscard]] Action pasting() const {
        return staying(tr("Paste"), [this] { m_services.window.requestPaste(); });
    }

    /// Returns the hints for the widget in focus, and for Esc.
    [[nodiscard]] virtual view::Hints formHints() const;

private:
    std::optional<Route> respondTo(const Event& event);
    /// Lays the screen out for the window as it is now, and adds the widgets to an empty form.
    virtual void build() = 0;
    /// Draws all but the widgets, behind them.
    virtual void drawBehindForm(Canvas& canvas) const = 0;

    Services& m_services;
    std::optional<Route> m_back;
    engine::Form m_form{engine::Form::Navigation::ByPlace};
    /// Whether some widgets stand side by side, so that Left and Right move the focus.
    bool m_hasColumns = false;
    Rect m_lastTile;
    bool m_isStale = false;
    std::optional<Route> m_next;
    Actions m_shortcuts;
    std::optional<Overlay> m_overlay;
};

} // namespace screens
