#pragma once

#include "net/address.hpp"
#include "profile/custom/game_files.hpp"
#include "profile/profile.hpp"
#include "screens/records/progress_chart.hpp"

#include <cstddef>
#include <functional>
#include <string>

namespace screens {

/// What the player has entered on the network screen.
struct NetworkForm {
    std::string name;
    net::Address listening;
    std::string typedAddress;
    /// This says why the last attempt failed.
    std::string trouble{};
    bool hasAskedForName = false;
    std::string chatDraft{};
};

/// What the records screen shows.
struct RecordsView {
    profile::Ranking ranking{};
    /// Until a game or a visit has chosen the ranking, the newest game in the history does.
    bool hasChosenRanking = false;
    Measure measure = Measure::Result;
    bool showsAbandoned = false;
    /// Imported games are charted apart from those that were played here.
    bool chartsImported = false;
    int chosenGame = 0;
    FinesseLedger finesse{};
};

struct Route;

/// The game that was last played on from the analysis board, and the way back there.
struct PlayedOn {
    rules::Start start;
    std::function<Route()> board;
};

/// What screens remember between visits, so that the player finds things as they were left. It
/// lasts until the program ends. What one screen has to tell the next travels in a Route instead.
struct Memory {
    /// This is the mode that was last chosen or played.
    const rules::Mode* mode;
    NetworkForm network;
    /// When the music rotates, each game moves one track on from this one.
    std::size_t firstTrack = 0;
    RecordsView records{};
    int optionsTab = 0;

    /// The offer of the first course stays up for the launch in which it was made.
    bool isOfferingFirstCourse = false;

    /// This is the custom game as it was last edited, whether or not it was saved, with the file
    /// that it began as, if any.
    std::optional<profile::StoredGame> customDraft{};
    int customTab = 0;
    std::optional<PlayedOn> playedOn{};
};
} // namespace screens
