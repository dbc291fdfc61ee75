#include "screens/shell/launching.hpp"

#include "bot/levels.hpp"
#include "engine/sys/text.hpp"
#include "learn/board/board.hpp"
#include "net/sockets.hpp"
#include "profile/history/replay_files.hpp"
#include "replay/match_replay.hpp"
#include "screens/shell/launch_options.hpp"
#include "screens/shell/memory.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace screens {
namespace {

/// Enters a room, or else notes why that failed.
template <typename Enter>
std::optional<Route> enterRoom(Services& services, Enter enter) try {
    enter(services.memory.network);
    services.memory.network.trouble.clear();
    return routes::roomLobby();
} catch (const std::exception& error) {
    services.memory.network.trouble = engine::capitalised(error.what());
    services.log(services.memory.network.trouble);
    return std::nullopt;
}

/// The menus and the records then open at the mode of this game.
void remember(Services& services, const rules::GameSpec& spec) {
    services.memory.mode = spec.mode;
    services.memory.records.ranking = profile::rankingOf(spec);
    services.memory.records.hasChosenRanking = true;
    services.memory.records.chosenGame = 0;
}

Route routeToLearn(const learn::Subject& subject) {
    if (const auto* const lesson = std::get_if<learn::Exercise>(&subject)) {
        return routes::exercise(learn::courseFrom(*lesson), routes::learning());
    }
    const auto* const board = std::get_if<learn::BoardMaker>(&subject);
    return board != nullptr ? routes::analysis(*board, routes::learning()) : routes::learning();
}

Route playWhatHasBegun(Services& services) {
    const rules::GameSpec& spec = services.current.session().header().spec;
    remember(services, spec);
    services.log(fmt::format("seed {}", spec.start.seed));
    return routes::play();
}

} // namespace

Route launch(Services& services) {
    const Launch& wanted = services.launch;
    if (wanted.replay) {
        return routes::watch(wanted.replay, routes::menu());
    }
    if (wanted.subject) {
        return routeToLearn(*wanted.subject);
    }
    if (wanted.opponent) {
        return beginMatch(services, wanted.opponent);
    }
    if (wanted.host) {
        return host(services).value_or(routes::network());
    }
    if (wanted.join) {
        return join(services, wanted.watches).value_or(routes::network());
    }
    if (wanted.mode == nullptr) {
        return routes::menu();
    }
    if (wanted.customGame) {
        services.launcher.choice().chooseCustomGame(*wanted.customGame);
    }
    std::optional<rules::Position> position;
    if (wanted.fumen) {
        position = wanted.fumen->pages.front().position();
        if (const std::string remark = learn::remarkOnFirstPage(*wanted.fumen); !remark.empty()) {
            services.tell(remark);
        }
    }
    services.launcher.beginGame(wanted.mode, services.input.now, position);
    return playWhatHasBegun(services);
}

Route beginSetGame(Services& services, const rules::GameSpec& spec) {
    services.launcher.beginSetGame(spec, services.input.now);
    return playWhatHasBegun(services);
}

Route beginNewGame(Services& services) {
    const rules::Mode* const mode = services.memory.mode;
    if (mode->flags.contested) {
        // The last game was practice that went on from a match.
        return services.launcher.room() != nullptr ? routes::roomLobby() : routes::versus();
    }
    services.launcher.beginGame(mode, services.input.now);
    return playWhatHasBegun(services);
}

Route beginSamePieces(Services& services, const rules::GameSpec& spec) {
    services.launcher.beginSamePieces(spec, services.input.now);
    return playWhatHasBegun(services);
}

Route playOn(Services& services, const learn::Board& board, const Route& here) {
    const rules::Start start = board.playOn(services.launcher, services.input.now);
    services.memory.playedOn = {start, [here] { return here; }};
    return services.current.isOpen() ? playWhatHasBegun(services) : routes::match();
}

std::optional<Action> backToAnalysis(const Services& services, const rules::GameSpec& game) {
    const std::optional<PlayedOn>& playedOn = services.memory.playedOn;
    if (!playedOn || playedOn->start != game.start) {
        return std::nullopt;
    }
    return Action{tr("Back to the study"), playedOn->board};
}

Route analyseCurrentGame(Services& services, const Route& back) {
    session::Session& session = services.current.session();
    return routes::analysis(
        learn::boardOfReplay(session.replayToAnalyse(), session.game().piecesLocked()), back);
}

Route restart(Services& services) {
    services.launcher.restart(services.input.now);
    return playWhatHasBegun(services);
}

Route resign(Services& services) {
    services.current.session().resign();
    return routes::gameOver();
}

std::optional<profile::SavedGame> savedGameOf(const Services& services) {
    for (const profile::SavedGame& saved : services.current.saved()) {
        if (saved.header.spec.mode == services.memory.mode &&
            saved.header.kind == replay::Kind::Game) {
            return saved;
        }
    }
    return std::nullopt;
}

Route carryOn(Services& services, const profile::SavedGame& saved, const Route& next) {
    const bool opened = services.launcher.resume(saved, services.input.now);
    if (!opened) {
        return routes::menu();
    }
    remember(services, saved.header.spec);
    return services.current.session().game().isOver() ? routes::gameOver() : next;
}

Route beginMatch(Services& services, const std::optional<bot::Contender>& opponent) try {
    services.launcher.beginMatch(opponent, services.input.now);
    return routes::match();
} catch (const std::invalid_argument& refusal) {
    services.tell(refusal.what());
    return routes::versus();
}

Route beginRematch(Services& services) {
    session::RoomVisit& visit = *services.launcher.room();
    if (!visit.hasLobby()) {
        return beginMatch(services, visit.opponent());
    }
    visit.client().setReady(true);
    return routes::roomLobby();
}

std::optional<Route> host(Services& services) {
    return enterRoom(services, [&services](const NetworkForm& form) {
        services.launcher.hostRoom(form.listening, form.name, services.input.now);
    });
}

std::optional<Route> join(Services& services, bool watches) {
    return enterRoom(services, [&services, watches](const NetworkForm& form) {
        services.launcher.joinRoom(net::Address::in(form.typedAddress), form.name, watches);
    });
}

Route meetBots(Services& services, int level) {
    constexpr int firstBots = 3;
    services.launcher.hostRoom(std::nullopt, services.profile.playerName(), services.input.now);
    session::RoomVisit& visit = *services.launcher.room();
    const int weakest = std::clamp(level - 1, 1, bot::levelCount - firstBots + 1);
    for (int count = 0; count < firstBots; ++count) {
        visit.client().ask(room::Order{room::Order::Kind::AddBot, weakest + count});
    }
    return routes::roomLobby();
}

Route leaveRoom(Services& services) {
    services.memory.network.trouble =
        session::wordsOfParting(services.launcher.room()->client().parting());
    services.log(services.memory.network.trouble);
    return routes::network();
}

} // namespace screens
