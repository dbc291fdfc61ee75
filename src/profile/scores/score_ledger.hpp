#pragma once

#include "engine/sys/files.hpp"
#include "profile/scores/score.hpp"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace profile {

/// Remembers which replays' scores config.xml has held. Without it, the game could not tell that
/// an editor had saved an older copy over a new score, nor keep a deleted score from coming back.
class ScoreLedger {
public:
    ScoreLedger() = default;
    /// Lines that it does not understand are passed over, since all of it can be done without.
    explicit ScoreLedger(std::string_view text);

    /// Takes in the scores that there are now. Returns the replays whose scores have just gone.
    std::vector<std::string> follow(const std::vector<Score>& scores);
    /// Whether the replay's score is stored, or once was.
    [[nodiscard]] bool knows(const std::string& replay) const { return m_isKept.contains(replay); }
    [[nodiscard]] std::string text() const;

    bool operator==(const ScoreLedger&) const = default;

private:
    /// The key is the replay's name.
    std::map<std::string, bool> m_isKept;
};

} // namespace profile
