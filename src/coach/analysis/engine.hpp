#pragma once

#include "coach/analysis/analysis.hpp"
#include "coach/analysis/candidates.hpp"
#include "coach/analysis/outlook.hpp"
#include "engine/sys/parallel_job.hpp"

#include <atomic>
#include <mutex>

namespace coach {

/// Thinks about one position of an analysis on another thread, ever more deeply, and then stops.
class Engine {
public:
    static constexpr int candidatesShown = 3;

    /// Returns a sentence on why there is nothing to say of the position, or else nothing.
    static std::string whyNotAt(const Analysis& analysis);

    /// There must be no such reason.
    explicit Engine(const Analysis& analysis);

    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine() { m_stops = true; }

    struct Findings {
        /// There is no list until the first search has ended.
        std::optional<std::vector<Candidate>> candidates{};
        std::optional<Outlook> outlook{};
        bool isFinal = false;
    };

    /// Takes in what has been found. It waits only if it is given a deadline.
    void update(bot::Deadline deadline = {});
    [[nodiscard]] const Findings& findings() const { return m_findings; }

private:
    void think(const rules::Game& game, const std::optional<bot::Queue>& restOfBag);

    Findings m_findings;
    std::mutex m_mutex;
    /// The thread leaves its results here.
    Findings m_latest;
    std::atomic<bool> m_stops = false;
    /// This comes last, so that its thread ends before anything that it uses is destroyed.
    engine::ParallelJob m_job;
};

} // namespace coach
