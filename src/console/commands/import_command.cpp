#include "console/commands/commands.hpp"
#include "console/commands/json.hpp"
#include "console/commands/progress_bar.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "profile/history/replay_files.hpp"
#include "profile/option_text.hpp"
#include "profile/typed_values.hpp"
#include "replay/match_replay.hpp"
#include "replay/rerun.hpp"
#include "session/imports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace console {
namespace {

/// Gives the name by which scripts know a game: "tetrio" for TETR.IO.
std::string idOf(std::string source) {
    std::erase_if(source, [](unsigned char letter) { return std::isalpha(letter) == 0; });
    return engine::lowerCased(source);
}

Json totalsOf(const replay::SharedReplay& side, const std::string& name) {
    const replay::Rerun rerun = replay::verified(side);
    return {{"name", name},
            {"pieces", rerun.game().piecesLocked()},
            {"lines", rerun.game().lines()},
            {"attack", rerun.timeline().tally().attack}};
}

Json roundsOf(const replay::SharedReplay& replay, const std::vector<std::string>& names) {
    if (!replay->match) {
        return Json::array({Json::array({totalsOf(replay, names.front())})});
    }
    Json rounds = Json::array();
    for (const replay::MatchReplay::Round& round : replay->match->rounds) {
        rounds.push_back(
            Json::array({totalsOf(round.sides[0], names[0]), totalsOf(round.sides[1], names[1])}));
    }
    return rounds;
}

class Import {
public:
    Import(const profile::Home& home, std::optional<std::string> me, Format format)
        : m_home(home), m_settings(settingsOf(home)), m_me(std::move(me)), m_format(format) {}

    /// The file "-" is standard input.
    void add(const engine::Path& file) {
        const engine::Path origin = file == "-" ? "standard input" : file;
        const importing::Recording recording =
            file == "-"
                ? session::recordingIn(engine::readStandardInput(importing::maxMebibytes), origin)
                : session::readRecording(file);
        const session::StoredImport stored =
            session::storeImport(m_home, recording, viewpointOf(recording, origin), origin);
        for (const std::string& omission : recording.omissions) {
            complain(engine::FileError(origin, omission).what());
        }
        if (m_format == Format::Json) {
            Json json{{"source", file.string()},
                      {"from", idOf(recording.source)},
                      {"file", stored.file.string()},
                      {"added", stored.isNew},
                      {"rounds", roundsOf(profile::readReplay(stored.file), recording.names)}};
            if (!recording.omissions.empty()) {
                json["left_out"] = recording.omissions;
            }
            fmt::print("{}", lineOf(json));
            return;
        }
        const std::string rounds =
            engine::counted(std::ssize(recording.rounds), "{} round", "{} rounds");
        fmt::print("{}\n",
                   engine::printable(fmt::format(
                       "{}: {} {}{}, {} {}", origin.string(), recording.source,
                       recording.spec.mode->name, recording.names.size() > 1 ? ", " + rounds : "",
                       stored.isNew ? "added as" : "there already as", stored.file.string())));
    }

    void refuse(const engine::Path& file, const engine::FileError& error) const {
        complain(error.what());
        fmt::print("{}", m_format == Format::Json
                             ? lineOf({{"source", file.string()}, {"error", error.what()}})
                             : engine::printable(file.string()) + ": refused\n");
    }

private:
    importing::Viewpoint viewpointOf(const importing::Recording& recording,
                                     const engine::Path& origin) {
        const std::string players = engine::joined(recording.names, " and ");
        if (m_me && recording.names.size() > 1) {
            const std::optional<rules::Seat> seat = session::seatNamed(recording.names, *m_me);
            if (!seat) {
                throw engine::FileError(origin, fmt::format("is a match of {}, and not of {}",
                                                            players, profile::inQuotes(*m_me)));
            }
            remember(recording.names.at(*seat));
            return {*seat};
        }
        if (const std::optional<rules::Seat> seat = session::ownSeatIn(recording, m_settings)) {
            return {*seat};
        }
        if (!m_settings.nameElsewhere().empty()) {
            return {.isPlayers = false};
        }
        complain(fmt::format("{}: of {}, the first is taken to be you; --me NAME puts that right",
                             origin.string(), players));
        return {};
    }

    void remember(const std::string& name) {
        const std::optional<profile::Value> value =
            profile::parseSetting(profile::Setting::NameElsewhere, name).value;
        if (value && *value != m_settings.at(profile::Setting::NameElsewhere)) {
            m_settings.set(profile::Setting::NameElsewhere, *value);
            changeSetting(m_home, profile::infoOf(profile::Setting::NameElsewhere).key, name);
        }
    }

    const profile::Home& m_home;
    profile::Settings m_settings;
    std::optional<std::string> m_me;
    Format m_format;
};

} // namespace

bool importFiles(const profile::Home& home, const std::vector<std::string>& files,
                 const std::optional<std::string>& me, Format format) {
    Import command(home, me, format);
    session::ImportQueue queue;
    for (const std::string& file : files) {
        queue.add(engine::pathOf(file));
    }
    int filesSeen = 0;
    bool allTaken = true;
    for (ProgressBar bar; !queue.isEmpty() && bar.proceeds(queue.progress());) {
        const engine::Path file = queue.front();
        try {
            if (queue.takeFront()) {
                ++filesSeen;
                command.add(file);
            }
        } catch (const engine::FileError& error) {
            command.refuse(file, error);
            allTaken = false;
        }
    }
    throwIfStopped();
    if (filesSeen == 0 && allTaken) {
        throw std::runtime_error("found no replay of TETR.IO or Jstris there");
    }
    return allTaken;
}

} // namespace console
