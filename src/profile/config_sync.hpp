#pragma once

#include "profile/contents.hpp"
#include "profile/scores/score_ledger.hpp"
#include "profile/store.hpp"

#include <optional>
#include <string>
#include <vector>

namespace profile {

struct SyncResult {
    /// What is on disk now, with the scores that wait beside config.xml. If that file cannot be
    /// read, the settings are the defaults.
    Contents contents;
    Warnings warnings;
    /// Why config.xml cannot be read. It has not been touched.
    std::optional<std::string> readError;
    /// Why something could not be stored, and where it is instead.
    std::vector<std::string> writeErrors;
    /// These changes are on no disk yet.
    Changes unsaved;

    /// These two are filled in only where the ledger is kept.
    ScoreLedger ledger;
    /// The replays whose scores have gone from config.xml since the ledger last saw it.
    std::vector<std::string> lostScores;
};

/// Each loss is reported once, so only a caller that can tell the player should keep the ledger.
enum class Ledger : std::uint8_t { Ignored, Kept };

KeptFile configFileOf(const Home& home);

/// Reads config.xml, creating it if there is none, and adds `changes` to it. A score that cannot
/// go there waits in a file of its own until it can. Waits for the disk and for other copies of
/// the game; touches nothing but files, so it may run on any thread.
SyncResult synchronise(const Home& home, Changes changes = {}, Ledger ledger = Ledger::Ignored);

/// Gives "PATH:LINE: text" for the first few warnings, and a count of the rest.
std::vector<std::string> messagesOf(const Warnings& warnings, const Home& home);

} // namespace profile
