#include "console/terminal/pages.hpp"
#include "console/terminal/terminal_keys.hpp"
#include "console/terminal/terminal_view.hpp"
#include "session/rooms/match_controls.hpp"

namespace console {
namespace {

using engine::Millis;
using profile::Command;

/// The match that the launcher has begun, until the player leaves it or asks for another.
class MatchPage final : public Page {
public:
    explicit MatchPage(Shell& shell)
        : m_shell(shell), m_visit(*shell.launcher.room()), m_controls(m_visit, shell.settings) {}

    void handle(Keystroke stroke, Millis now) override {
        update(now);
        if (stroke.change == Keystroke::Change::FocusLost) {
            m_controls.pause(now);
        } else if (stroke.change == Keystroke::Change::Release) {
            m_controls.release(stroke.key, now);
        } else if (const std::optional<Command> command =
                       m_shell.keymap.commandOf(stroke.key, m_visit.occasion());
                   command && stroke.isFresh()) {
            perform(*command, stroke, now);
        }
    }

    Millis update(Millis now) override {
        if (m_shell.isTooSmall()) {
            m_controls.pause(now);
        }
        const Millis delay = m_visit.update(now);
        m_controls.update(now);
        return delay;
    }

    void draw() override {
        TerminalView(m_shell.terminal, m_visit.match()->header().spec.rules)
            .drawMatch(m_visit, m_shell.settings);
        m_shell.drawHints(m_visit.occasion());
    }

    [[nodiscard]] bool wantsRematch() const { return m_wantsRematch; }

private:
    void perform(Command command, Keystroke stroke, Millis now) {
        const bool isRunning = m_visit.occasion().stage == session::Occasion::Stage::Playing;
        if (actionOf(command)) {
            move(command, stroke, now);
        } else if (isRunning && (command == Command::Pause || command == Command::Restart)) {
            m_controls.pause(now); // A stray key must not throw the match away.
        } else if (command == Command::Pause) {
            m_controls.resume(now);
        } else if (command == Command::Review) {
            review();
        } else if (command == Command::Quit) {
            m_shell.quit();
        } else if (command != Command::Log) {
            m_wantsRematch = command == Command::Restart;
            close();
        }
    }

    void move(Command command, Keystroke stroke, Millis now) {
        const bool isTap = stroke.change == Keystroke::Change::Tap;
        if (session::Session* const session = m_visit.sessionOf(0)) {
            fitHandling(*session, m_shell.settings, isTap);
        }
        if (isTap) {
            m_controls.tap(command, now);
        } else {
            m_controls.press(stroke.key, now);
        }
    }

    void review() {
        showReview(m_shell, replay::decode(m_visit.match()->record().bytes()));
        if (m_shell.launcher.room() == nullptr) {
            close(); // To play on from the analysis has left the room.
        }
    }

    Shell& m_shell;
    session::RoomVisit& m_visit;
    session::MatchControls m_controls;
    bool m_wantsRematch = false;
};

} // namespace

bool playBegunMatch(Shell& shell) {
    MatchPage page(shell);
    shell.run(page);
    return page.wantsRematch();
}

void playMatch(Shell& shell, const bot::Contender& opponent) {
    for (bool plays = true; plays;) {
        shell.launcher.beginMatch(opponent, engine::currentTime());
        plays = playBegunMatch(shell);
    }
    shell.launcher.leave();
}

} // namespace console
