#include "learn/progress/review_ledger.hpp"

#include "coach/wording.hpp"
#include "profile/history/replay_files.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace learn {
namespace {

/// This goes up whenever the coach judges differently, so that old figures are not mixed with new.
constexpr int methodVersion = 2;

constexpr std::size_t mostLedgerMebibytes = 16;

} // namespace

ReviewLedger::ReviewLedger(const profile::Home& home, profile::Store& store,
                           std::function<void(const coach::Review&)> onNoted,
                           std::function<std::vector<coach::Opener>()> ownOpeners)
    : m_file{.path = home.reviewCacheFile(), .maxMebibytes = mostLedgerMebibytes, .isCache = true},
      m_store(store), m_onNoted(std::move(onNoted)), m_ownOpeners(std::move(ownOpeners)) {
    readFile();
}

void ReviewLedger::note(const std::string& replayName, const coach::Review& review) {
    m_known[replayName] = {review.accuracy(), review.habits().all()};
    addToFile(replayName, m_known[replayName]);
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
            m_review.emplace(profile::readReplay(file),
                             m_ownOpeners ? m_ownOpeners() : std::vector<coach::Opener>());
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
    const auto json = nlohmann::json::parse(m_file.read().value_or(""));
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

void ReviewLedger::addToFile(const std::string& replayName, const Findings& findings) {
    using nlohmann::json;
    json game{{"habits", json::object()}};
    if (findings.accuracy) {
        game["accuracy"] = *findings.accuracy;
    }
    for (const coach::Habit& habit : findings.habits) {
        game["habits"][std::string(nameOf(habit.kind))] = {habit.count, habit.cost};
    }
    m_store.change(m_file, [replayName, game](std::optional<std::string>& text) {
        json cache = json::parse(text.value_or(""), nullptr, /*allow_exceptions=*/false);
        if (!cache.is_object() || cache["method"] != methodVersion || !cache["games"].is_object()) {
            cache = {{"method", methodVersion}};
        }
        cache["games"][replayName] = game;
        text = cache.dump(-1, ' ', false, json::error_handler_t::replace);
    });
}

std::vector<const profile::PastGame*> recentGamesIn(const profile::History& history) {
    std::vector<const profile::PastGame*> games;
    for (const profile::PastGame& game : history.games()) {
        if (game.showsSkill() && games.size() < ReviewLedger::recentGames) {
            games.push_back(&game);
        }
    }
    return games;
}

} // namespace learn
