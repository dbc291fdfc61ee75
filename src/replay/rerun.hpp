#pragma once

#include "replay/entry.hpp"
#include "replay/format/bytes.hpp"
#include "replay/replay.hpp"

#include <array>

namespace replay {

/// One seat's replay, being played again from its start. A copy is cheap, and goes on by itself.
/// Whatever advances it throws Error where the game turns out otherwise than recorded.
class Rerun {
public:
    explicit Rerun(SharedReplay replay);

    /// Plays all that happened up to and including `time`, on the clock of Timeline::elapsed.
    void advanceTo(rules::Time time, rules::Events& events);
    /// Plays up to the next event or entry, and for a few seconds of the game at most.
    void step(rules::Events& events);
    /// Takes at most this many steps, and tells nobody what happened in them.
    void skip(std::size_t steps);

    [[nodiscard]] bool isAtEnd() const { return !m_next; }
    [[nodiscard]] const SharedReplay& replay() const { return m_replay; }
    [[nodiscard]] const rules::Timeline& timeline() const { return m_timeline; }
    [[nodiscard]] const rules::Game& game() const { return m_timeline.game(); }
    [[nodiscard]] rules::Time time() const { return m_timeline.elapsed(); }
    [[nodiscard]] Result result() const { return resultOf(game(), m_kind); }
    /// The entries that have been played, still encoded.
    [[nodiscard]] std::string_view played() const;
    /// Whether the key is down now, or was pressed within the last `span`.
    [[nodiscard]] bool wasPressed(rules::Action action, rules::Time span) const;

private:
    void readNext();
    void stepTowards(rules::Time time, rules::Events& events);
    void applyNext(rules::Events& events);
    [[noreturn]] void fail(std::string_view how) const;

    SharedReplay m_replay;
    rules::Timeline m_timeline;
    Kind m_kind;
    ByteReader m_reader;
    std::size_t m_bytesPlayed = 0;
    std::optional<Entry> m_next;
    rules::Time m_nextAt = 0;
    std::array<std::optional<rules::Time>, rules::actionCount> m_pressedAt{};
};

/// Plays the whole replay, and returns its end. Throws Error.
Rerun verified(SharedReplay replay);

} // namespace replay
