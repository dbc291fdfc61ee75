#include "learn/progress/review_ledger.hpp"

#include "coach/wording.hpp"
#include "profile/history/replay_files.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace learn {
namespace {

/// This goes up whenever the coach judges differently, so that old figures are not mixed with new.
constexpr int methodVersion = 1;

constexpr std::size_t mostLedgerMebibytes = 16;

} // namespace

ReviewLedger::ReviewLedger(const profile::Home& home,
                           std::function<void(const coach::Review&)> onNoted)
    : m_file(home.reviewCacheFile()), m_onNoted(std::move(onNoted)) {
    readFile();
}

void ReviewLedger::note(const std::string& replayName, const coach::Review& review) {
    // Another copy of the program may have added games meanwhile.
    readFile();
    m_known[replayName] = {review.accuracy(), review.habits().all()};
    writeFile();
    if (m_onNoted) {
        m_onNoted(review);
    }
}

bool ReviewLedger::reviewMore(Games games) {
    const auto next = std::ranges::find_if(
        games, [this](const profile::PastGame* game) { return findingsOf(*game) == nullptr; });
    if (next == games.end()) {
        return false;
    }
    const engine::Path& file = (*next)->file;
    try {
        if (!m_review || m_reviewed != file) {
            m_review.emplace(profile::readReplay(file));
            m_reviewed = file;
        }
        if (m_review->work(bot::sliceFromNow())) {
            note(file.filename().string(), *m_review);
            m_review.reset();
        }
    } catch (const std::runtime_error&) {
        m_known[file.filename().string()] = {}; // Opening the game will say what is wrong.
    }
    return true;
}

std::optional<float> ReviewLedger::accuracyOf(const profile::PastGame& game) const {
    const Findings* const findings = findingsOf(game);
    return findings == nullptr ? std::nullopt : findings->accuracy;
}

coach::Habits ReviewLedger::habitsIn(Games games) const {
    coach::Habits habits;
    for (const profile::PastGame* const game : games) {
        if (const Findings* const findings = findingsOf(*game)) {
            for (const coach::Habit& habit : findings->habits) {
                habits.add(habit);
            }
        }
    }
    return habits;
}

const ReviewLedger::Findings* ReviewLedger::findingsOf(const profile::PastGame& game) const {
    const auto known = m_known.find(game.file.filename().string());
    return known == m_known.end() ? nullptr : &known->second;
}

void ReviewLedger::readFile() try {
    const auto json = nlohmann::json::parse(engine::readFile(m_file, mostLedgerMebibytes));
    if (json.at("method") != methodVersion) {
        return;
    }
    for (const auto& [name, game] : json.at("games").items()) {
        Findings findings;
        if (game.contains("accuracy")) {
            findings.accuracy = std::clamp(game.at("accuracy").get<float>(), 0.0F, 100.0F);
        }
        for (const auto& [kind, figures] : game.at("habits").items()) {
            findings.habits.push_back({coach::reasonKindNamed(kind).value(),
                                       figures.at(0).get<std::uint16_t>(),
                                       figures.at(1).get<std::uint32_t>()});
        }
        m_known.emplace(name, findings);
    }
} catch (const std::exception&) {
    return; // The games that are missing will be reviewed again.
}

void ReviewLedger::writeFile() const try {
    nlohmann::json json{{"method", methodVersion}};
    for (const auto& [name, findings] : m_known) {
        nlohmann::json& game = json["games"][name];
        game["habits"] = nlohmann::json::object();
        if (findings.accuracy) {
            game["accuracy"] = *findings.accuracy;
        }
        for (const coach::Habit& habit : findings.habits) {
            game["habits"][std::string(nameOf(habit.kind))] = {habit.count, habit.cost};
        }
    }
    engine::createFolders(m_file.parent_path());
    engine::writeFileAtomically(
        m_file, json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
} catch (const engine::FileError&) {
    return; // Only time is lost, and the store of games reports trouble with the disk.
}

std::vector<const profile::PastGame*> recentGamesIn(const profile::History& history) {
    std::vector<const profile::PastGame*> games;
    for (const profile::PastGame& game : history.games()) {
        const bool counts =
            game.result.kind == replay::Kind::Game && game.result.state != rules::State::Playing;
        if (counts && games.size() < ReviewLedger::recentGames) {
            games.push_back(&game);
        }
    }
    return games;
}

} // namespace learn
