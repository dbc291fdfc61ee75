#include "console/terminal/terminal_play.hpp"

#include "bot/competence.hpp"
#include "coach/hint.hpp"
#include "console/commands/commands.hpp"
#include "console/terminal/terminal_keys.hpp"
#include "console/terminal/terminal_view.hpp"
#include "console/terminal/terminal_watch.hpp"
#include "engine/sys/stop_signal.hpp"
#include "engine/sys/text.hpp"
#include "session/controller.hpp"
#include "session/event_log.hpp"
#include "session/launcher.hpp"
#include "session/new_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace console {
namespace {

using engine::Key;
using engine::Millis;
using session::Phase;

constexpr std::size_t logLines = 14;
/// The clock on screen shows tenths of a second.
constexpr Millis clockTick = 100;

std::optional<std::string> complaintAbout(Spot size) {
    if (size.column >= smallestTerminal.column && size.row >= smallestTerminal.row) {
        return std::nullopt;
    }
    return fmt::format("the terminal is too small: it is {}x{}, and the game needs {}x{}",
                       size.column, size.row, smallestTerminal.column, smallestTerminal.row);
}

std::unique_ptr<Terminal> openTerminal() {
    if (!Terminal::isBehind(0) || !Terminal::isBehind(1)) {
        throw std::runtime_error("playing needs a terminal, and the input or the output is not "
                                 "one; \"ninewell-console run\" plays a script");
    }
    return Terminal::open();
}

class TerminalGame {
public:
    TerminalGame(profile::Profile& profile, std::optional<std::uint64_t> seed)
        : m_profile(profile), m_launcher(profile, {.seed = seed, .countsDown = false}),
          m_current(m_launcher.current()) {}

    void takeOver(const replay::Rerun& rerun) {
        m_launcher.takeOver(rerun, engine::currentTime());
        adaptToTerminal();
    }

    void begin(const Opening& opening) {
        if (opening.customGame) {
            m_launcher.chooseCustomGame(*opening.customGame);
        }
        m_launcher.beginGame(opening.mode, engine::currentTime(), opening.position);
        adaptToTerminal();
    }

    void continueOrBeginClassic() {
        const std::vector<profile::SavedGame> saved = m_current.saved();
        if (saved.empty() || !m_launcher.resume(saved.front(), engine::currentTime())) {
            m_launcher.beginGame(rules::modes::classic, engine::currentTime());
        }
        adaptToTerminal();
    }

    /// Adds the profile's messages to `messages`, as the screen has room only for the newest.
    void run(Terminal& terminal, std::vector<std::string>& messages) {
        Millis delay = 0;
        while (!m_quit && terminal.waitForKey(delay) && !engine::isStopRequested()) {
            while (const std::optional<Keystroke> stroke =
                       m_quit ? std::nullopt : terminal.nextKey()) {
                const Millis typedAt = engine::currentTime();
                advanceTo(typedAt);
                handle(*stroke, typedAt);
            }
            const Millis now = engine::currentTime();
            advanceTo(now);
            if (complaintAbout(terminal.size())) {
                session().pause(now);
            }
            delay = std::min(m_profile.update(), session().timeToNextChange());

            if (session().phase() == Phase::Running) {
                delay = std::min(delay, clockTick);
            }
            reportLostScores();
            for (const std::string& message : m_profile.takeMessages()) {
                messages.push_back(message);
                m_warning = m_profile.home().withoutFolders(message);
            }
            draw(terminal);
        }
    }

private:
    enum class Stage : std::uint8_t { Playing, AskingRestart, Naming, Ended };

    session::Session& session() { return m_current.session(); }

    void reportLostScores() {
        for (const profile::PastGame& game : m_profile.takeLostScores()) {
            m_profile.report(fmt::format(
                R"(config.xml no longer has your {} in {}; "ninewell-console restore {}" puts it back)",
                game.headline(), titleOf(game.score().ranking),
                engine::printable(game.file.filename().string())));
        }
    }

    void restart() {
        m_launcher.restart(engine::currentTime());
        adaptToTerminal();
    }

    void adaptToTerminal() {
        rules::Handling handling = m_profile.settings().handling();
        handling.softDrop = 1; // Here a soft drop is a tap, and a tap is one row.
        session().setHandling(handling);
        m_profile.reload();
        m_stage = Stage::Playing;
        m_log.clear();
    }

    void advanceTo(Millis now) {
        m_launcher.update(now);
        for (const rules::Event& event : session().takeEvents()) {
            m_log.push_back(session::describe(event));
        }
        m_log.erase(m_log.begin(),
                    m_log.end() - std::min<std::ptrdiff_t>(std::ssize(m_log), logLines));
        const bool wasPlaying = m_stage == Stage::Playing || m_stage == Stage::AskingRestart;
        if (wasPlaying && session().phase() == Phase::Over) {
            m_stage = m_current.place() ? Stage::Naming : Stage::Ended;
            m_typedName.reset();
        }
    }

    void handle(Keystroke stroke, Millis now) {
        switch (m_stage) {
        case Stage::Playing: play(stroke.key, now); break;
        case Stage::AskingRestart: answer(stroke.key); break;
        case Stage::Naming: typeName(stroke); break;
        case Stage::Ended: pressAtEnd(stroke.key, now);
        }
    }

    void pressAtEnd(Key key, Millis now) {
        const std::optional<profile::Command> command =
            commandInTerminal(m_profile.settings(), key);
        m_quit = key == Key::Q || key == Key::Escape;
        if (command == profile::Command::Restart || key == Key::Enter) {
            restart();
        } else if (command == profile::Command::Undo && session().timeline().hasUndo()) {
            session().undo(now);
            m_stage = Stage::Playing;
        }
    }

    void play(Key key, Millis now) {
        const std::optional<profile::Command> command =
            commandInTerminal(m_profile.settings(), key);
        if (command == profile::Command::Pause) {
            togglePause(now);
        } else if (command == profile::Command::Restart) {
            askToRestart(now);
        } else if (command == profile::Command::Hint) {
            askForHint(coach::Hint::Question::BestPlacement);
        } else if (command == profile::Command::PerfectClear) {
            askForHint(coach::Hint::Question::PerfectClear);
        } else if (command) {
            session::Controller(session(), m_profile.settings()).tap(*command, now);
        } else {
            pressUnbound(key, now);
        }
    }

    void askForHint(coach::Hint::Question question) {
        if (!session().timeline().hasUndo() || !session().game().piece()) {
            return;
        }
        const std::string_view reason = bot::whyCannotJudge(session().game().spec());
        if (reason.empty()) {
            m_hint.emplace(session().game(), question).work();
        } else {
            m_warning = reason;
        }
    }

    void togglePause(Millis now) {
        if (session().phase() == Phase::Paused) {
            session().resume(now);
        } else {
            session().pause(now);
        }
    }

    void pressUnbound(Key key, Millis now) {
        switch (key) {
        case Key::Enter: session().resume(now); break;
        case Key::Q: m_quit = true; break;
        case Key::E:
            if (session().phase() == Phase::Paused) {
                session().resign();
            }
            break;
        case Key::S: session().cycleSlowMotion(); break;
        case Key::F: session().setFrozen(!session().isFrozen(), now); break;
        case Key::N: session().step(session().stepsToNextChange(), now); break;
        case Key::Period: session().step(1, now); break;
        default: break;
        }
    }

    void askToRestart(Millis now) {
        m_stage = Stage::AskingRestart;
        session().pause(now);
        if (session::restartsAtOnce(session(), m_profile.settings())) {
            restart();
        }
    }

    void answer(Key key) {
        m_stage = Stage::Playing;
        if (key == Key::Y) {
            restart();
        }
    }

    /// The name on offer goes at the first character typed, unless it has been edited.
    void typeName(Keystroke stroke) {
        if (stroke.key == Key::Enter || stroke.key == Key::Escape) {
            m_current.leave();
            m_stage = Stage::Ended;
            return;
        }
        if (stroke.character == Keystroke::unreadable) {
            m_warning = "That letter was left out: set this terminal to UTF-8 to type it.";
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
        }
        m_typedName = name;
        m_current.setName(engine::encoded(name));
    }

    void draw(Terminal& terminal) {
        terminal.wipe();
        if (complaintAbout(terminal.size())) {
            terminal.write({0, 0}, "Paused: too small.", ink::accent);
            terminal.write(
                {0, 1}, fmt::format("Needs {}x{}.", smallestTerminal.column, smallestTerminal.row));
        } else {
            TerminalView view(terminal, session().game().rules());
            view.drawSession(session(), m_profile.settings(), m_current.raceFigure());
            drawStage(view);
        }
        terminal.show();
    }

    void drawStage(TerminalView& view) {
        std::string keys;
        std::string_view debugKeys;
        if (m_stage == Stage::Naming) {
            view.drawEnd(session().timeline(),
                         {"", "Your name:",
                          engine::printable(m_current.name(), profile::maxNameLength) + "_"});
            keys = "Type a name  Enter save";
        } else if (m_stage == Stage::Ended) {
            view.drawEnd(session().timeline(), {});
            view.drawScores(m_profile, m_current.score().ranking, m_current.place());
            keys = "Enter play again  Q quit";
            if (session().timeline().hasUndo()) {
                keys +=
                    "  " + capInTerminal(m_profile.settings(), profile::Command::Undo) + " undo";
            }
        } else if (m_stage != Stage::Playing) {
            view.drawBanner({"START AGAIN?", "This game is", "abandoned."});
            keys = "Y yes  Any other key no";
        } else if (session().phase() == Phase::Paused) {
            view.drawBanner({"PAUSED"});
            keys = fmt::format("Enter go on  {} new  E end game  Q save and quit",
                               capInTerminal(m_profile.settings(), profile::Command::Restart));
        } else {
            view.drawLog(m_log);
            if (m_hint && m_hint->appliesTo(session().game())) {
                const auto [heading, text] = m_hint->wordsFor(session().game());
                view.drawTarget(m_hint->piece(), heading + ": " + text);
            }
            keys = hintsInTerminal(m_profile.settings(), session().timeline());
            debugKeys = "Q quit   Debug: F freeze  N step  . 1 ms  S slow motion";
        }
        view.drawFooter(keys, m_warning.empty() ? debugKeys : m_warning,
                        m_warning.empty() ? ink::quiet : ink::alarm);
    }

    profile::Profile& m_profile;
    session::Launcher m_launcher;
    session::CurrentGame& m_current;

    Stage m_stage = Stage::Playing;
    bool m_quit = false;
    std::optional<std::u32string> m_typedName;
    std::deque<std::string> m_log;
    std::optional<coach::Hint> m_hint;
    std::string m_warning;
};

void playOrWatch(Terminal& terminal, profile::Profile& profile, const Opening& opening,
                 std::vector<std::string>& messages) {
    TerminalGame game(profile, opening.seed);
    if (opening.replay) {
        const std::optional<replay::Rerun> takenOver =
            watchIn(terminal, opening.replay, profile.settings());
        if (!takenOver) {
            return;
        }
        game.takeOver(*takenOver);
    } else if (opening.mode != nullptr) {
        game.begin(opening);
    } else {
        game.continueOrBeginClassic();
    }
    game.run(terminal, messages);
}

} // namespace

void playInTerminal(const profile::Home& home, const Opening& opening) {
    std::vector<std::string> messages;
    {
        const std::unique_ptr<Terminal> opened = openTerminal();
        Terminal& terminal = *opened;
        if (const auto complaint = complaintAbout(terminal.size())) {
            throw std::runtime_error(*complaint);
        }
        profile::Profile profile(home);
        playOrWatch(terminal, profile, opening, messages);
        std::ranges::move(profile.takeMessages(), std::back_inserter(messages));
    }
    std::ranges::for_each(messages, complain);
}

} // namespace console
