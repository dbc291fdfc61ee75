#pragma once

#include "engine/ui/button.hpp"
#include "engine/ui/form.hpp"
#include "engine/ui/screen.hpp"

namespace engine {

/// A ready-made screen: a title, a few lines, and buttons that each name the next screen.
template <typename Next>
class Menu final : public Screen<Next> {
public:
    struct Contents {
        std::string title;
        std::vector<std::string> lines;
        std::vector<std::pair<std::string, Next>> buttons;
        /// Where Esc leads.
        std::optional<Next> back{};
    };

    /// `backdrop` draws what shows, dimmed, behind it. `onFeedback` can play a sound.
    Menu(Contents contents, const Theme& theme, std::function<void(Canvas&)> backdrop,
         std::function<void(Feedback)> onFeedback)
        : m_contents(std::move(contents)), m_theme(theme), m_backdrop(std::move(backdrop)),
          m_onFeedback(std::move(onFeedback)) {
        for (const auto& [label, next] : m_contents.buttons) {
            const Rect bounds{320, 420 + 54 * static_cast<float>(m_form.size()), 320, 48};
            m_form.add<Button>(label, bounds, [this, chosen = next] { m_chosen = chosen; });
        }
    }

    std::optional<Next> handle(const Event& event) override {
        const Event menuEvent = menuEventOf(event);
        if (const Feedback feedback = m_form.handle(menuEvent, m_view);
            feedback != Feedback::None) {
            m_onFeedback(feedback);
        }
        return menuEvent.isPress(Key::Escape) ? m_contents.back : m_chosen;
    }

    void draw(Canvas& canvas) const override {
        m_backdrop(canvas);
        m_view = View::fitting({960, 720}, canvas.size());
        canvas.setView(m_view);
        canvas.fill(canvas.visibleArea(), black.faded(0.78F));
        drawText(canvas, m_contents.title, {480, 190},
                 shrunkTo(880, m_contents.title, {m_theme.bold, 64, m_theme.text, Align::Centre}));
        Vec2 at(480, 240);
        for (const std::string& line : m_contents.lines) {
            drawText(canvas, line, at += Vec2(0, 32),
                     shrunkTo(880, line, {m_theme.regular, 19, m_theme.quietText, Align::Centre}));
        }
        m_form.draw(canvas, m_theme);
    }

private:
    Contents m_contents;
    Theme m_theme;
    std::function<void(Canvas&)> m_backdrop;
    std::function<void(Feedback)> m_onFeedback;
    Form m_form;
    std::optional<Next> m_chosen;
    /// This is the view as last drawn, which is what the pointer is over.
    mutable View m_view;
};

} // namespace engine
