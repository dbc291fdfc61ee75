#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

using Path = std::filesystem::path;

/// Use this for any text that may not be ASCII: on Windows, Path would not take it as UTF-8.
inline Path pathOf(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// A file that cannot be read, understood or written: "PATH: cause" or "PATH:LINE: cause".
class FileError : public std::runtime_error {
public:
    FileError(const Path& path, std::string_view cause);
    FileError(const Path& path, int line, std::string_view cause);
};

/// Throws FileError, without reading on, if there is more than `maxMebibytes`.
std::string readFile(const Path& path, std::size_t maxMebibytes);
std::string readStandardInput(std::size_t maxMebibytes);

struct FileEnds {
    std::string first;
    std::string last;
};
/// Reads at most `size` bytes of each end of a regular file. Throws FileError.
FileEnds readFileEnds(const Path& path, std::size_t size);

/// After a crash or a full disk the file is either wholly old or wholly new. A symbolic link is
/// followed, and permissions are kept and respected. A pipe or a device is simply written to. Waits
/// for the disk; throws FileError.
void writeFileAtomically(const Path& path, std::string_view contents);
/// The same, for a file that nobody but its owner may read at any moment.
void writeSecretFile(const Path& path, std::string_view contents);

/// Throws what writeFileAtomically would if the file is read-only or its folder is missing, so that
/// a caller can find out before a long job.
void requireWritable(const Path& path);

/// A program that is killed in writeFileAtomically leaves a draft beside the file. These remove
/// those of one file, and of all files in a folder, unless they are still being written.
void removeDraftsOf(const Path& file);
void removeDraftsIn(const Path& folder);

/// Lists the regular files in a folder that have this extension, such as ".xml", in any letter
/// case. The one that was changed last comes first. A folder that cannot be read has none.
std::vector<Path> filesIn(const Path& folder, std::string_view extension);

/// Creates the folder, and any that are missing above it. Throws FileError.
void createFolders(const Path& folder);

/// Waits until the file, and its name in its folder, would outlast a power cut. A file that has
/// gone is no error; anything else throws FileError.
void syncFile(const Path& path);

/// Owns an open file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    [[nodiscard]] int number() const { return m_number; }
    [[nodiscard]] bool isOpen() const { return m_number >= 0; }

private:
    int m_number;
};

/// A file that is only ever added to, and that no other GrowingFile can have at the same time, in
/// any process. What was added survives the program's death, but nothing waits for the disk.
class GrowingFile {
public:
    enum class Opening : std::uint8_t { New, Existing };

    /// Throws FileError.
    GrowingFile(Path path, Opening opening);

    [[nodiscard]] static bool isInUse(const Path& path);
    [[nodiscard]] const Path& path() const { return m_path; }

    /// Makes `bytes` all that follows the first `offset` bytes. Throws FileError.
    void writeFrom(std::size_t offset, std::string_view bytes);

private:
    Path m_path;
    Descriptor m_file;
};

/// Makes other copies of the program wait their turn to read, change and write a folder's files.
/// It waits a few seconds at most, as a stopped copy must not hang this one.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);

private:
    Descriptor m_folder;
};

} // namespace engine
