#pragma once

#include "learn/progress/progress.hpp"
#include "profile/home.hpp"

#include <functional>
#include <vector>

namespace learn {

/// Keeps the player's progress in its file. Each change is made to the file as it is at that
/// moment, under a lock, so two copies of the program add to each other's. A file that cannot be
/// read is never written. Changes then wait in memory, and are tried again with the next one.
class ProgressStore {
public:
    using Change = std::function<void(Progress&)>;
    using Reporter = std::function<void(const std::string&)>;

    ProgressStore(const profile::Home& home, Reporter report);

    [[nodiscard]] const Progress& now() const { return m_shown; }

    /// This waits for the disk.
    void change(Change change);

    /// Reads the file again, and stores whatever is waiting.
    void synchronise();

private:
    [[nodiscard]] Progress read() const;

    engine::Path m_file;
    Reporter m_report;
    Progress m_shown;
    std::vector<Change> m_waiting;
};

} // namespace learn
