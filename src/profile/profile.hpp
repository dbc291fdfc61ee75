#pragma once

#include "engine/core/time.hpp"
#include "profile/home.hpp"
#include "profile/score.hpp"
#include "profile/settings.hpp"

#include <string>
#include <vector>

namespace profile {

/// A player's settings and scores while a game program runs. Changes show at once and reach
/// config.xml in the background. Trouble with the file never throws: it becomes a message.
class Profile {
public:
    /// Reads config.xml, and writes it if there is none.
    explicit Profile(Home home);
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    ~Profile();

    [[nodiscard]] const Home& home() const;
    [[nodiscard]] const Settings& settings() const;
    /// At most `tableSize`, best first; of equal scores the older comes first.
    [[nodiscard]] std::vector<Score> bestScores(rules::Mode mode) const;
    /// The place from 0 that these points would take in the table, if they earn one.
    [[nodiscard]] std::optional<int> placeOf(rules::Mode mode, rules::Points points) const;
    /// The name on the newest score, or `defaultName`.
    [[nodiscard]] std::string lastName() const;

    void set(Setting setting, int value);
    void addScore(Score score);
    /// Starts to read the file again, for edits made outside.
    void reload();

    /// Takes in finished background work and starts what is waiting. Never waits for the disk.
    /// Returns the delay after which to call it again: `forever` when there is nothing to do.
    engine::Millis update();
    /// Waits until every change is on disk, or has failed with a message.
    void flush();
    /// New warnings and errors, each one printable line that names the file.
    std::vector<std::string> takeMessages();
};

} // namespace profile
