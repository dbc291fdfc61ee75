#include "profile/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>

namespace profile {
namespace {

constexpr engine::Millis timeBetweenRetries = 1000;

/// A home has one lock, so that a job on several of its files is one step to everyone else.
engine::Path folderToLock(const Home& home) {
    // If it cannot be made, the files in the other folder are still worth writing, without a lock.
    std::error_code ignored;
    std::filesystem::create_directories(home.configFolder, ignored);
    return home.configFolder;
}

} // namespace

std::optional<std::string> KeptFile::read() const {
    std::error_code showsWhenRead;
    const std::filesystem::file_status status = std::filesystem::status(path, showsWhenRead);
    if (status.type() == std::filesystem::file_type::not_found) {
        return std::nullopt;
    }
    return engine::readFile(path, maxMebibytes);
}

LockedHome::LockedHome(const Home& home) : m_lock(folderToLock(home)) {}

void LockedHome::change(const KeptFile& file, const Edit& edit) const {
    const std::optional<std::string> before = file.read();
    std::optional<std::string> text = before;
    edit(text);
    if (text == before) {
        return;
    }
    if (!text) {
        std::error_code harmless;
        std::filesystem::remove(file.path, harmless);
        return;
    }
    if (text->size() > file.maxMebibytes * engine::mebibyte) {
        throw engine::FileError(file.path,
                                fmt::format("would grow past {} MiB", file.maxMebibytes));
    }
    if (file.check) {
        file.check(*text);
    }
    engine::createFolders(file.path.parent_path());
    engine::writeFileAtomically(file.path, *text);
}

void Store::change(const KeptFile& file, Edit edit) {
    run(file, [home = m_home, file, edit = std::move(edit)] {
        LockedHome(home).change(file, edit);
        return Sequel();
    });
}

std::optional<engine::Path> Store::add(const std::function<KeptFile(int)>& fileOf,
                                       const std::function<std::string(int)>& textOf) {
    const auto added = std::make_shared<std::optional<engine::Path>>();
    run(fileOf(1), [home = m_home, fileOf, textOf, added] {
        const LockedHome locked(home);
        int number = 1;
        for (std::error_code missing; std::filesystem::exists(fileOf(number).path, missing);) {
            ++number;
        }
        const KeptFile file = fileOf(number);
        locked.change(file, [&](std::optional<std::string>& text) { text = textOf(number); });
        return [added, path = file.path] { *added = path; };
    });
    flush();
    return *added;
}

void Store::run(const KeptFile& mainFile, std::function<Sequel()> work) {
    m_jobs.push_back({mainFile, std::move(work)});
    m_hasNewJobs = true;
}

bool Store::update() {
    if (m_round.valid() && m_round.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        endRound();
    }
    const engine::Millis now = engine::currentTime();
    const bool retries = now - m_lastRetry >= timeBetweenRetries;
    if (retries) {
        m_lastRetry = now;
    }
    if (!m_round.valid() && !m_jobs.empty() && (m_hasNewJobs || retries)) {
        beginRound();
    }
    return retries;
}

engine::Millis Store::idleTime(bool hasOtherFailures) const {
    constexpr engine::Millis betweenPolls = 15;
    if (m_round.valid() || m_hasNewJobs) {
        return betweenPolls;
    }
    if (m_jobs.empty() && !hasOtherFailures) {
        return engine::forever;
    }
    return timeBetweenRetries - std::min(engine::currentTime() - m_lastRetry, timeBetweenRetries);
}

void Store::flush() {
    if (m_round.valid()) {
        endRound();
    }
    if (!m_jobs.empty()) {
        beginRound();
        endRound();
    }
}

void Store::close() {
    flush();
    for (const Job& job : std::exchange(m_jobs, {})) {
        m_messages.emplace_back(
            engine::FileError(job.file.path, "could not be saved, so its last changes are lost")
                .what());
    }
}

bool Store::isWaiting(const engine::Path& file) const {
    return std::ranges::any_of(m_jobs, [&file](const Job& job) { return job.file.path == file; });
}

std::vector<Store::Outcome> Store::attempt(const std::deque<Job>& jobs) {
    std::vector<Outcome> outcomes;
    std::set<engine::Path> failed;
    for (const Job& job : jobs) {
        Outcome& outcome = outcomes.emplace_back();
        if (failed.contains(job.file.path)) {
            continue; // A later change must not overtake an earlier one.
        }
        try {
            outcome.sequel = job.work();
            outcome.isDone = true;
        } catch (const engine::FileError& error) {
            outcome.error = error.what();
            failed.insert(job.file.path);
        }
    }
    return outcomes;
}

void Store::beginRound() {
    m_hasNewJobs = false;
    m_round = std::async(std::launch::async, attempt, m_jobs);
}

void Store::endRound() {
    std::deque<Job> failed;
    std::vector<Sequel> sequels;
    for (Outcome& outcome : m_round.get()) {
        Job job = std::move(m_jobs.front());
        m_jobs.pop_front();
        if (outcome.sequel) {
            sequels.push_back(std::move(outcome.sequel));
        }
        if (outcome.isDone || job.file.isCache) {
            continue;
        }
        if (outcome.error && !job.hasFailed) {
            m_messages.push_back(*outcome.error + ". Your change is saved as soon as it can be.");
            job.hasFailed = true;
        }
        failed.push_back(std::move(job));
    }
    m_jobs.insert(m_jobs.begin(), failed.begin(), failed.end());
    for (const Sequel& sequel : sequels) {
        sequel();
    }
}

} // namespace profile
