#include "console/commands/commands.hpp"

#include "console/commands/reports.hpp"
#include "console/script/script.hpp"
#include "console/script/script_runner.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "profile/config_sync.hpp"
#include "profile/option_text.hpp"
#include "profile/typed_values.hpp"
#include "replay/match_replay.hpp"
#include "session/imports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace console {
namespace {

/// Not being able to write matters only if there was something to store.
profile::Contents synchroniseOrThrow(const profile::Home& home, profile::Changes changes = {}) {
    home.tidyUp();
    profile::SyncResult result = profile::synchronise(home, std::move(changes));
    if (result.readError) {
        throw std::runtime_error(*result.readError);
    }
    if (!result.unsaved.isEmpty()) {
        throw std::runtime_error(result.writeErrors.back());
    }
    std::ranges::for_each(profile::messagesOf(result.warnings, home), complain);
    std::ranges::for_each(result.writeErrors, complain);
    return std::move(result.contents);
}

} // namespace

void runScriptFile(const std::string& file, Format format,
                   const std::optional<engine::Path>& record) {
    if (record) {
        engine::requireWritable(*record);
    }
    const bool piped = file == "-";
    const std::string text = piped ? engine::readStandardInput(script::maxMebibytes)
                                   : engine::readFile(engine::pathOf(file), script::maxMebibytes);
    try {
        const std::string replay = record ? recordScript(text) : "";
        runScript(
            text,
            [format](const rules::Game& game) {
                fmt::print("{}", format == Format::Json ? gameAsJson(game) : gameAsText(game));
            },
            complain);
        if (record) {
            engine::writeFileAtomically(*record, replay);
        }
    } catch (const script::Error& error) {
        throw engine::FileError(piped ? "standard input" : file, error.what());
    }
}

profile::Settings settingsOf(const profile::Home& home) {
    return synchroniseOrThrow(home).settings;
}

void printSettings(const profile::Home& home, Format format) {
    const auto report = format == Format::Json ? settingsAsJson : settingsAsText;
    fmt::print("{}", report(settingsOf(home), home.configFile()));
}

void changeSetting(const profile::Home& home, std::string_view key, std::string_view value) {
    const std::optional<profile::Setting> setting = profile::settingNamed(engine::trimmed(key));
    if (!setting) {
        throw std::runtime_error(
            fmt::format(R"(there is no setting {}; "ninewell-console config" lists them)",
                        profile::inQuotes(key)));
    }
    const profile::Value parsed = profile::parseSetting(*setting, value).orThrow();
    synchroniseOrThrow(home, {.settings = {{*setting, parsed}}});
}

void printScores(const profile::Home& home, Format format) {
    const auto report = format == Format::Json ? scoresAsJson : scoresAsText;
    const profile::ScoreTables tables = profile::tablesOf(synchroniseOrThrow(home).scores);
    profile::Proofs proofs;
    proofs.examine(home, tables);
    while (proofs.work()) {
    }
    fmt::print("{}", report(tables, proofs));
}

void restoreScore(const profile::Home& home, const engine::Path& file, Format format) {
    const std::optional<engine::Path> stored = profile::findReplay(home, file.filename().string());
    if (!stored) {
        throw engine::FileError(
            file, R"(is not in the history; "ninewell-console history" lists what is)");
    }
    const std::optional<profile::Score> score =
        profile::scoreProvedBy(profile::verifyReplay(*stored), *stored);
    if (!score) {
        throw engine::FileError(*stored, "is not a ranked game, so it has no score");
    }
    synchroniseOrThrow(home, {.scores = {*score}});
    printScores(home, format);
}

void complain(std::string_view message) {
    // Unlike fmt::print, this does not throw if nobody is listening.
    std::fputs(fmt::format("ninewell-console: {}\n", engine::printable(message)).c_str(), stderr);
}

bool verifyFiles(const std::vector<std::string>& files, Format format) {
    bool allValid = true;
    for (const std::string& file : files) {
        Verdict verdict{file};
        try {
            verdict.rerun = profile::verifyReplay(engine::pathOf(file));
        } catch (const engine::FileError& error) {
            verdict.error = error.what();
            complain(verdict.error);
            allValid = false;
        }
        fmt::print("{}", format == Format::Json ? verdictAsJson(verdict) : verdictAsText(verdict));
    }
    return allValid;
}

replay::SharedReplay openSide(const SideChoice& choice, const profile::Home& home) {
    replay::SharedReplay replay = session::openReplay(choice.file, home, complain);
    const replay::Header& header = replay->match ? replay->match->header : replay->header;
    const auto rounds = replay->match ? std::ssize(replay->match->rounds) : 1;
    if (choice.round && (*choice.round < 1 || *choice.round > rounds)) {
        throw engine::FileError(choice.file, fmt::format("has no round {}", *choice.round));
    }
    if (!replay->match) {
        return replay;
    }
    std::vector<std::string> names;
    names.reserve(header.participants.size());
    for (const replay::Participant& participant : header.participants) {
        names.push_back(participant.name);
    }
    const std::optional<rules::Seat> seat =
        choice.player ? session::seatNamed(names, *choice.player) : header.own;
    if (!seat) {
        throw engine::FileError(choice.file,
                                fmt::format("has no player {}; its players are {}",
                                            profile::inQuotes(choice.player.value_or("")),
                                            fmt::join(names, ", ")));
    }
    return replay::sideOf(replay->match,
                          choice.round ? *choice.round - 1 : replay->match->tellingRoundOf(*seat),
                          *seat);
}

void printHistory(const profile::Home& home, Format format) {
    profile::History history(home);
    history.readAll();
    std::ranges::for_each(history.problems(), complain);
    constexpr std::array reports{historyAsText, historyAsJson, historyAsCsv};
    fmt::print("{}", reports.at(static_cast<int>(format))(history));
}

} // namespace console
