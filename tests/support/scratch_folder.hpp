#pragma once

#include "engine/sys/files.hpp"

namespace testing {

/// A new, empty folder that is removed with all it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const engine::Path& path() const { return m_path; }
    [[nodiscard]] engine::Path operator/(const engine::Path& name) const { return m_path / name; }

    /// Returns the file's whole path.
    engine::Path write(const engine::Path& name, std::string_view contents);
    [[nodiscard]] std::string read(const engine::Path& name) const;

private:
    engine::Path m_path;
};

} // namespace testing
