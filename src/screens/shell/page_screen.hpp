#pragma once

#include "screens/shell/form_screen.hpp"
#include "view/layout/cuts.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace screens {

/// A form screen of cards under a title, which may have settings on it.
class PageScreen : public FormScreen {
protected:
    static constexpr float rowHeight = 42;
    static constexpr float rowGap = 6;

    PageScreen(Services& services, std::string title, const Route& back)
        : FormScreen(services, back), m_title(std::move(title)) {}

    /// Returns the line that the title is on, whose right end is free.
    [[nodiscard]] Rect header() const;
    /// Returns the room below the title.
    [[nodiscard]] Rect body() const;
    /// Cuts `area` into two cards: side by side on a wide page, where the first takes `share` of
    /// the width, and one above the other on a tall page, where the first is `height` tall.
    [[nodiscard]] std::pair<Rect, Rect> split(Rect area, float share, float height) const;
    /// Cuts the place for the next widget of a list off the top of `rest`.
    static Rect nextRow(Rect& rest) { return view::cutTop(rest, rowHeight, rowGap); }

    /// Adds the widget that suits a setting. Its id is the setting's key.
    void addSetting(Setting setting, Rect bounds);
    /// The widget shows and changes `value` in place of the player's own setting.
    void addSetting(Setting setting, Rect bounds, const engine::BoundValue& value);
    /// Adds the page's one row of tabs. A gamepad's shoulder buttons turn them from anywhere, and
    /// the form is built again for each.
    void addTabs(Rect bounds, std::vector<std::string> titles, const engine::BoundValue& chosen);
    /// Adds the button "More" of a list that has several pages. The shoulder buttons turn those
    /// both ways. `first` is the index of the first entry on the page, and must outlive the form.
    void addMore(Rect bounds, std::size_t& first, std::size_t pageLength, std::size_t count);
    /// Has the shoulder buttons call `turn` with -1 or 1, and says so in the hints.
    void addPageTurns(const std::function<void(int)>& turn);
    void setTitle(std::string title) { m_title = std::move(title); }

    /// Returns null unless the id of the widget in focus is the key of a setting.
    [[nodiscard]] const profile::SettingInfo* focusedSetting() const;
    /// The description is that of the setting in focus, and empty if there is none.
    [[nodiscard]] std::string settingDescription() const;
    /// Draws a remark on a list at the bottom of its card.
    void drawCaption(Canvas& canvas, const Rect& card, std::string_view text) const;

    [[nodiscard]] view::Hints formHints() const override;

private:
    void drawBehindForm(Canvas& canvas) const final;
    virtual void drawBody(Canvas& /*canvas*/) const {}

    std::string m_title;
    bool m_hasPages = false;
};

} // namespace screens
