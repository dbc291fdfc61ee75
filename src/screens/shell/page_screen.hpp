#pragma once

#include "screens/shell/form_screen.hpp"

#include <string>
#include <string_view>
#include <utility>

namespace screens {

/// A screen of one column, under a title and over its hints.
class PageScreen : public FormScreen {
public:
    void draw(Canvas& canvas) const final;

protected:
    /// The page's own parts go here.
    static constexpr Rect body{40, 132, 600, 520};
    static constexpr float rowHeight = 42;

    /// A wider page has room to the right of the body.
    PageScreen(Services& services, std::string title, const Route& back, float width = 680)
        : FormScreen(services, back), m_title(std::move(title)), m_width(width) {}

    /// Returns a place for a widget, counted from the top of the body.
    static Rect row(float index);
    static Rect lastRow();
    /// Adds the widget that suits a setting. Its id is the setting's key.
    void addSetting(Setting setting, Rect bounds);
    /// Adds the button that does as Esc does.
    void addBack(Rect bounds = lastRow());
    void setTitle(std::string title) { m_title = std::move(title); }
    /// Returns null unless the id of the widget in focus is the key of a setting.
    [[nodiscard]] const profile::SettingInfo* focusedSetting() const;
    /// The description is that of the setting in focus, and empty if there is none.
    [[nodiscard]] std::string settingDescription() const;
    /// Draws one line, under the labels of the widgets.
    void drawCaption(Canvas& canvas, std::string_view text, float y) const;
    [[nodiscard]] virtual view::Hints hints() const;

    [[nodiscard]] engine::View formView() const final;

private:
    engine::Widget& addWidgetFor(const profile::SettingInfo& info, Rect bounds);
    virtual void drawBehindForm(Canvas& /*canvas*/) const {}
    /// The body is drawn over the form.
    virtual void drawBody(Canvas& canvas) const = 0;

    std::string m_title;
    float m_width;
};

} // namespace screens
