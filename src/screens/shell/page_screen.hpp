#pragma once

#include "screens/shell/form_screen.hpp"

#include <map>

namespace screens {

/// A screen of one column, under a title and over its hints.
class PageScreen : public FormScreen {
public:
    void draw(Canvas& canvas) const final;

protected:
    /// Where the page's own parts go.
    static constexpr Rect body{40, 132, 600, 520};
    static constexpr float rowHeight = 42;

    /// A wider page has room to the right of the body.
    PageScreen(Context& context, std::string title, Next back, float width = 680)
        : FormScreen(context, back), m_title(std::move(title)), m_width(width) {}

    /// A place for a widget, counted from the top of the body.
    static Rect row(float index);
    static Rect lastRow();
    /// The widget for a setting, which also decides the hints and the caption when it has focus.
    void addSetting(Setting setting, Rect bounds);
    void clearForm();
    void setTitle(std::string title) { m_title = std::move(title); }
    /// That of the setting in focus, if one is.
    [[nodiscard]] std::string settingDescription() const;
    /// One line, under the labels of the widgets.
    void drawCaption(Canvas& canvas, std::string_view text, float y) const;
    [[nodiscard]] virtual view::Hints hints() const;

    [[nodiscard]] engine::View formView() const final;

private:
    virtual void drawBehindForm(Canvas& /*canvas*/) const {}
    /// Over the form.
    virtual void drawBody(Canvas& canvas) const = 0;

    std::string m_title;
    float m_width;
    /// By their places in the form.
    std::map<std::size_t, Setting> m_settings;
};

} // namespace screens
