#pragma once

#include "engine/core/time.hpp"
#include "profile/home.hpp"

#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// How the files that a player keeps reach the disk.
///
/// The player, or another copy of the game, may change a file at any time. So the game never writes
/// what it remembers. It locks the home, reads the file afresh, makes only its own change, and
/// replaces the file in one step. A change that fails, as on a full disk, is tried again every
/// second. A new kind of file needs only a KeptFile and its edits.
namespace profile {

struct KeptFile {
    engine::Path path;
    std::size_t maxMebibytes;
    /// Throws FileError for a text that the game could not read back. That is then never written.
    std::function<void(const std::string&)> check{};
    /// A cache can be made again, so trouble with it is neither reported nor retried.
    bool isCache = false;

    /// The result is empty if there is no such file. Throws FileError.
    [[nodiscard]] std::optional<std::string> read() const;
};

/// Changes a file's text, which is empty if there is no file, or is to be none. It throws FileError
/// for a text that it does not understand, and the file is then left alone.
using Edit = std::function<void(std::optional<std::string>& text)>;

/// While this lives, no other copy of the game changes the home's files.
class LockedHome {
public:
    /// Waits a few seconds at most. Throws FileError.
    explicit LockedHome(const Home& home);

    /// Writes only if the edit has changed something. Waits for the disk, and throws FileError.
    void change(const KeptFile& file, const Edit& edit) const;

private:
    engine::FolderLock m_lock;
};

/// Makes changes on another thread, so that play never waits for the disk, and retries those that
/// fail. Trouble never throws: it becomes a message.
class Store {
public:
    explicit Store(Home home) : m_home(std::move(home)) {}

    /// The edits of one file are made in their order. They run on another thread, and perhaps much
    /// later, so they must own all that they use.
    void change(const KeptFile& file, Edit edit);

    /// Stores a new file under the first name that is free, counting from 1. It waits for the disk,
    /// and returns the file unless that has to be tried again.
    std::optional<engine::Path> add(const std::function<KeptFile(int number)>& fileOf,
                                    const std::function<std::string(int number)>& textOf);

    /// This is for a job on several files, which runs as an edit does. What it returns is then
    /// called on this thread.
    using Sequel = std::function<void()>;
    void run(const KeptFile& mainFile, std::function<Sequel()> work);

    /// Takes in what has been done, and starts what waits. It never waits for the disk. Returns
    /// true once a second, when all that has failed is to be tried again.
    bool update();
    /// Returns the delay after which to call `update`, given whether the caller has failures too.
    [[nodiscard]] engine::Millis idleTime(bool hasOtherFailures) const;

    /// Waits until every change is on disk, or has failed once more.
    void flush();
    /// This is for the end of the program. It flushes, and says what is lost.
    void close();

    /// Whether some change has not reached this file yet.
    [[nodiscard]] bool isWaiting(const engine::Path& file) const;
    std::vector<std::string> takeMessages() { return std::exchange(m_messages, {}); }

private:
    struct Job {
        KeptFile file;
        std::function<Sequel()> work;
        bool hasFailed = false;
    };

    /// What became of a job in one round. It has no error if it was done, or was not tried.
    struct Outcome {
        bool isDone = false;
        Sequel sequel{};
        std::optional<std::string> error{};
    };

    static std::vector<Outcome> attempt(const std::deque<Job>& jobs);
    void beginRound();
    void endRound();

    Home m_home;
    /// The round in progress works on a copy of the first of these.
    std::deque<Job> m_jobs;
    std::future<std::vector<Outcome>> m_round;
    bool m_hasNewJobs = false;
    engine::Millis m_lastRetry = engine::currentTime();
    std::vector<std::string> m_messages;
};

} // namespace profile
