#pragma once

#include "profile/history/disk_sync.hpp"
#include "profile/history/game_file.hpp"
#include "profile/scores/score.hpp"

#include <list>
#include <set>
#include <string>
#include <vector>

namespace profile {

/// Holds each game's replay until it is safely stored. Trouble never throws: it becomes a message.
///
/// A replay grows in the folder of unfinished games, and moves to the history only when it is whole
/// and its score is on disk. So whatever fails, or wherever the program dies, a sealed replay in
/// that folder tells the next launch what is left to do. What cannot even be written there by the
/// time the program ends goes to a rescue folder, on another file system if there is one.
class GameStore {
public:
    /// The names of the replays whose scores are not on disk yet.
    using AwaitedScores = std::set<std::string>;

    explicit GameStore(Home home) : m_home(std::move(home)) {}

    /// The reference is good until it is handed to `save` or `finish`.
    GameFile& open(GameFile file);
    /// `contents` is the whole replay so far.
    void record(GameFile& file, std::string_view contents);
    /// Leaves the game to be continued.
    void save(GameFile& file);
    /// Has the game moved to the history.
    void finish(GameFile& file);

    /// Takes on what an earlier launch left undone, and returns the ranked games' scores.
    std::vector<Score> recover();
    /// Moves the games that are ready. Whatever failed is tried again only if `retries`.
    void update(const AwaitedScores& awaited, bool retries);
    [[nodiscard]] bool hasFailures() const;
    /// This is for the end of the program. It gives up the games that were left, and says where
    /// they are.
    void rescue();

    std::vector<std::string> takeMessages();

private:
    enum class Stage : std::uint8_t { Open, Saved, Finished };

    struct Entry {
        GameFile file;
        Stage stage = Stage::Open;
        bool hasFailed = false;
        /// If there is a copy in a rescue folder, it goes once the file is whole.
        engine::Path rescuedCopy{};
    };

    Entry& entryOf(const GameFile& file);
    void write(Entry& entry);
    /// Returns whether the entry has nothing left to do.
    bool settle(Entry& entry, const AwaitedScores& awaited);
    void noteFailure(Entry& entry, const engine::FileError& error);
    void takeOnRescued(const engine::Path& copy);
    void takeOnIfSealed(const engine::Path& file);
    void rescue(GameFile& file);

    Home m_home;
    /// This is a list because references to the files are handed out.
    std::list<Entry> m_entries;
    DiskSync m_diskSync;
    std::vector<std::string> m_messages;
};

} // namespace profile
