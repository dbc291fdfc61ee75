#include "profile/profile.hpp"

#include <algorithm>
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
    const auto table = m_tables.find(ranking);
    return table == m_tables.end() ? std::vector<Score>() : table->second;
}

std::optional<Score> Profile::ownBest(const Ranking& ranking) const {
    const std::string name = playerName();
    std::optional<Score> best;
    for (const Score& score : m_shown.scores) {
        if (score.ranking == ranking && score.name == name && (!best || isBetter(score, *best))) {
            best = score;
        }
    }
    return best;
}

std::vector<Ranking> Profile::rankings() const {
    std::vector<Ranking> rankings;
    rankings.reserve(m_tables.size());
    for (const auto& [ranking, table] : m_tables) {
        rankings.push_back(ranking);
    }
    return rankings;
}

std::optional<int> Profile::placeOf(const Score& score) const {
    const auto ahead =
        std::ranges::count_if(bestScores(score.ranking),
                              [&score](const Score& other) { return !isBetter(score, other); });
    const bool hasResult = score.points > 0 || score.ranking.mode->isRankedByTime();
    return hasResult && ahead < tableSize ? std::optional(static_cast<int>(ahead)) : std::nullopt;
}

std::string Profile::playerName() const {
    const std::string& name = settings().playerName();
    return name.empty() ? std::string(defaultName) : name;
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
    indexScores();
    m_syncWanted = true;
}

void Profile::renameGame(const engine::Path& replay, const std::string& name) {
    m_waiting.names[nameOfReplay(replay)] = name;
    m_syncWanted = true;
    // The replay moves to the history only once its score is on disk.
    flush();
    renameInReplay(m_store, m_home.replayFolder() / replay.filename(), name);
    m_store.flush();
}

void Profile::reload() {
    m_syncWanted = true;
}

engine::Millis Profile::update() {
    if (m_syncWanted) {
        startSync();
    }
    const bool retries = m_store.update();
    m_syncWanted = m_syncWanted || (retries && !m_waiting.isEmpty());
    m_games.update(m_awaitedScores, retries);
    const bool hasProofsLeft = m_proofs.work();
    if (hasProofsLeft || (m_syncWanted && !m_store.isWaiting(m_home.configFile()))) {
        return engine::nextFrame;
    }
    return m_store.idleTime(m_games.hasFailures() || !m_waiting.isEmpty());
}

void Profile::flush() {
    m_store.flush();
    if (m_syncWanted || !m_waiting.isEmpty()) {
        startSync();
        m_store.flush();
    }
    m_games.update(m_awaitedScores, /*retries=*/true);
}

void Profile::close() {
    flush();
    m_store.close();
    m_games.rescue();
    if (!m_waiting.settings.empty()) {
        report(engine::FileError(m_home.configFile(),
                                 "could not be saved, so the last changes of settings are lost")
                   .what());
    }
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
    for (const std::string& message : m_store.takeMessages()) {
        report(message);
    }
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

/// One sync at a time is with the store. What is changed meanwhile goes into the next.
void Profile::startSync() {
    if (m_store.isWaiting(m_home.configFile())) {
        return;
    }
    m_syncWanted = false;
    m_store.run(configFileOf(m_home), [this, home = m_home,
                                       changes = std::exchange(m_waiting, {})] {
        return [this, result = synchronise(home, changes, Ledger::Kept)] { finishSync(result); };
    });
}

void Profile::indexScores() {
    m_tables = tablesOf(m_shown.scores);
    m_scoredReplays = replaysOf(m_shown.scores);
}

void Profile::finishSync(SyncResult result) {
    // What was changed meanwhile is newer than what comes back, so it goes on top.
    m_waiting.settings.merge(result.unsaved.settings);
    m_waiting.names.merge(result.unsaved.names);
    m_waiting.scores.insert(m_waiting.scores.begin(), result.unsaved.scores.begin(),
                            result.unsaved.scores.end());
    m_shown = std::move(result.contents);
    m_waiting.applyTo(m_shown);
    indexScores();
    m_proofs.examine(m_home, m_tables);
    m_ledger = std::move(result.ledger);
    noteLostScores(result.lostScores);
    m_awaitedScores = replaysOf(m_waiting.scores);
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
