#include "console/script/script_runner.hpp"

#include "console/script/script.hpp"
#include "replay/recorder.hpp"
#include "rules/rule_set/rotation.hpp"

#include <deque>

namespace console {
namespace {

class Runner {
public:
    Runner(const GamePrinter& show, const Warner& warn) : m_show(show), m_warn(warn) {}

    void operator()(const script::New& command) {
        m_game = rules::Game(command.spec, m_settings.handling());
        m_queue.clear();
    }

    void operator()(const script::Set& command) { m_settings.set(command.setting, command.value); }
    void operator()(const script::Board& command) {
        m_game.replaceStack(command.well);
        if (!command.warning.empty()) {
            m_warn(command.warning);
        }
        warnOfTallStack();
    }

    void operator()(const script::Page& command) {
        const notation::FumenPage& page = command.page;
        m_game.replaceAll(page.position());
        m_queue.clear();
        if (!page.queue.empty()) {
            (*this)(script::Queue{page.queue});
        }
        warnOfTallStack();
    }

    void operator()(const script::Frames& command) {
        (*this)(script::Wait{m_game.timeAfterFrames(command.count) - m_game.time()});
    }

    void operator()(const script::RulesChanged& /*command*/) {}
    void operator()(const script::Show& /*command*/) { m_show(m_game); }

    void operator()(const script::Queue& command) {
        m_game.respawnAs(command.kinds.front());
        m_queue.assign(command.kinds.begin() + 1, command.kinds.end());
        for (int place = 0; place < rules::maxPreviews; ++place) {
            fillFromQueue(place);
        }
    }

    void operator()(const script::Place& command) {
        if (!m_game.well().fits(command.piece)) {
            throw std::invalid_argument("expected free cells, but the stack fills one of them");
        }
        m_game.replacePiece(command.piece);
    }

    void operator()(const script::KeyEvent& command) {
        if (command.press) {
            strike(command.action, rules::KeyChange::Press);
        }
        if (command.release) {
            strike(command.action, rules::KeyChange::Release);
        }
    }

    void operator()(const script::Wait& command) {
        const rules::Time end = m_game.time() + command.span;
        while (m_game.time() < end && !m_game.isOver()) {
            play([this] { m_game.advanceTo(m_game.time() + 1, m_events); });
        }
    }

private:
    void warnOfTallStack() {
        if (m_game.piece() && m_game.flags().forgivesTopOut &&
            !m_game.well().fits(spawnOf(m_game.piece()->kind, m_game.rules()))) {
            m_warn("the stack covers the place where pieces enter, so they begin above it");
        }
    }

    void strike(rules::Action action, rules::KeyChange change) {
        play([&] { m_game.apply({m_game.time(), action, change}, m_events); });
    }

    template <typename Move>
    void play(Move move) {
        const int dealtBefore = m_game.piecesDealt();
        move();
        m_events.clear();
        for (int gaps = m_game.piecesDealt() - dealtBefore; gaps > 0; --gaps) {
            fillFromQueue(rules::maxPreviews - gaps);
        }
    }

    void fillFromQueue(int place) {
        if (!m_queue.empty()) {
            m_game.replaceNext(place, m_queue.front());
            m_queue.pop_front();
        }
    }

    const GamePrinter& m_show;
    const Warner& m_warn;
    profile::Settings m_settings;
    rules::Game m_game;
    rules::Events m_events;
    /// The queued pieces that the game's own preview has no room for yet.
    std::deque<rules::PieceKind> m_queue;
};

class ScriptRecorder {
public:
    void operator()(const script::New& command) {
        if (m_recorder) {
            throw std::invalid_argument("a replay holds one game, so --record takes one \"new\"");
        }
        m_recorder.emplace(replay::Header{.spec = command.spec, .handling = m_settings.handling()});
    }
    void operator()(const script::Set& command) { m_settings.set(command.setting, command.value); }
    void operator()(const script::RulesChanged& /*command*/) {}
    void operator()(const script::Show& /*command*/) {}
    void operator()(const script::Frames& command) {
        const rules::Game& game = m_recorder->game();
        (*this)(script::Wait{game.timeAfterFrames(command.count) - game.time()});
    }

    void operator()(const script::Wait& command) {
        // A short wait can lock a piece in every millisecond, so the limits are watched as it goes.
        constexpr rules::Time longestStep = 1000;
        for (rules::Time left = command.span; left > 0; left -= std::min(left, longestStep)) {
            m_recorder->letPass(std::min(left, longestStep), m_events);
            endStep();
        }
    }
    void operator()(const script::KeyEvent& command) {
        if (command.press) {
            m_recorder->make(rules::KeyEvent{command.action, rules::KeyChange::Press}, m_events);
        }
        if (command.release) {
            m_recorder->make(rules::KeyEvent{command.action, rules::KeyChange::Release}, m_events);
        }
        endStep();
    }
    template <typename Edit>
    void operator()(const Edit& /*command*/) {
        throw std::invalid_argument(
            "--record takes only what a player can do, and this sets up a position");
    }

    std::string finish() {
        if (!m_recorder) {
            throw script::Error(1, "expected \"new MODE\", as --record needs a game");
        }
        m_recorder->seal("");
        if (m_recorder->isFull()) {
            throw script::Error(1, replay::tooLongToRecord);
        }
        return m_recorder->bytes();
    }

private:
    void endStep() {
        m_events.clear();
        if (m_recorder->isFull()) {
            throw std::invalid_argument(replay::tooLongToRecord);
        }
    }

    profile::Settings m_settings;
    std::optional<replay::Recorder> m_recorder;
    rules::Events m_events;
};

} // namespace

std::string recordScript(std::string_view text) {
    ScriptRecorder recorder;
    script::forEachCommand(text,
                           [&](const script::Command& command) { std::visit(recorder, command); });
    return recorder.finish();
}

void runScript(std::string_view text, const GamePrinter& show, const Warner& warn) {
    // Read twice, because the commands of a long script would take far more memory than its text.
    script::forEachCommand(text, [](const script::Command& /*command*/) {});
    Runner runner(show, warn);
    script::forEachCommand(text,
                           [&](const script::Command& command) { std::visit(runner, command); });
}

} // namespace console
