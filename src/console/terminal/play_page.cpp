#include "coach/hint.hpp"
#include "console/terminal/pages.hpp"
#include "console/terminal/terminal_keys.hpp"
#include "console/terminal/terminal_view.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "session/controller.hpp"
#include "session/event_log.hpp"
#include "session/new_game.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace console {
namespace {

using engine::Key;
using engine::Millis;
using engine::tr;
using profile::Command;
using session::Phase;

constexpr std::size_t logLines = 14;

/// The clock on screen shows tenths of a second.
constexpr Millis clockTick = 100;

/// A solo game, from its start to the choice of what comes next.
class PlayPage final : public Page {
public:
    explicit PlayPage(Shell& shell) : m_shell(shell), m_current(shell.launcher.current()) {
        begin();
    }

    void handle(Keystroke stroke, Millis now) override {
        advanceTo(now);
        if (stroke.change == Keystroke::Change::FocusLost) {
            pause(now);
        } else if (stroke.change == Keystroke::Change::Release) {
            m_controller.value().release(stroke.key, now);
        } else if (m_stage == Stage::Naming) {
            typeName(stroke);
        } else if (stroke.isFresh()) {
            press(stroke, now);
        }
    }

    Millis update(Millis now) override {
        advanceTo(now);
        if (m_shell.isTooSmall()) {
            pause(now);
        }
        m_hints.follow(session().game(), bot::Clock::now() + 10 * bot::sliceLength);
        if (m_hints.isThinking()) {
            return 1;
        }

        return std::min(session().timeToNextChange(),
                        session().phase() == Phase::Running ? clockTick : engine::forever);
    }

    void draw() override {
        TerminalView view(m_shell.terminal, session().game().rules());
        view.drawSession(session(), settings(), m_current.raceFigure());
        if (m_stage == Stage::Naming) {
            view.drawEnd(session().timeline(),
                         {"", tr("Your name") + ":",
                          engine::printable(m_current.name(), profile::maxNameLength) + "_"});
            m_shell.drawFooter(tr("Type a name  Enter save"));
        } else if (m_stage == Stage::Ended) {
            drawEnd(view);
        } else if (m_stage == Stage::AskingRestart) {
            view.drawBanner({engine::upperCased(tr("Restart?"))});
            m_shell.drawFooter(
                tr("Y yes  Any other key no"),
                tr("This game goes to the records as abandoned, and is not ranked."));
        } else if (m_stage == Stage::AskingAnalysis) {
            view.drawBanner({engine::upperCased(tr("Analyse?"))});
            m_shell.drawFooter(tr("Y yes  Any other key no"),
                               tr("This game then goes on as practice, and is not ranked."));
        } else if (session().phase() == Phase::Paused) {
            view.drawBanner({engine::upperCased(tr("Paused"))});
            m_shell.drawHints(session::Occasion::of(session()));
        } else {
            drawRunning(view);
        }
    }

    [[nodiscard]] bool wantsMenu() const { return m_wantsMenu; }

private:
    enum class Stage : std::uint8_t { Playing, AskingRestart, AskingAnalysis, Naming, Ended };

    session::Session& session() { return m_current.session(); }
    [[nodiscard]] const profile::Settings& settings() const { return m_shell.settings; }

    void begin() {
        m_controller.emplace(session(), settings());
        m_shell.profile.reload();
        m_stage = Stage::Playing;
        m_log.clear();
        m_hints.drop();
    }

    void restart(Millis now) {
        m_shell.launcher.restart(now);
        begin();
    }

    void advanceTo(Millis now) {
        const int gamesBefore = m_shell.launcher.gamesBegun();
        m_shell.launcher.update(now);
        if (m_shell.launcher.gamesBegun() != gamesBefore) {
            begin(); // The game goes on in a new replay.
        }
        std::ranges::transform(session().takeEvents(), std::back_inserter(m_log),
                               session::describe);
        m_log.erase(m_log.begin(),
                    m_log.end() - std::min<std::ptrdiff_t>(std::ssize(m_log), logLines));
        const bool wasPlaying = m_stage == Stage::Playing || m_stage == Stage::AskingRestart;
        if (wasPlaying && session().phase() == Phase::Over) {
            m_stage = m_current.place() ? Stage::Naming : Stage::Ended;
            m_typedName.reset();
        }
    }

    void press(Keystroke stroke, Millis now) {
        if (m_stage == Stage::AskingRestart || m_stage == Stage::AskingAnalysis) {
            const Stage asked = std::exchange(m_stage, Stage::Playing);
            if (stroke.key == Key::Y && asked == Stage::AskingRestart) {
                restart(now);
            } else if (stroke.key == Key::Y) {
                analyse();
            }
            return;
        }
        const std::optional<Command> command =
            m_shell.keymap.commandOf(stroke.key, session::Occasion::of(session()));
        if (!command) {
            return;
        }
        switch (*command) {
        case Command::Pause: togglePause(now); break;
        case Command::Restart: askToRestart(now); break;
        case Command::Hint:
            m_shell.notice =
                m_hints.ask(session().timeline(), coach::Hint::Question::BestPlacement);
            break;
        case Command::PerfectClear:
            m_shell.notice = m_hints.ask(session().timeline(), coach::Hint::Question::PerfectClear);
            break;
        case Command::EndGame: session().resign(); break;
        case Command::Analyse: askToAnalyse(now); break;
        case Command::Review: review(); break;
        case Command::Menu: leaveForMenu(); break;
        case Command::Quit: m_shell.quit(); break;
        case Command::Log: m_showsLog = !m_showsLog; break;
        default: move(stroke, *command, now);
        }
    }

    void move(Keystroke stroke, Command command, Millis now) {
        const bool isTap = stroke.change == Keystroke::Change::Tap;
        fitHandling(session(), settings(), isTap);
        if (isTap || !actionOf(command)) {
            m_controller.value().tap(command, now);
        } else {
            m_controller.value().press(stroke.key, now);
        }
        if (session().phase() != Phase::Over) {
            m_stage = Stage::Playing; // An undo can take back the end.
        }
    }

    void review() {
        const int gamesBefore = m_shell.launcher.gamesBegun();
        showReview(m_shell, session().recorder().replay());

        // A game that was played on from the analysis has taken this game's place.
        if (m_shell.launcher.gamesBegun() != gamesBefore) {
            leaveForMenu();
        }
    }

    void askToAnalyse(Millis now) {
        pause(now);
        if (session().mayBeRanked()) {
            m_stage = Stage::AskingAnalysis;
        } else {
            analyse();
        }
    }

    void analyse() {
        if (showBoard(m_shell, learn::boardOfReplay(session().replayToAnalyse(),
                                                    session().game().piecesLocked()))) {
            leaveForMenu();
        }
    }

    void leaveForMenu() {
        m_wantsMenu = true;
        close();
    }

    void pause(Millis now) {
        session().pause(now);
        m_controller.value().forgetKeys();
    }

    void togglePause(Millis now) {
        if (session().phase() == Phase::Paused) {
            session().resume(now);
        } else {
            pause(now);
        }
    }

    void askToRestart(Millis now) {
        if (m_stage == Stage::Ended || session::restartsAtOnce(session(), settings())) {
            restart(now);
        } else {
            m_stage = Stage::AskingRestart;
            pause(now);
        }
    }

    /// The name on offer goes at the first character typed, unless it has been edited.
    void typeName(Keystroke stroke) {
        if (stroke.presses(Key::Enter) || stroke.presses(Key::Escape)) {
            m_current.confirmName();
            m_stage = Stage::Ended;
            return;
        }
        if (stroke.character == Keystroke::unreadable) {
            m_shell.notice = tr("That letter was left out: set this terminal to UTF-8 to type it.");
            return;
        }
        std::u32string name = m_typedName.value_or(U"");
        const bool strayDrop = stroke.character == U' ' && name.empty();
        if (stroke.key == Key::Backspace) {
            name = name.substr(0, name.size() - 1);
        } else if (stroke.character == 0 || strayDrop) {
            return;
        } else if (name.size() < profile::maxNameLength) {
            name += stroke.character;
        } else {
            m_shell.notice = tr("A name has up to {} characters.", profile::maxNameLength);
        }
        m_typedName = name;
        m_current.setName(engine::encoded(name));
    }

    void drawEnd(TerminalView& view) {
        view.drawEnd(session().timeline(), {});
        view.drawScores(m_shell.profile, m_current.score().ranking, m_current.place());
        m_shell.drawHints(session::Occasion::of(session()));
    }

    void drawRunning(TerminalView& view) {
        if (const std::optional<coach::Hint>& hint = m_hints.hint(); hint && hint->isReady()) {
            view.drawNote(hint->wordsFor(session().game()), hint->piece());

        } else if (m_showsLog && !session().timeline().correction()) {
            view.drawLog(m_log);
        }
        m_shell.drawHints(session::Occasion::of(session()));
    }

    Shell& m_shell;
    session::CurrentGame& m_current;
    std::optional<session::Controller> m_controller;
    Stage m_stage = Stage::Playing;
    bool m_wantsMenu = false;
    bool m_showsLog = m_shell.isDebugging;
    std::optional<std::u32string> m_typedName;
    std::deque<std::string> m_log;
    coach::HintGiver m_hints;
};

} // namespace

bool play(Shell& shell) {
    PlayPage page(shell);
    shell.run(page);
    shell.launcher.leave();
    return page.wantsMenu();
}

} // namespace console
