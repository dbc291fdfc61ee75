#include "learn/progress/progress_store.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace learn {

ProgressStore::ProgressStore(const profile::Home& home, Reporter report)
    : m_file(home.progressFile()), m_report(std::move(report)) {
    synchronise();
}

void ProgressStore::change(Change change) {
    change(m_shown);
    m_waiting.push_back(std::move(change));
    synchronise();
}

void ProgressStore::synchronise() try {
    if (m_waiting.empty()) {
        m_shown = read();
        return;
    }
    engine::createFolders(m_file.parent_path());
    const engine::FolderLock lock(m_file.parent_path());
    Progress progress = read();
    for (const Change& change : m_waiting) {
        change(progress);
    }
    engine::writeFileAtomically(m_file, textOf(progress));
    m_waiting.clear();
    m_shown = std::move(progress);
} catch (const engine::FileError& error) {
    m_report(fmt::format("{}. Until it is mended or moved away, progress in Learn is not saved.",
                         error.what()));
}

Progress ProgressStore::read() const try {
    constexpr std::size_t mostMebibytes = 16;
    std::error_code unreadable;
    if (!std::filesystem::exists(m_file, unreadable) && !unreadable) {
        return {};
    }
    return progressIn(engine::readFile(m_file, mostMebibytes));
} catch (const std::invalid_argument& damage) {
    throw engine::FileError(m_file, damage.what());
}

} // namespace learn
