#include "profile/config_sync.hpp"

#include "profile/config_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace profile {
namespace {

using engine::FileError;
using engine::Path;

/// The waiting scores are kept in the same form as config.xml.
KeptFile configLike(const Path& path) {
    return {path, maxConfigMebibytes,
            [path](const std::string& text) { engine::xml::parse(text, path); }};
}

/// Merges one batch of changes into config.xml, and into the two files that go with it.
///
/// Scores that config.xml cannot take go to the waiting file, from which a later sync moves them
/// over. Whichever step fails, m_result tells the truth about what is where.
class Sync {
public:
    Sync(const Home& home, Changes changes)
        : m_home(home), m_configFile(configFileOf(home)),
          m_waitingFile(configLike(home.waitingScoresFile())) {
        m_result.unsaved = std::move(changes);
    }

    SyncResult run(Ledger ledger) && {
        attempt([this] { m_locked.emplace(m_home); });
        attempt([this] { readWaitingScores(); });
        readConfig();
        if (m_locked && !m_result.readError) {
            attempt([this] { writeConfig(); });
        }
        if (m_locked && !m_result.unsaved.scores.empty()) {
            attempt([this] { setScoresAside(); });
        }
        Changes{.scores = m_waiting}.applyTo(m_result.contents);
        if (m_locked && ledger == Ledger::Kept) {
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
        m_waiting = ConfigDocument(m_waitingFile.read().value_or(""), m_waitingFile.path)
                        .read(ignored)
                        .scores;
        m_hadWaitingScores = !m_waiting.empty();
    }

    void takeContentsOf(const std::optional<std::string>& text) {
        const ConfigDocument config(text ? *text : configTemplate(), m_configFile.path);
        m_result.warnings.clear();
        m_result.contents = config.read(m_result.warnings);
        m_needsWriting = !text || (m_result.unsaved.settlesName && config.owesName());
    }

    void readConfig() try {
        takeContentsOf(m_configFile.read());

        // A game has one score, whichever copy of the program stored it and under whatever name.
        const std::vector<Score>& stored = m_result.contents.scores;
        const std::set<std::string> games = replaysOf(stored);
        const auto hasGame = [&games](const Score& score) { return games.contains(score.replay); };
        std::erase_if(m_result.unsaved.scores, hasGame);
        // After a crash between writing one file and removing the other, a score is in both.
        std::erase_if(m_waiting, [&](const Score& score) {
            return score.replay.empty() ? std::ranges::count(stored, score) > 0 : hasGame(score);
        });
    } catch (const FileError& error) {
        m_result.readError = error.what();
    }

    void writeConfig() {
        if (m_needsWriting || !m_waiting.empty() || !m_result.unsaved.isEmpty()) {
            std::string written;
            m_locked->change(m_configFile, [&](std::optional<std::string>& text) {
                ConfigDocument config(text ? *text : configTemplate(), m_configFile.path);
                config.apply({.scores = m_waiting});
                config.apply(m_result.unsaved);
                written = config.text();
                text = written;
            });
            m_waiting.clear();
            m_result.unsaved = {};
            takeContentsOf(written);
        }
        if (m_hadWaitingScores) {
            m_locked->change(m_waitingFile, [](std::optional<std::string>& text) { text.reset(); });
        }
    }

    void setScoresAside() {
        m_locked->change(m_waitingFile, [this](std::optional<std::string>& text) {
            ConfigDocument waiting(text.value_or(""), m_waitingFile.path);
            waiting.addScores(m_result.unsaved.scores);
            text = waiting.text();
        });
        std::ranges::move(m_result.unsaved.scores, std::back_inserter(m_waiting));
        m_result.unsaved.scores.clear();
        m_result.writeErrors.emplace_back(
            FileError(m_waitingFile.path, "keeps the new score until config.xml can take it")
                .what());
    }

    void keepLedger() try {
        const KeptFile file{m_home.scoreLedgerFile(), maxConfigMebibytes};
        m_locked->change(file, [this](std::optional<std::string>& text) {
            const ScoreLedger before(text.value_or(""));
            m_result.ledger = before;
            // While config.xml cannot be read, no score can be said to have gone from it.
            if (!m_result.readError) {
                m_result.lostScores = m_result.ledger.follow(m_result.contents.scores);
            }
            if (m_result.ledger != before) {
                text = m_result.ledger.text();
            }
        });
    } catch (const FileError&) {
        // No score depends on the ledger, and the next sync brings it up to date.
    }

    const Home& m_home;
    KeptFile m_configFile;
    KeptFile m_waitingFile;
    std::optional<LockedHome> m_locked;
    SyncResult m_result;
    std::vector<Score> m_waiting;
    bool m_hadWaitingScores = false;
    bool m_needsWriting = false;
};

} // namespace

KeptFile configFileOf(const Home& home) {
    return configLike(home.configFile());
}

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
