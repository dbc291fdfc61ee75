#include "profile/history/history.hpp"

#include "engine/sys/calendar.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"
#include "profile/file_names.hpp"
#include "replay/header.hpp"
#include "replay/match_replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

namespace profile {
namespace {

/// Games that can be continued come first.
bool isListedBefore(const PastGame& one, const PastGame& other) {
    return std::pair(one.saved, one.header.startedAt) >
           std::pair(other.saved, other.header.startedAt);
}

/// This is like the headline, but the same in every language.
std::string resultForFileName(const PastGame& game) {
    if (game.isMatch()) {
        return std::string(game.outcome());
    }
    if (game.header.spec.mode->rankedBy == rules::RankedBy::Endurance) {
        return fmt::format("{}ms", game.result.time);
    }
    if (!game.header.spec.mode->isRace()) {
        return std::to_string(game.result.score);
    }
    return game.result.state == rules::State::Won ? fmt::format("{}ms", game.result.time)
                                                  : fmt::format("{} lines", game.result.lines);
}

} // namespace

PastGame glanceAt(const engine::Path& file) try {
    const engine::FileEnds ends = engine::readFileEnds(file, replay::glanceSize);
    const replay::Header header = readHeader(file, ends.first);
    if (const std::optional<replay::Seal> seal = replay::sealAtEnd(ends.last)) {
        return {file, header, seal->result, engine::printable(seal->name, maxNameLength)};
    }
    return {file, header, verifyReplay(file).result(), ""};
} catch (const replay::Error& error) {
    throw engine::FileError(file, error.what());
}

std::string_view PastGame::outcome() const {
    if (result.state != rules::State::Playing) {
        return notation::nameOf(result.state);
    }
    return saved ? "saved" : "abandoned";
}

std::string PastGame::headline() const {
    if (isMatch()) {
        return result.state == rules::State::Playing ? "–" : engine::tr(outcome());
    }
    const bool isRace = header.spec.mode->isRace();
    return isRace && result.state != rules::State::Won
               ? engine::counted(result.lines, "{} line", "{} lines")
               : resultOf(score());
}

std::string_view nameOf(replay::Kind kind) {
    constexpr std::array names{"game", "practice", "bot", "imported"};
    return names.at(static_cast<int>(kind));
}

void Totals::add(const PastGame& game) {
    if (game.result.kind != replay::Kind::Bot && !game.header.isOfOthers()) {
        ++games;
        lines += game.result.lines;
        pieces += game.result.pieces;
        milliseconds += game.result.time;
    }
}

History::History(const Home& home, std::string_view namePart)
    : m_files(replaysIn(home.unfinishedFolder())), m_savedFolder(home.unfinishedFolder()) {
    std::ranges::move(replaysIn(home.replayFolder()), std::back_inserter(m_files));
    std::erase_if(m_files, [namePart](const engine::Path& file) {
        return file.filename().string().find(namePart) == std::string::npos;
    });
}

void History::readAll() {
    while (readMore()) {
    }
}

bool History::readMore() {
    using namespace std::chrono_literals;
    const auto end = std::chrono::steady_clock::now() + 2ms;
    const std::ptrdiff_t sorted = std::ssize(m_games);
    for (; m_filesRead < m_files.size() && std::chrono::steady_clock::now() < end; ++m_filesRead) {
        try {
            m_games.push_back(glanceAt(m_files[m_filesRead]));
            PastGame& game = m_games.back();
            const bool isSealed = !game.name.empty();
            game.saved = game.file.parent_path() == m_savedFolder && !game.isMatch() && !isSealed;
        } catch (const engine::FileError& error) {
            m_problems.emplace_back(error.what());
        }
    }
    // The files are read in the order of their names, which is nearly right. But those hold the
    // local time, and that jumps back with a change of time zone or of summer time.
    std::stable_sort(m_games.begin() + sorted, m_games.end(), isListedBefore);
    std::inplace_merge(m_games.begin(), m_games.begin() + sorted, m_games.end(), isListedBefore);
    return m_filesRead < m_files.size();
}

engine::Path exportGame(const Home& home, const std::string& bytes) {
    const replay::SharedReplay replay = replay::decode(bytes);
    const PastGame game{{},
                        replay->match ? replay->match->header : replay->header,
                        replay->seal ? replay->seal->result : replay::verified(replay).result(),
                        replay->seal ? engine::printable(replay->seal->name, maxNameLength) : ""};
    const std::string stem = forFileName(
        fmt::format("ninewell {} {} {} {}", game.header.spec.mode->name, resultForFileName(game),
                    game.name, engine::localTime(game.header.startedAt, "%Y-%m-%d %H%M%S")));
    engine::Path copy = home.exportFolder() / engine::pathOf(stem) += replay::extension;
    engine::createFolders(home.exportFolder());
    engine::writeFileAtomically(copy, bytes);
    return copy;
}

void deleteGame(const PastGame& game) {
    if (engine::GrowingFile::isInUse(game.file)) {
        throw engine::FileError(game.file, "is being played");
    }
    std::error_code error;
    std::filesystem::remove(game.file, error);
    if (error) {
        throw engine::FileError(game.file, fmt::format("cannot be deleted ({})", error.message()));
    }
}

} // namespace profile
