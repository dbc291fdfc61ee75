#pragma once

#include "screens/form_screen.hpp"

namespace screens {

/// A screen of one column, under a title and over its hints.
class PageScreen : public FormScreen {
public:
    void draw(Canvas& canvas) const final;

protected:
    /// Where the page's own parts go.
    static constexpr Rect body{40, 132, 600, 520};
    static constexpr float rowHeight = 42;

    PageScreen(Context& context, std::string title, Next back)
        : FormScreen(context, back), m_title(std::move(title)) {}

    /// A place for a widget, counted from the top of the body.
    static Rect row(float index);
    static Rect lastRow();
    /// The widget for a setting, which also decides the hints and the caption when it has focus.
    void addSetting(Setting setting, Rect bounds);
    /// That of the setting in focus, if one is.
    [[nodiscard]] std::string_view settingDescription() const;

private:
    [[nodiscard]] engine::View formView() const final;
    virtual void drawBody(Canvas& canvas) const = 0;
    [[nodiscard]] view::Hints hints() const;

    std::string m_title;
};

} // namespace screens
