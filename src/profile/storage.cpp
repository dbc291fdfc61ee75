#include "profile/storage.hpp"

#include "profile/config_document.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace profile {
namespace {

using engine::FileError;
using engine::Path;

bool isMissing(const Path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

ConfigDocument load(const Path& file, std::string_view ifMissing) {
    return {isMissing(file) ? ifMissing : engine::readFile(file, maxConfigMebibytes), file};
}

void save(const std::string& text, const Path& file) {
    if (text.size() > maxConfigMebibytes * engine::mebibyte) {
        throw FileError(file, fmt::format("would grow past {} MiB", maxConfigMebibytes));
    }
    engine::createFolders(file.parent_path());
    engine::writeFileAtomically(file, text);
}

/// Merges one batch of changes into the files.
///
/// The player or another copy of the game may have changed config.xml since it was last read. So a
/// sync locks the folder, reads the file afresh, applies only its own changes, and replaces the
/// file atomically. Scores that config.xml cannot take go to the waiting file, from which a later
/// sync moves them over. Whichever step fails, m_result tells the truth about what is where.
class Sync {
public:
    Sync(const Home& home, Changes changes) : m_home(home) {
        m_result.unsaved = std::move(changes);
    }

    SyncResult run(Ledger ledger) && {
        std::optional<engine::FolderLock> lock;
        attempt([this] { engine::createFolders(m_home.configFolder); });
        attempt([&] { lock.emplace(m_home.configFolder); });
        attempt([this] { readWaitingScores(); });
        std::optional<ConfigDocument> config = readConfig();
        if (lock && config) {
            attempt([&] { writeConfig(*config); });
        }
        if (lock && !m_result.unsaved.scores.empty()) {
            attempt([this] { setScoresAside(); });
        }
        Changes{.scores = m_waiting}.applyTo(m_result.contents);
        if (lock && ledger == Ledger::Kept) {
            keepLedger();
        }
        return std::move(m_result);
    }

private:
    template <typename Step>
    void attempt(Step step) {
        try {
            step();
        } catch (const FileError& error) {
            m_result.writeErrors.emplace_back(error.what());
        }
    }

    void readWaitingScores() {
        Warnings ignored;
        m_waiting = load(m_home.waitingScoresFile(), "").read(ignored).scores;
        m_hadWaitingScores = !m_waiting.empty();
    }

    /// A game has one score, whichever copy of the program stored it and under whatever name.
    [[nodiscard]] bool hasGameOf(const Score& score) const {
        return !score.replay.empty() &&
               std::ranges::count(m_result.contents.scores, score.replay, &Score::replay) > 0;
    }

    std::optional<ConfigDocument> readConfig() {
        try {
            ConfigDocument config = load(m_home.configFile(), configTemplate());
            m_result.contents = config.read(m_result.warnings);
            // After a crash between writing one file and removing the other, a score is in both.
            std::erase_if(m_waiting, [this](const Score& score) {
                return std::ranges::count(m_result.contents.scores, score) > 0;
            });
            std::erase_if(m_waiting, [this](const Score& score) { return hasGameOf(score); });
            std::erase_if(m_result.unsaved.scores,
                          [this](const Score& score) { return hasGameOf(score); });
            return config;
        } catch (const FileError& error) {
            m_result.readError = error.what();
            return std::nullopt;
        }
    }

    void writeConfig(ConfigDocument& config) {
        const Path file = m_home.configFile();
        if (isMissing(file) || !m_waiting.empty() || !m_result.unsaved.isEmpty()) {
            config.apply({.scores = m_waiting});
            config.apply(m_result.unsaved);
            const std::string text = config.text();
            save(text, file);
            m_waiting.clear();
            m_result.unsaved = {};
            m_result.warnings.clear();
            m_result.contents = ConfigDocument(text, file).read(m_result.warnings);
        }
        if (m_hadWaitingScores) {
            std::error_code harmless;
            std::filesystem::remove(m_home.waitingScoresFile(), harmless);
        }
    }

    void setScoresAside() {
        const Path file = m_home.waitingScoresFile();
        ConfigDocument waiting = load(file, "");
        waiting.apply({.scores = m_result.unsaved.scores});
        save(waiting.text(), file);
        std::ranges::move(m_result.unsaved.scores, std::back_inserter(m_waiting));
        m_result.unsaved.scores.clear();
        m_result.writeErrors.emplace_back(
            FileError(file, "keeps the new score until config.xml can take it").what());
    }

    void keepLedger() try {
        const Path file = m_home.scoreLedgerFile();
        if (!isMissing(file)) {
            m_result.ledger = ScoreLedger(engine::readFile(file, maxConfigMebibytes));
        }
        if (m_result.readError) {
            return; // What config.xml holds is not known, so nothing can be missed.
        }
        const ScoreLedger before = m_result.ledger;
        m_result.lostScores = m_result.ledger.follow(m_result.contents.scores);
        if (m_result.ledger != before) {
            save(m_result.ledger.text(), file);
        }
    } catch (const FileError&) {
        // No score depends on the ledger, and the next sync brings it up to date.
    }

    const Home& m_home;
    SyncResult m_result;
    std::vector<Score> m_waiting;
    bool m_hadWaitingScores = false;
};

} // namespace

SyncResult synchronise(const Home& home, Changes changes, Ledger ledger) {
    return Sync(home, std::move(changes)).run(ledger);
}

std::vector<std::string> messagesOf(const Warnings& warnings, const Home& home) {
    constexpr std::size_t mostMessages = 20;
    std::vector<std::string> messages;
    for (const Warning& warning : warnings) {
        if (messages.size() == mostMessages) {
            const std::string rest =
                fmt::format("{} more warnings", warnings.size() - mostMessages);
            messages.emplace_back(FileError(home.configFile(), rest).what());
            break;
        }
        messages.emplace_back(FileError(home.configFile(), warning.line, warning.text).what());
    }
    return messages;
}

} // namespace profile
