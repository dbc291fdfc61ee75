#include "import/import.hpp"

#include "engine/sys/text.hpp"
#include "import/jstris/jstris.hpp"
#include "import/tetrio/tetrio.hpp"
#include "replay/format/header_fields.hpp"
#include "replay/recorder.hpp"

#include <algorithm>
#include <array>

namespace importing {
namespace {

struct Source {
    std::string_view name;
    /// The result is empty if the text is not from this game.
    std::optional<Recording> (*read)(std::string_view text);
    /// Its files have one of these in their name, or near one of their ends.
    std::array<std::string_view, 4> signs;
};

constexpr std::array sources{
    Source{"TETR.IO", tetrio::read, {".ttr", "\"gamemode\"", "\"gametype\"", "\"endcontext\""}},
    Source{"Jstris", jstris::read, {"N4Ig", "\"softDropId\"", "\"gameStart\"", "\"gameEnd\""}},
};

bool usesHalfTurns(const Recording& recording, rules::Seat seat) {
    const auto isHalfTurn = [](const Step& step) {
        const auto* const key = std::get_if<rules::KeyEvent>(&step.what);
        return key != nullptr && key->action == rules::Action::HalfTurn;
    };
    return std::ranges::any_of(recording.rounds, [&](const std::vector<Side>& round) {
        return std::ranges::any_of(round.at(seat).steps(), isHalfTurn);
    });
}

replay::Header headerOf(const Recording& recording, Viewpoint viewpoint) {
    using Kind = replay::Participant::Kind;
    replay::Header header{.spec = recording.spec,
                          .kind = replay::Kind::Imported,
                          .startedAt = replay::clampedStart(recording.startedAt),
                          .participants = {},
                          .own = viewpoint.seat,
                          .source = recording.source};
    header.spec.isReported = true;
    // A player who has no key for the half turn makes no fault by turning twice.
    header.coaching.rotations.set(rules::Action::HalfTurn, usesHalfTurns(recording, header.own));
    for (const std::string& name : recording.names) {
        const bool isOwn = viewpoint.isPlayers && viewpoint.seat == std::ssize(header.participants);
        header.participants.push_back({isOwn ? Kind::Player : Kind::Remote, name});
    }
    if (header.isMatch()) {
        const auto most = std::ranges::max_element(recording.wins);
        header.roundsToWin = std::clamp(*most, 1, rules::mostRoundsToWin);
        header.reported = {static_cast<int>(recording.rounds.size()),
                           static_cast<rules::Seat>(most - recording.wins.begin())};
    }
    return header;
}

void record(const Side& side, replay::Recorder::Player player) {
    rules::Events unheard;
    for (const Step& step : side.steps()) {
        unheard.clear();
        player.letPass(step.time - player.game().time(), unheard);
        const auto* const report = std::get_if<rules::Report>(&step.what);
        if (report != nullptr && !player.game().canFollow(*report)) {
            throw Error("was played in a taller well than Ninewell's, which has 40 rows in all");
        }
        std::visit([&](const auto& what) { player.make(what, unheard); }, step.what);
    }
}

} // namespace

Recording recordingIn(std::string_view text) {
    text = engine::trimmed(engine::withoutByteOrderMark(text));
    if (text.empty()) {
        throw Error("is empty");
    }
    for (const Source& source : sources) {
        if (std::optional<Recording> recording = source.read(text)) {
            recording->source = source.name;
            return std::move(*recording);
        }
    }
    throw Error("is not a replay of TETR.IO or Jstris");
}

bool resemblesReplay(const engine::Path& file) try {
    constexpr std::size_t glance = 1024;
    const engine::FileEnds ends = engine::readFileEnds(file, glance);
    const std::string sample =
        engine::lowerCased(file.filename().string()) + ends.first + ends.last;
    return std::ranges::any_of(sources, [&sample](const Source& source) {
        return std::ranges::any_of(source.signs, [&sample](std::string_view sign) {
            return sample.find(sign) != std::string::npos;
        });
    });
} catch (const engine::FileError&) {
    return false;
}

std::string replayOf(const Recording& recording, Viewpoint viewpoint) {
    replay::Recorder recorder(headerOf(recording, viewpoint));
    const replay::Header& header = recorder.header();
    for (const std::vector<Side>& round : recording.rounds) {
        for (const rules::Seat seat : recorder.match().seats()) {
            record(round.at(seat), recorder.player(seat));
        }
        if (header.isMatch()) {
            recorder.player(0).leaveRound();
            recorder.player(1).leaveRound();
        }
    }
    recorder.seal(header.isMatch() ? header.firstOpponent().name : recording.names.front());
    if (recorder.isFull() || recorder.result().time > replay::longestPlay) {
        throw Error(
            "is longer than a replay can hold: 24 hours, 300,000 locks and holds, or 16 MiB");
    }
    return recorder.bytes();
}

} // namespace importing
