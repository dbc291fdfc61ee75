#pragma once

#include "import/import.hpp"
#include "profile/home.hpp"
#include "profile/settings/settings.hpp"
#include "replay/replay.hpp"

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// Brings the games of other programs into the history. These functions throw FileError, and none
/// of them changes the file that it reads.
namespace session {

/// `name` is what errors call the text.
importing::Recording recordingIn(std::string_view text, const engine::Path& name);
importing::Recording readRecording(const engine::Path& file);

/// Letter case makes no difference.
std::optional<rules::Seat> seatNamed(std::span<const std::string> names, std::string_view name);
/// The one seat of a solo game is always the player's. In a match, it has one of their names.
std::optional<rules::Seat> ownSeatIn(const importing::Recording& recording,
                                     const profile::Settings& settings);

struct StoredImport {
    engine::Path file;
    /// This is false if the game was in the history already.
    bool isNew;
};

/// A game that is there from another viewpoint is replaced, which is how a wrong name is put right.
/// `origin` is what errors call the recording.
StoredImport storeImport(const profile::Home& home, const importing::Recording& recording,
                         importing::Viewpoint viewpoint, const engine::Path& origin);

/// Reads and verifies a replay of ours or of another game, and stores nothing. `tell` hears of
/// any round that is left out.
replay::SharedReplay openReplay(const engine::Path& file, const profile::Home& home,
                                const std::function<void(std::string_view)>& tell);

/// The files of one import. A folder stands for the replays in it and below it, which are looked
/// for only as the import comes to them, so that one of any size can be stopped.
class ImportQueue {
public:
    void add(const engine::Path& fileOrFolder) { m_waiting.push_back({fileOrFolder, true}); }

    [[nodiscard]] bool isEmpty() const { return m_waiting.empty(); }
    [[nodiscard]] const engine::Path& front() const { return m_waiting.front().path; }
    /// Moves past the front, and returns whether that is a file to import. A folder is not, and
    /// neither is a file in one that resembles no replay.
    bool takeFront();
    /// This runs from 0 to 1.
    [[nodiscard]] double progress() const;

private:
    struct Entry {
        engine::Path path;
        bool wasAskedFor;
    };

    std::deque<Entry> m_waiting;
    std::size_t m_done = 0;
};

/// Returns what is in a folder, the newest first, without anything hidden.
std::vector<engine::Path> entriesOf(const engine::Path& folder);

} // namespace session
