#include "learn/board/study_files.hpp"

#include "engine/sys/calendar.hpp"
#include "replay/error.hpp"
#include "session/new_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace learn {

namespace {

/// The name has a random part, so that two copies of the game never choose the same.
engine::Path newStudyIn(const engine::Path& folder) {
    return folder / fmt::format("{}-{:08x}{}", engine::localTime(std::time(nullptr), "%Y-%m-%d"),
                                session::randomSeed(), coach::studyExtension);
}

std::size_t hashOfStudy(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

} // namespace

StudyFile::StudyFile(profile::Profile& profile, const engine::Path& file, std::string_view bytes)
    : m_profile(profile), m_file{file.empty() ? newStudyIn(profile.home().studyFolder()) : file,
                                 coach::maxStudyMebibytes},
      m_known(std::make_shared<std::set<std::size_t>>(std::set{hashOfStudy(bytes)})) {}

void StudyFile::save(const coach::Study& study) {
    m_profile.store().change(m_file, [study, known = m_known, folder = m_file.path.parent_path()](
                                         std::optional<std::string>& bytes) {
        if (bytes && !known->contains(hashOfStudy(*bytes))) {
            engine::writeFileAtomically(newStudyIn(folder), *bytes);
            known->insert(hashOfStudy(*bytes));
        }
        bytes = bytesOf(study);
        known->insert(hashOfStudy(*bytes));
    });
}

void StudyFile::remove() {
    m_profile.store().change(m_file, [](std::optional<std::string>& bytes) { bytes.reset(); });
}

std::vector<StoredStudy> storedStudies(profile::Profile& profile) {
    std::vector<StoredStudy> studies;
    for (const engine::Path& file :
         engine::filesIn(profile.home().studyFolder(), coach::studyExtension)) {
        try {
            studies.push_back(
                {file, coach::coverIn(engine::readFile(file, coach::maxStudyMebibytes))});
        } catch (const replay::Error& damage) {
            profile.report(engine::FileError(file, damage.what()).what());
        } catch (const engine::FileError& error) {
            profile.report(error.what());
        }
    }

    return studies;
}

coach::Study studyIn(std::string_view bytes, const engine::Path& file) try {
    return coach::studyIn(bytes);
} catch (const replay::Error& damage) {
    throw engine::FileError(file, damage.what());
}

} // namespace learn
