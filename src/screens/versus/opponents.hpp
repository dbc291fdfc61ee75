#pragma once

#include "profile/history/history.hpp"
#include "screens/shell/short_names.hpp"
#include "session/ladder.hpp"
#include "view/panels/block_picture.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace screens {

/// One level of our bot, as a character.
struct Opponent {
    /// A name is the same in every language.
    std::string_view name;
    view::BlockPicture face;
    /// This says how it plays.
    std::string manner;
};

/// Levels count from 1.
Opponent opponentAt(int level);

/// Finds the player's place on the ladder from the stored matches, a slice at a time.
class LadderReader {
public:
    explicit LadderReader(const profile::Home& home) : m_home(home) {}

    /// Returns whether there is more to read.
    bool readMore();
    [[nodiscard]] bool isDone() const { return m_isDone; }
    /// The ladder is empty until all has been read.
    [[nodiscard]] const session::Ladder& ladder() const { return m_ladder; }
    /// Names the opponent to try next, or nothing while that is not known.
    [[nodiscard]] std::string nextStep() const;

private:
    const profile::Home& m_home;
    std::optional<profile::History> m_history;
    bool m_isDone = false;
    session::Ladder m_ladder;
};

} // namespace screens
