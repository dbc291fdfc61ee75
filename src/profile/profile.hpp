#pragma once

#include "engine/core/time.hpp"
#include "profile/config_sync.hpp"
#include "profile/history/game_store.hpp"
#include "profile/history/history.hpp"
#include "profile/scores/proofs.hpp"

#include <set>
#include <string>
#include <utility>
#include <vector>

namespace profile {

/// A player's settings, scores and games while a game program runs. Changes show at once and reach
/// config.xml through the store. Trouble with a file never throws: it becomes a message, and
/// storing is tried again every second, at the end and, for games and scores, at the next launch.
class Profile {
public:
    /// Reads config.xml, or writes it if there is none, and stores what the last launch could not.
    explicit Profile(Home home);
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    ~Profile();

    [[nodiscard]] const Home& home() const { return m_home; }
    [[nodiscard]] const Settings& settings() const { return m_shown.settings; }
    /// Returns at most `tableSize` scores, best first. Of equal scores the older comes first.
    [[nodiscard]] std::vector<Score> bestScores(const Ranking& ranking) const;
    /// Returns the best score that bears the player's name, even if it is not among those.
    [[nodiscard]] std::optional<Score> ownBest(const Ranking& ranking) const;
    [[nodiscard]] std::vector<Ranking> rankings() const;
    /// The place from 0 that the score would take in its table, if it earns one.
    [[nodiscard]] std::optional<int> placeOf(const Score& score) const;
    /// Returns the replay that bears the score out, once `update` has checked it, and otherwise
    /// null.
    [[nodiscard]] replay::SharedReplay proofOf(const Score& score) const {
        return m_proofs.proofOf(score);
    }
    [[nodiscard]] bool hasScores() const { return !m_shown.scores.empty(); }
    [[nodiscard]] bool hasScoreFor(const std::string& replay) const {
        return m_scoredReplays.contains(replay);
    }
    /// This is `defaultName` until the player has given one.
    [[nodiscard]] std::string playerName() const;

    [[nodiscard]] Store& store() { return m_store; }
    [[nodiscard]] GameStore& games() { return m_games; }

    void set(Setting setting, const Value& value);
    void addScore(Score score);
    /// Gives a stored game another name, on its score and in its replay. This waits for the disk.
    void renameGame(const engine::Path& replay, const std::string& name);
    /// Starts to read the file again, for edits made outside.
    void reload();

    /// Takes in finished background work and starts what is waiting. Never waits for the disk.
    /// Returns the delay after which to call it again: `forever` when there is nothing to do.
    engine::Millis update();
    /// Waits until every change is on disk, or has failed with a message.
    void flush();
    /// Call this at the end of the program. It flushes, and then says what will have to wait.
    void close();

    /// Reports trouble with the player's other files. The same message is given only once.
    void report(const std::string& message);
    /// New warnings and errors, each one printable line that names the file.
    std::vector<std::string> takeMessages();
    /// The games in the history whose scores have just gone from config.xml.
    std::vector<PastGame> takeLostScores() { return std::exchange(m_lostScores, {}); }

private:
    void recoverGames();
    void noteLostScores(const std::vector<std::string>& replays);
    void startSync();
    void finishSync(SyncResult result);
    void indexScores();
    void reportNewProblems(SyncResult& result);

    Home m_home;
    /// What the file held when it was last read, with all changes since.
    Contents m_shown;
    /// The changes that no sync has taken yet, or that one has handed back.
    Changes m_waiting{.settlesName = true};
    bool m_syncWanted = true;
    ScoreTables m_tables;
    std::set<std::string> m_scoredReplays;
    ScoreLedger m_ledger;
    std::vector<PastGame> m_lostScores;

    Store m_store{m_home};
    GameStore m_games{m_home};
    GameStore::AwaitedScores m_awaitedScores;

    /// What was wrong at the last sync, which is not worth saying again.
    std::set<std::string> m_knownProblems;
    Proofs m_proofs;
    std::set<std::string> m_reported;
    std::vector<std::string> m_messages;
};

} // namespace profile
