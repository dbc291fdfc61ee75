#include "console/terminal/pages.hpp"
#include "console/terminal/terminal_keys.hpp"
#include "console/terminal/terminal_view.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "learn/series/training.hpp"
#include "notation/notation.hpp"

#include <algorithm>

namespace console {
namespace {

using engine::tr;

class ExercisePage final : public Page {
public:
    ExercisePage(Shell& shell, const learn::SeriesMaker& series)
        : m_shell(shell), m_training(series(shell.learner), shell.settings) {}

    void handle(Keystroke stroke, engine::Millis now) override {
        std::optional<learn::Practice>& practice = m_training.practice();
        const std::optional<profile::Command> command =
            m_shell.keymap.commandOf(stroke.key, m_training.occasion());
        if (stroke.isFresh() && command == profile::Command::Pause) {
            close();
        } else if (stroke.presses(engine::Key::Enter) && m_training.hasVerdict()) {
            goOn(m_training.confirm(now));
        } else if (stroke.isFresh() && command == profile::Command::Skip) {
            goOn(m_training.skip());
        } else if (stroke.isFresh() && command == profile::Command::Lesson) {
            showExercises(m_shell, learn::courseFrom(*m_training.series().lesson()));
        } else if (stroke.isFresh() && command == profile::Command::Quit) {
            m_shell.quit();
        } else if (practice && stroke.isFresh() && command == profile::Command::Analyse) {
            showBoard(m_shell, m_training.analyse(now));
        } else if (practice) {
            give(*practice, stroke, command, now);
        }
    }

    engine::Millis update(engine::Millis now) override {
        m_training.update(now);
        return std::max(m_training.idleTime(), shortestDelay);
    }

    void draw() override {
        if (const std::optional<learn::Practice>& practice = m_training.practice()) {
            const WellText well(m_shell.terminal, at(0, 0), practice->game().rules().width);
            well.drawFrame(ink::plain);
            for (const bot::Placement& outline : practice->guide().outlines()) {
                well.drawOutline(outline.piece,
                                 practice->exercise().guidance < 0.5F && !practice->isShowing());
            }
            well.drawGame(practice->game(), m_shell.settings.isOn(profile::Setting::Ghost));
            drawWords(*practice);
            m_shell.drawHints(m_training.occasion());
        } else {
            m_shell.terminal.write(at(3, 3), tr("Looking for one…"), ink::quiet);
        }
    }

private:
    void goOn(bool hasMore) {
        if (hasMore) {
            return;
        }
        if (const learn::MenuMaker sequel = m_training.series().sequel()) {
            showLearnMenu(m_shell, sequel);
        }
        close();
    }

    [[nodiscard]] Spot at(int column, int row) const {
        return {originIn(m_shell.terminal).column + column, originIn(m_shell.terminal).row + row};
    }

    static void give(learn::Practice& practice, Keystroke stroke,
                     std::optional<profile::Command> command, engine::Millis now) {
        using enum Keystroke::Change;
        if (stroke.change == Tap && command) {
            practice.tap(*command, now);
        } else if (stroke.change == Press) {
            practice.press(stroke.key, now);
        } else if (stroke.change == Release) {
            practice.release(stroke.key, now);
        } else if (stroke.change == FocusLost) {
            practice.letGoOfKeys(now);
        }
    }

    [[nodiscard]] std::string keysOf(const learn::Practice& practice) const {
        std::string keys;
        for (const learn::KeyPrompt& prompt : practice.guide().prompts()) {
            const std::string cap = capInTerminal(m_shell.settings, prompt.command);
            keys +=
                (keys.empty() ? "" : ", ") + prompt.wordsWith(cap) + (prompt.isDone ? " ✓" : "");
        }
        return keys;
    }

    void drawWords(const learn::Practice& practice) const {
        constexpr int column = 25;
        Terminal& terminal = m_shell.terminal;
        const rules::Game& game = practice.game();
        const int width = std::min(terminal.size().column, usualWidth) - column - 1;
        Spot next = at(column, 0);
        const auto add = [&](std::string_view text, Ink ink, int gap) {
            next.row = writeWrapped(terminal, next, width, text, ink) + gap;
        };
        add(m_training.series().heading(), ink::quiet, 0);
        add(practice.exercise().title, ink::accent, 0);
        add(practice.exercise().text, ink::plain, 1);
        add(piecesInViewOf(game), ink::strong, 1);
        const auto [heading, text] =
            m_training.words(capInTerminal(m_shell.settings, profile::Command::Undo));
        add(engine::upperCased(heading),
            practice.verdict().kind == learn::Verdict::Kind::Missed ? ink::alarm : ink::accent, 0);
        add(text, ink::strong, 1);
        add(m_training.hasVerdict() ? "Enter: " + m_training.confirmation() : keysOf(practice),
            ink::accent, 0);
        add(m_training.hasVerdict() ? "" : m_training.remark(), ink::quiet, 0);
    }

    Shell& m_shell;
    learn::Training m_training;
};

} // namespace

void showExercises(Shell& shell, const learn::SeriesMaker& series) {
    ExercisePage page(shell, series);
    shell.run(page);
}

} // namespace console
