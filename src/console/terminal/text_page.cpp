#include "console/terminal/pages.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "learn/openers/own_openers.hpp"

#include <algorithm>

namespace console {

namespace {

/// Takes a line of text. A terminal pastes by typing, so that may be a whole fumen code.
class TextPage final : public Page {
public:
    TextPage(Shell& shell, std::string title, const std::string& text)
        : m_shell(shell), m_title(std::move(title)), m_text(engine::decoded(text)) {}

    void handle(Keystroke stroke, engine::Millis /*now*/) override {
        if (stroke.presses(engine::Key::Escape)) {
            close();
        } else if (stroke.presses(engine::Key::Enter)) {
            m_answer = engine::encoded(m_text);
            close();
        } else if (stroke.types(engine::Key::Backspace) && !m_text.empty()) {
            m_text.pop_back();
        } else if (stroke.character != 0 && m_text.size() <= engine::mebibyte) {
            m_text += stroke.character;
        }
    }

    void draw() override {
        constexpr std::size_t shown = 54;
        TextColumn column(m_shell.terminal, 3, 1);
        column.addLine(m_title, ink::accent);
        column.skip();
        column.addLine(
            engine::encoded(m_text.substr(m_text.size() - std::min(m_text.size(), shown))) + "_");
        m_shell.drawFooter(engine::tr("Enter confirm  Esc back"));
    }

    [[nodiscard]] const std::optional<std::string>& answer() const { return m_answer; }

private:
    Shell& m_shell;
    std::string m_title;
    std::u32string m_text;
    std::optional<std::string> m_answer;
};

} // namespace

std::optional<std::string> askForText(Shell& shell, const std::string& title,
                                      const std::string& text) {
    TextPage page(shell, title, text);
    shell.run(page);
    return page.answer();
}

void addOpener(Shell& shell, const notation::Fumen& fumen) {
    // This throws if the pages are no opener, before the player has typed a name for nothing.
    std::ignore = learn::openerOf(fumen, "");
    if (const auto name =
            askForText(shell, engine::tr("Name the opener"), learn::openerNameIn(fumen))) {
        shell.notice = learn::addOpener(fumen, engine::printable(*name, learn::longestOpenerName),
                                        shell.profile);
        shell.learner.refresh();
    }
}

} // namespace console
