#include "console/terminal/pages.hpp"
#include "console/terminal/terminal_keys.hpp"
#include "console/terminal/well_text.hpp"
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
            const WellText well(m_shell.terminal, spotOnPage(m_shell.terminal, 0, 0),
                                practice->game().rules().width);
            well.drawFrame(ink::plain);
            for (const bot::Placement& outline : practice->guide().outlines()) {
                well.drawOutline(outline.piece,
                                 practice->exercise().guidance < 0.5F && !practice->isShowing());
            }
            well.drawGame(practice->game(), m_shell.settings.isOn(profile::Setting::Ghost));
            drawWords(*practice);
            m_shell.drawHints(m_training.occasion());
        } else {
            TextColumn(m_shell.terminal, 3, 3).addLine(tr("Looking for one…"), ink::quiet);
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
        TextColumn column(m_shell.terminal, 25, 0);
        column.addParagraph(m_training.series().heading(), ink::quiet);
        column.addParagraph(practice.exercise().title, ink::accent);
        column.addParagraph(practice.exercise().text);
        column.skip();
        column.addParagraph(piecesInViewOf(practice.game()), ink::strong);
        column.skip();
        const auto [heading, text] =
            m_training.words(capInTerminal(m_shell.settings, profile::Command::Undo));
        column.addParagraph(engine::upperCased(heading),
                            practice.verdict().kind == learn::Verdict::Kind::Missed ? ink::alarm
                                                                                    : ink::accent);
        column.addParagraph(text, ink::strong);
        column.skip();
        column.addParagraph(m_training.hasVerdict() ? "Enter: " + m_training.confirmation()
                                                    : keysOf(practice),
                            ink::accent);
        column.addParagraph(m_training.hasVerdict() ? "" : m_training.remark(), ink::quiet);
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
