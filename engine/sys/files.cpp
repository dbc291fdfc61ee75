#include "engine/sys/files.hpp"

#include "engine/sys/os.hpp"
#include "engine/sys/text.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <optional>
#include <set>
#include <system_error>
#include <thread>

namespace engine {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throwSystemError(const Path& path, std::string_view attempt) {
    const std::string reason = std::generic_category().message(errno);
    throw FileError(path, fmt::format("cannot be {} ({})", attempt, reason));
}

std::string readAll(int descriptor, const Path& name, std::size_t maxMebibytes) {
    std::string contents;
    std::array<char, 65536> buffer{};
    while (const ssize_t count = ::read(descriptor, buffer.data(), unsigned{sizeof buffer})) {
        if (count > 0) {
            contents.append(buffer.data(), count);
        } else if (errno != EINTR) {
            throwSystemError(name, "read");
        }
        if (contents.size() > maxMebibytes * mebibyte) {
            throw FileError(name, fmt::format("is larger than {} MiB", maxMebibytes));
        }
    }
    return contents;
}

bool writeAll(int descriptor, std::string_view contents) {
    while (!contents.empty()) {
        const ssize_t count =
            ::write(descriptor, contents.data(), static_cast<unsigned>(contents.size()));
        if (count >= 0) {
            contents.remove_prefix(count);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/// Unlike fs::canonical, this also follows a link whose target does not exist yet.
Path linkTarget(Path path) {
    constexpr int maxLinks = 40;
    std::error_code noLink;
    for (int links = 0; links < maxLinks && fs::is_symlink(path, noLink); ++links) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

/// A draft has the name of its file, the number of the process, and this.
constexpr std::string_view draftExtension = ".tmp";

void removeDrafts(const Path& folder, const std::optional<Path>& ofFile) {
    std::error_code harmless;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, harmless)) {
        const Path& draft = entry.path();
        if (draft.extension() != draftExtension) {
            continue;
        }
        const std::string process = draft.stem().extension().string();
        const bool isDraft = !process.empty() && numberIn<unsigned>(process.substr(1)) &&
                             (!ofFile || draft.stem().stem() == *ofFile);
        if (isDraft && entry.is_regular_file(harmless) && !GrowingFile::isInUse(draft)) {
            fs::remove(draft, harmless);
        }
    }
}

} // namespace

FileError::FileError(const Path& path, std::string_view cause)
    : std::runtime_error(printable(fmt::format("{}: {}", path.string(), cause))) {}

FileError::FileError(const Path& path, int line, std::string_view cause)
    : FileError(Path(path) += fmt::format(":{}", line), cause) {}

std::string readFile(const Path& path, std::size_t maxMebibytes) {
    const Descriptor file(os::open(path, os::Access::Read));
    if (!file.isOpen()) {
        throwSystemError(path, "read");
    }
    return readAll(file.number(), path, maxMebibytes);
}

std::string readStandardInput(std::size_t maxMebibytes) {
    return readAll(STDIN_FILENO, "standard input", maxMebibytes);
}

FileEnds readFileEnds(const Path& path, std::size_t size) {
    const Descriptor file(os::open(path, os::Access::Glance));
    const off_t length = file.isOpen() ? ::lseek(file.number(), 0, SEEK_END) : -1;
    const auto readAt = [&](off_t offset) {
        std::string bytes(size, '\0');
        const bool isThere = length >= 0 && ::lseek(file.number(), offset, SEEK_SET) == offset;
        const ssize_t count =
            isThere ? ::read(file.number(), bytes.data(), static_cast<unsigned>(size)) : -1;
        if (count < 0) {
            throwSystemError(path, "read");
        }
        bytes.resize(count);
        return bytes;
    };
    return {readAt(0), readAt(std::max<off_t>(length - static_cast<off_t>(size), 0))};
}

void requireWritable(const Path& path) {
    constexpr fs::perms writing =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code missing;
    const fs::file_status status = fs::status(path, missing);
    if (fs::is_directory(status)) {
        throw FileError(path, "cannot be written (it is a folder)");
    }
    // A rename would succeed even over a file that its owner has write-protected.
    if (fs::exists(status) && (status.permissions() & writing) == fs::perms::none) {
        throw FileError(path, "cannot be written (it is read-only)");
    }
    if (!fs::exists(status) &&
        !fs::is_directory(linkTarget(fs::absolute(path)).parent_path(), missing)) {
        throw FileError(path, "cannot be written (its folder does not exist)");
    }
}

void removeDraftsOf(const Path& file) {
    const Path target = linkTarget(fs::absolute(file));
    removeDrafts(target.parent_path(), target.filename());
}

void removeDraftsIn(const Path& folder) {
    removeDrafts(folder, std::nullopt);
}

namespace {

void writeByDraft(const Path& path, std::string_view contents, os::Access accessToDraft) {
    requireWritable(path);
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::is_other(old)) {
        const Descriptor stream(os::open(path, os::Access::Overwrite));
        if (!stream.isOpen() || !writeAll(stream.number(), contents)) {
            throwSystemError(path, "written");
        }
        return;
    }

    const Path target = linkTarget(fs::absolute(path));
    const Path draft = Path(target) += fmt::format(".{}{}", ::getpid(), draftExtension);
    const Descriptor file(os::open(draft, accessToDraft));
    if (!file.isOpen()) {
        throwSystemError(path, "written");
    }
    // The lock tells other programs that this draft is not left over.
    os::isLockedElsewhere(file, os::Lock::Sole);
    if (fs::exists(old)) {
        fs::permissions(draft, old.permissions(), ignored); // Some file systems have none to keep.
    }
    if (!writeAll(file.number(), contents) || !os::sync(file) || !os::replace(target, draft)) {
        const int cause = errno;
        fs::remove(draft, ignored);
        errno = cause;
        throwSystemError(path, "written");
    }
}

} // namespace

void writeFileAtomically(const Path& path, std::string_view contents) {
    writeByDraft(path, contents, os::Access::Overwrite);
}

void writeSecretFile(const Path& path, std::string_view contents) {
    writeByDraft(path, contents, os::Access::CreateSecret);
}

std::vector<Path> filesIn(const Path& folder, std::string_view extension) {
    std::set<std::pair<fs::file_time_type, Path>, std::greater<>> dated;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        if (lowerCased(entry.path().extension().string()) == extension &&
            entry.is_regular_file(unreadable)) {
            dated.emplace(entry.last_write_time(unreadable), entry.path());
        }
    }
    std::vector<Path> files(dated.size());
    std::ranges::transform(dated, files.begin(), [](const auto& file) { return file.second; });
    return files;
}

void createFolders(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw FileError(folder, fmt::format("cannot be created ({})", error.message()));
    }
}

void syncFile(const Path& path) {
    const Descriptor file(os::open(path, os::Access::Extend));
    if (!file.isOpen() && errno == ENOENT) {
        return;
    }
    if (!file.isOpen() || !os::sync(file)) {
        throwSystemError(path, "written");
    }
    os::syncFolder(path.parent_path());
}

Descriptor::~Descriptor() {
    if (isOpen()) {
        ::close(m_number);
    }
}

GrowingFile::GrowingFile(Path path, Opening opening)
    : m_path(std::move(path)),
      m_file(os::open(m_path, opening == Opening::New ? os::Access::Create : os::Access::Extend)) {
    if (!m_file.isOpen()) {
        throwSystemError(m_path, "written");
    }
    if (os::isLockedElsewhere(m_file, os::Lock::Sole)) {
        throw FileError(m_path, "is in use by another copy of the program");
    }
}

bool GrowingFile::isInUse(const Path& path) {
    return os::isLockedElsewhere(Descriptor(os::open(path, os::Access::Read)), os::Lock::Shared);
}

void GrowingFile::writeFrom(std::size_t offset, std::string_view bytes) {
    const auto wanted = static_cast<off_t>(offset);
    const bool endsThere = ::lseek(m_file.number(), 0, SEEK_END) == wanted;
    if ((!endsThere && ::ftruncate(m_file.number(), wanted) != 0) ||
        ::lseek(m_file.number(), wanted, SEEK_SET) != wanted || !writeAll(m_file.number(), bytes)) {
        throwSystemError(m_path, "written");
    }
}

FolderLock::FolderLock(const Path& folder) : m_folder(os::openToLock(folder)) {
    using namespace std::chrono_literals;
    const auto giveUpAt = std::chrono::steady_clock::now() + 5s;
    while (os::isLockedElsewhere(m_folder, os::Lock::Sole)) {
        if (std::chrono::steady_clock::now() > giveUpAt) {
            throw FileError(folder, "is locked by another copy of the program");
        }
        std::this_thread::sleep_for(2ms);
    }
}

} // namespace engine
