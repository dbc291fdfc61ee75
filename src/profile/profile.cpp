#include "profile/profile.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace profile {

Profile::Profile(Home home) : m_home(std::move(home)) {
    m_home.tidyUp();
    flush();
    recoverGames();
}

Profile::~Profile() {
    close();
}

std::vector<Score> Profile::bestScores(const Ranking& ranking) const {
    return bestOf(m_shown.scores, ranking);
}

std::optional<int> Profile::placeOf(const Score& score) const {
    const auto ahead = std::ranges::count_if(m_shown.scores, [&score](const Score& other) {
        return other.ranking == score.ranking && !isBetter(score, other);
    });
    const bool hasResult = score.points > 0 || score.ranking.mode->isRankedByTime();
    return hasResult && ahead < tableSize ? std::optional(static_cast<int>(ahead)) : std::nullopt;
}

bool Profile::hasScoreFor(std::string_view replay) const {
    return !replay.empty() && std::ranges::count(m_shown.scores, replay, &Score::replay) > 0;
}

std::string Profile::lastName() const {
    return m_shown.scores.empty() ? std::string(defaultName) : m_shown.scores.back().name;
}

void Profile::set(Setting setting, const Value& value) {
    const Settings before = m_shown.settings;
    m_shown.settings.set(setting, value);
    if (m_shown.settings != before) {
        m_waiting.settings[setting] = m_shown.settings.at(setting);
        m_syncWanted = true;
    }
}

void Profile::addScore(Score score) {
    m_awaitedScores.insert(score.replay);
    m_shown.scores.push_back(score);
    m_waiting.scores.push_back(std::move(score));
    m_syncWanted = true;
}

void Profile::renameGame(const std::string& replay, const std::string& name) {
    assert(!replay.empty());
    m_waiting.names[replay] = name;
    m_syncWanted = true;
    // The replay moves to the history only once its score is on disk.
    flush();
    try {
        if (const std::optional<engine::Path> file = findReplay(m_home, replay)) {
            renameInReplay(*file, name);
        }
    } catch (const engine::FileError& error) {
        report(error.what());
    }
}

void Profile::reload() {
    m_syncWanted = true;
}

engine::Millis Profile::update() {
    constexpr engine::Millis betweenPolls = 15;
    constexpr engine::Millis betweenRetries = 1000;
    if (m_sync.valid() && m_sync.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finishSync();
    }
    const engine::Millis now = engine::currentTime();
    const bool retries = now - m_lastRetry >= betweenRetries;
    if (retries) {
        m_lastRetry = now;
    }
    m_games.update(m_awaitedScores, retries);
    if (!m_sync.valid() && (m_syncWanted || (retries && !m_waiting.isEmpty()))) {
        startSync();
    }
    const bool hasProofsLeft = m_proofs.work();
    if (hasProofsLeft) {
        return engine::nextFrame;
    }
    if (m_sync.valid()) {
        return betweenPolls;
    }
    const bool hasFailures = m_games.hasFailures() || !m_waiting.isEmpty();
    return hasFailures ? betweenRetries - (now - m_lastRetry) : engine::forever;
}

void Profile::flush() {
    if (m_sync.valid()) {
        finishSync();
    }
    if (m_syncWanted || !m_waiting.isEmpty()) {
        startSync();
        finishSync();
    }
    m_games.update(m_awaitedScores, /*retries=*/true);
}

void Profile::close() {
    flush();
    m_games.rescue();
    if (!m_waiting.scores.empty()) {
        report(engine::FileError(m_home.configFile(),
                                 "lacks the new score; the next launch tries to add it")
                   .what());
    }
}

void Profile::report(const std::string& message) {
    if (!m_reported.contains(message)) {
        m_reported.insert(message);
        m_messages.push_back(message);
    }
}

std::vector<std::string> Profile::takeMessages() {
    for (const std::string& message : m_games.takeMessages()) {
        report(message);
    }
    return std::exchange(m_messages, {});
}

void Profile::recoverGames() {
    for (Score& score : m_games.recover()) {
        // A score that was stored once and has gone may have been deleted on purpose.
        const bool wasStored = hasScoreFor(score.replay) || m_ledger.knows(score.replay);
        if (!wasStored && placeOf(score)) {
            addScore(std::move(score));
        }
    }
    flush();
}

void Profile::noteLostScores(const std::vector<std::string>& replays) {
    for (const std::string& name : replays) {
        const std::optional<engine::Path> file = findReplay(m_home, name);
        if (!file || hasScoreFor(name)) {
            continue;
        }
        try {
            m_lostScores.push_back(glanceAt(*file));
        } catch (const engine::FileError&) {
            continue; // There is nothing to restore the score from.
        }
    }
}

void Profile::startSync() {
    m_syncWanted = false;
    Changes changes = std::exchange(m_waiting, {});
    m_sync = std::async(std::launch::async, synchronise, m_home, std::move(changes), Ledger::Kept);
}

void Profile::finishSync() {
    SyncResult result = m_sync.get();
    // What was changed meanwhile is newer than what comes back, so it goes on top.
    m_waiting.settings.merge(result.unsaved.settings);
    m_waiting.names.merge(result.unsaved.names);
    m_waiting.scores.insert(m_waiting.scores.begin(), result.unsaved.scores.begin(),
                            result.unsaved.scores.end());
    m_shown = std::move(result.contents);
    m_waiting.applyTo(m_shown);
    m_proofs.examine(m_home, m_shown.scores);
    m_ledger = std::move(result.ledger);
    noteLostScores(result.lostScores);
    m_awaitedScores.clear();
    for (const Score& score : m_waiting.scores) {
        m_awaitedScores.insert(score.replay);
    }
    reportNewProblems(result);
}

/// A problem that the last sync had too is not reported again.
void Profile::reportNewProblems(SyncResult& result) {
    const std::set<std::string> known = std::exchange(m_knownProblems, {});
    if (result.readError) {
        m_knownProblems.insert(*result.readError);
    }
    m_knownProblems.insert(result.writeErrors.begin(), result.writeErrors.end());
    for (const Warning& warning : result.warnings) {
        m_knownProblems.insert(warning.text);
    }

    if (result.readError && !known.contains(*result.readError)) {
        m_messages.push_back(*result.readError + ". Using the defaults until it is mended.");
    }
    std::erase_if(result.writeErrors,
                  [&known](const std::string& error) { return known.contains(error); });
    std::erase_if(result.warnings,
                  [&known](const Warning& warning) { return known.contains(warning.text); });
    std::ranges::move(result.writeErrors, std::back_inserter(m_messages));
    std::ranges::move(messagesOf(result.warnings, m_home), std::back_inserter(m_messages));
}

} // namespace profile
