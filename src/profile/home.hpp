#pragma once

#include "engine/sys/files.hpp"

#include <optional>
#include <string>
#include <vector>

namespace profile {

/// Where a player's files are. The folders are made when first written to.
struct Home {
    engine::Path configFolder;
    engine::Path dataFolder;

    [[nodiscard]] engine::Path configFile() const { return configFolder / "config.xml"; }
    /// This folder holds the files of custom games.
    [[nodiscard]] engine::Path gameFolder() const { return configFolder / "games"; }
    /// This file holds new scores for as long as config.xml cannot be read or written.
    [[nodiscard]] engine::Path waitingScoresFile() const {
        return dataFolder / "waiting-scores.xml";
    }

    [[nodiscard]] engine::Path scoreLedgerFile() const { return dataFolder / "score-ledger.txt"; }

    /// This folder holds the player's own lessons.
    [[nodiscard]] engine::Path lessonFolder() const { return configFolder / "lessons"; }

    /// This folder holds the player's own openers, as fumen codes.
    [[nodiscard]] engine::Path openerFolder() const { return configFolder / "openers"; }
    /// This folder holds what the player has made on the analysis board.
    [[nodiscard]] engine::Path studyFolder() const { return dataFolder / "studies"; }
    /// This file holds what the player has done in Learn.
    [[nodiscard]] engine::Path progressFile() const { return dataFolder / "progress.json"; }

    /// This file saves reviewing past games again, and may be deleted.
    [[nodiscard]] engine::Path reviewCacheFile() const { return dataFolder / "review-cache.json"; }

    /// Rooms know the player by the secret key in this file.
    [[nodiscard]] engine::Path keyFile() const { return dataFolder / "key.pem"; }
    [[nodiscard]] engine::Path knownServersFile() const { return dataFolder / "known-servers.txt"; }

    /// This folder holds the games that are over or were abandoned.
    [[nodiscard]] engine::Path replayFolder() const { return dataFolder / "replays"; }
    /// This folder holds the games that may be resumed.
    [[nodiscard]] engine::Path unfinishedFolder() const { return replayFolder() / "unfinished"; }
    /// This folder holds copies to give away.
    [[nodiscard]] engine::Path exportFolder() const { return dataFolder / "exports"; }

    /// Where a game waits for the next launch if the replay folder cannot take it, best first.
    [[nodiscard]] std::vector<engine::Path> rescueFolders() const;

    /// Removes the drafts that a program which was killed has left of these files.
    void tidyUp() const;

    /// Shortens a message that begins with one of these files, so that it fits on a screen.
    [[nodiscard]] std::string withoutFolders(const std::string& message) const;
};

/// The home is `chosen` (from --home), else NINEWELL_HOME, else the user's XDG folders.
Home findHome(const std::optional<engine::Path>& chosen);

} // namespace profile
