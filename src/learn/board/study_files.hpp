#pragma once

#include "coach/analysis/study_format.hpp"
#include "profile/profile.hpp"

#include <set>

namespace learn {

/// Keeps one study in its file, through the profile's store. The file is made at the first save.
class StudyFile {
public:
    /// The profile must outlive this. Without a file, the study is a new one.
    explicit StudyFile(profile::Profile& profile, const engine::Path& file = {},
                       std::string_view bytes = "");

    /// If another copy of the game has changed the file meanwhile, its version is kept beside it.
    void save(const coach::Study& study);
    void remove();
    /// Whether the last save has not reached the disk yet.
    [[nodiscard]] bool isBusy() const { return m_profile.store().isWaiting(m_file.path); }

private:
    profile::Profile& m_profile;
    profile::KeptFile m_file;
    /// These are the hashes of what has been read and written here. Only the store's edits use
    /// them.
    std::shared_ptr<std::set<std::size_t>> m_known;
};

struct StoredStudy {
    engine::Path file;
    coach::StudyCover cover;
};

/// The one that was changed last comes first. A file that cannot be read is reported.
std::vector<StoredStudy> storedStudies(profile::Profile& profile);

/// Throws FileError.
coach::Study studyIn(std::string_view bytes, const engine::Path& file);

} // namespace learn
