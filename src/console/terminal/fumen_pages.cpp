#include "console/terminal/pages.hpp"
#include "console/terminal/terminal_view.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"

#include <algorithm>

namespace console {
namespace {

using engine::Key;
using engine::tr;

class FumenPages final : public Page {
public:
    FumenPages(Shell& shell, const notation::Fumen& fumen) : m_shell(shell), m_fumen(fumen) {}

    void handle(Keystroke stroke, engine::Millis now) override {
        if (stroke.types(Key::Left) || stroke.types(Key::Right)) {
            m_page = std::clamp(m_page + (stroke.key == Key::Left ? -1 : 1), 0,
                                static_cast<int>(m_fumen.pages.size()) - 1);
        } else if (stroke.presses(Key::Enter)) {
            practise();
        } else if (stroke.presses(Key::P)) {
            m_shell.launcher.beginGame(rules::modes::zen, now, m_fumen.pages.at(m_page).position());
            play(m_shell);
        } else if (stroke.presses(Key::Escape)) {
            close();
        } else if (stroke.presses(Key::Q)) {
            m_shell.quit();
        }
    }

    void draw() override {
        Terminal& terminal = m_shell.terminal;
        const Spot origin = originIn(terminal);
        const notation::FumenPage& page = m_fumen.pages.at(m_page);
        const WellText well(terminal, origin, rules::standardWidth);
        well.drawFrame(ink::plain);
        well.drawStack(page.well, page.piece.has_value());
        if (page.piece) {
            well.drawPiece(*page.piece);
        }
        const int column = origin.column + 25;
        terminal.write({column, origin.row + 1},
                       tr("Page {} of {}", m_page + 1, m_fumen.pages.size()), ink::accent);
        terminal.write({column, origin.row + 3},
                       fmt::format("{} {}  {} {}", tr("HOLD"),
                                   page.hold ? notation::letterOf(*page.hold) : '-', tr("QUEUE"),
                                   notation::lettersOf(page.queue)));
        const int row =
            writeWrapped(terminal, {column, origin.row + 5}, 34, page.comment, ink::strong);
        writeWrapped(terminal, {column, row + 1}, 34, learn::remarkOn(m_fumen, m_page), ink::quiet);
        m_shell.drawFooter(tr("← → page  Enter practise  P play  Esc back"));
    }

private:
    void practise() try {
        showExercises(m_shell, learn::courseFrom(learn::exerciseOfPages(m_fumen, m_page)));
    } catch (const std::invalid_argument& refusal) {
        m_shell.notice = refusal.what();
    }

    Shell& m_shell;
    const notation::Fumen& m_fumen;
    int m_page = 0;
};

/// Takes a code as the terminal pastes it, which is as typing.
class FumenPrompt final : public Page {
public:
    explicit FumenPrompt(Shell& shell) : m_shell(shell) {}

    void handle(Keystroke stroke, engine::Millis /*now*/) override {
        if (stroke.presses(Key::Escape)) {
            close();
        } else if (stroke.presses(Key::Enter)) {
            open();
        } else if (stroke.types(Key::Backspace) && !m_code.empty()) {
            m_code.pop_back();
        } else if (stroke.character != 0 && m_code.size() <= engine::mebibyte) {
            m_code += stroke.character;
        }
    }

    void draw() override {
        constexpr std::size_t shown = 54;
        const Spot origin = originIn(m_shell.terminal);
        m_shell.terminal.write({origin.column + 3, origin.row + 1}, tr("Paste a fumen"),
                               ink::accent);
        m_shell.terminal.write(
            {origin.column + 3, origin.row + 3},
            engine::encoded(m_code.substr(m_code.size() - std::min(m_code.size(), shown))) + "_");
        m_shell.drawFooter(tr("Enter open  Esc back"));
    }

private:
    void open() try {
        showFumen(m_shell, notation::fumenIn(engine::encoded(m_code)));
        close();
    } catch (const std::invalid_argument& error) {
        m_shell.notice = error.what();
        m_code.clear();
    }

    Shell& m_shell;
    std::u32string m_code;
};

} // namespace

void showFumen(Shell& shell, const notation::Fumen& fumen) {
    FumenPages page(shell, fumen);
    shell.run(page);
}

void askForFumen(Shell& shell) {
    FumenPrompt page(shell);
    shell.run(page);
}

} // namespace console
