#include "support/scratch_folder.hpp"

#include <cstdlib>
#include <fstream>

namespace testing {

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "ninewell-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
        throw engine::FileError(name, "cannot be created");
    }
    m_path = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

engine::Path ScratchFolder::write(const engine::Path& name, std::string_view contents) {
    engine::Path file = m_path / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

std::string ScratchFolder::read(const engine::Path& name) const {
    constexpr std::size_t maxMebibytes = 64;
    return engine::readFile(m_path / name, maxMebibytes);
}

} // namespace testing
