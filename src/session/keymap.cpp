#include "session/keymap.hpp"

#include "engine/sys/language.hpp"
#include "session/session.hpp"

#include <algorithm>

namespace session {

struct Keymap::Row {
    enum class Needs : std::uint8_t {
        Nothing,
        Undo,
        Pausing,
        NoPausing,
        Solo,
        Debugging,
        NoGuide,
        Skipping,
        Lesson
    };

    profile::Command command;
    /// Neighbours with one meaning share a hint, and a row without one has no hint.
    std::string_view meaning;
    std::vector<Occasion::Stage> stages;
    Needs needs = Needs::Nothing;
    /// This is empty for a row of both front ends.
    std::optional<FrontEnd> only{};
    /// The key cannot be changed. A command that can be bound has its bindings too.
    std::optional<engine::Key> fixedKey{};
};

/// Hints come in this order.
std::span<const Keymap::Row> Keymap::table() {
    using enum Occasion::Stage;
    using enum FrontEnd;
    using engine::Key;
    using profile::Command;
    using Needs = Row::Needs;
    const std::vector withPiece{Playing, Exercise, PieceOnly};
    static const std::vector<Row> rows{
        {Command::Left, "Move", withPiece},
        {Command::Right, "Move", withPiece},
        {Command::Anticlockwise, "Rotate", withPiece},
        {Command::Clockwise, "Rotate", withPiece},
        {Command::HalfTurn, "180", withPiece},
        {Command::SoftDrop, "Soft drop", withPiece},
        {Command::HardDrop, "Drop", withPiece},
        {Command::Hold, "Hold", withPiece},

        {Command::Hint, "Show me", {Exercise}},
        {Command::Undo, "Undo", {Playing, Over, Exercise}, Needs::Undo},
        {Command::Redo, "Undo", {Playing}, Needs::Undo},
        {Command::Redo, "", {Exercise}},
        {Command::Hint, "Hint", {Playing}, Needs::Undo},
        {Command::PerfectClear, "Perfect clear?", {Playing}, Needs::Undo},

        {Command::Pause, "Resume", {Paused}, Needs::Nothing, Terminal, Key::Enter},
        {Command::Restart, "Play again", {Over}, Needs::Nothing, Terminal, Key::Enter},
        {Command::Restart, "Restart", {Over}, Needs::Nothing, Window},
        {Command::Restart, "Restart", {Paused}},
        {Command::Restart, "Restart", {Exercise}, Needs::NoGuide},
        {Command::Restart, "", {Playing, Exercise}},
        {Command::Skip, "Skip", {Exercise}, Needs::Skipping, {}, Key::N},
        {Command::Skip, "", {Exercise}, Needs::Nothing, {}, Key::N},
        {Command::Lesson, "Lesson", {Exercise}, Needs::Lesson, {}, Key::L},
        {Command::Analyse, "Analyse", {Exercise}, Needs::NoGuide, {}, Key::B},
        {Command::Analyse, "", {Exercise}, Needs::Nothing, {}, Key::B},
        {Command::Analyse, "Analyse", {Playing}, Needs::Undo, {}, Key::B},
        {Command::Analyse, "Analyse", {Paused, Over}, Needs::Solo, Terminal, Key::B},
        {Command::Analyse, "", {Playing, Paused, Over}, Needs::Solo, {}, Key::B},
        {Command::CopyFumen, "Copy fumen", {Exercise}, Needs::NoGuide, Window, Key::F},
        {Command::CopyFumen, "", {Exercise}, Needs::Nothing, Window, Key::F},
        {Command::Pause, "Pause", {Playing}, Needs::Pausing},
        {Command::Pause, "Leave", {Playing}, Needs::NoPausing},
        {Command::Pause, "Finish", {Over}, Needs::Nothing, Window},
        {Command::Pause, "Back", {Exercise}},

        // The window has menus for these.
        {Command::EndGame, "End game", {Paused}, Needs::Nothing, Terminal, Key::E},
        {Command::Review, "Review", {Over}, Needs::Nothing, Terminal, Key::V},
        {Command::Menu, "Menu", {Playing, Paused, Over}, Needs::Nothing, Terminal, Key::M},
        {Command::Quit, "Quit", {Playing, Over, Exercise}, Needs::Nothing, Terminal, Key::Q},
        {Command::Quit, "Save and quit", {Paused}, Needs::Nothing, Terminal, Key::Q},
        {Command::Quit, "", {Over}, Needs::Nothing, Terminal, Key::Escape},
        {Command::Log, "Log", {Playing}, Needs::Nothing, Terminal, Key::L},
        {Command::Log, "", {Paused}, Needs::Nothing, Terminal, Key::L},

        {Command::SlowMotion, "Slow", {Playing}, Needs::Debugging, Window, Key::F5},
        {Command::Freeze, "Freeze", {Playing}, Needs::Debugging, Window, Key::F6},
        {Command::Step, "Step", {Playing}, Needs::Debugging, Window, Key::F7},
        {Command::StepMillisecond, "1 ms", {Playing}, Needs::Debugging, Window, Key::F8},
        {Command::SlowMotion, "Slow", {Playing}, Needs::Debugging, Terminal, Key::S},
        {Command::Freeze, "Freeze", {Playing}, Needs::Debugging, Terminal, Key::F},
        {Command::Step, "Step", {Playing}, Needs::Debugging, Terminal, Key::N},
        {Command::StepMillisecond, "1 ms", {Playing}, Needs::Debugging, Terminal, Key::Period},
    };
    return rows;
}

Occasion Occasion::of(const Session& session) {
    Stage stage = Stage::Playing;
    if (session.phase() == Phase::Over) {
        stage = Stage::Over;
    } else if (session.phase() == Phase::Paused) {
        stage = Stage::Paused;
    }
    return {stage, session.game().rules().actions, session.timeline().hasUndo(),
            !session.game().flags().contested};
}

std::optional<profile::Command> Keymap::commandOf(engine::Key key, const Occasion& occasion) const {
    const std::optional<profile::Command> bound = m_settings.commandOf(key);
    std::optional<profile::Command> fixed;
    for (const Row& row : table()) {
        if (row.command == bound && offers(row, occasion)) {
            return bound;
        }
        if (row.fixedKey == key && offers(row, occasion)) {
            fixed = row.command;
        }
    }
    // A key that moves the piece under other rules must not quit the game under these.
    const bool isPieceKey = bound && actionOf(*bound) &&
                            occasion.stage != Occasion::Stage::Paused &&
                            occasion.stage != Occasion::Stage::Over;
    return isPieceKey ? std::nullopt : fixed;
}

std::vector<KeyHint> Keymap::hintsFor(const Occasion& occasion, profile::Device device) const {
    std::vector<KeyHint> hints;
    for (const Row& row : table()) {
        const std::optional<rules::Action> action = actionOf(row.command);
        const bool isHinted = !row.meaning.empty() && offers(row, occasion) &&
                              !(action && occasion.unhinted.contains(*action));
        const std::optional<engine::Key> key =
            isHinted ? keyOf(row, occasion, device) : std::nullopt;
        if (!key) {
            continue;
        }
        const std::string meaning = engine::tr(row.meaning);
        if (hints.empty() || hints.back().meaning != meaning) {
            hints.push_back({{}, meaning});
        }
        hints.back().keys.push_back(*key);
    }
    return hints;
}

std::vector<std::string_view> Keymap::allMeanings() {
    std::vector<std::string_view> meanings;
    for (const Row& row : table()) {
        if (!row.meaning.empty()) {
            meanings.push_back(row.meaning);
        }
    }
    return meanings;
}

bool Keymap::offers(const Row& row, const Occasion& occasion) const {
    const std::optional<rules::Action> action = actionOf(row.command);
    if (row.only.value_or(m_frontEnd) != m_frontEnd ||
        std::ranges::count(row.stages, occasion.stage) == 0 ||
        (action && !occasion.actions.contains(*action))) {
        return false;
    }
    switch (row.needs) {
    case Row::Needs::Undo: return occasion.hasUndo;
    case Row::Needs::Pausing: return occasion.canPause;
    case Row::Needs::NoPausing: return !occasion.canPause;
    case Row::Needs::Solo: return occasion.isSolo;
    case Row::Needs::NoGuide: return !occasion.isGuided;
    case Row::Needs::Skipping: return occasion.maySkip;
    case Row::Needs::Lesson: return occasion.hasLesson;
    case Row::Needs::Debugging: return m_hasDebugKeys && occasion.isSolo;
    default: return true;
    }
}

std::optional<engine::Key> Keymap::keyOf(const Row& row, const Occasion& occasion,
                                         profile::Device device) const {
    if (row.fixedKey && device == profile::Device::Keyboard &&
        commandOf(*row.fixedKey, occasion) == row.command) {
        return row.fixedKey;
    }
    if (static_cast<int>(row.command) >= commandsOn(device)) {
        return std::nullopt;
    }
    const std::optional<engine::Key> bound = m_settings.firstKeyOf(device, row.command);
    // Esc pauses whatever the bindings are.
    return !bound && row.command == profile::Command::Pause ? engine::Key::Escape : bound;
}

} // namespace session
