#include "engine/sys/files.hpp"

#include "engine/sys/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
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
    while (const ssize_t count = ::read(descriptor, buffer.data(), buffer.size())) {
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
        const ssize_t count = ::write(descriptor, contents.data(), contents.size());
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

/// Otherwise takes the lock. Any other failure means a missing file or a file system without
/// locks, and then the caller goes on without.
bool isLockedElsewhere(const Descriptor& file, int kind) {
    return ::flock(file.number(), kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

int openFolder(const Path& folder) {
    return ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

} // namespace

FileError::FileError(const Path& path, std::string_view cause)
    : std::runtime_error(printable(fmt::format("{}: {}", path.string(), cause))) {}

FileError::FileError(const Path& path, int line, std::string_view cause)
    : FileError(fmt::format("{}:{}", path.string(), line), cause) {}

std::string readFile(const Path& path, std::size_t maxMebibytes) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen()) {
        throwSystemError(path, "read");
    }
    return readAll(file.number(), path, maxMebibytes);
}

std::string readStandardInput(std::size_t maxMebibytes) {
    return readAll(STDIN_FILENO, "standard input", maxMebibytes);
}

FileEnds readFileEnds(const Path& path, std::size_t size) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    const off_t length = file.isOpen() ? ::lseek(file.number(), 0, SEEK_END) : -1;
    const auto readAt = [&](off_t offset) {
        std::string bytes(size, '\0');
        const ssize_t count = length < 0 ? -1 : ::pread(file.number(), bytes.data(), size, offset);
        if (count < 0) {
            throwSystemError(path, "read");
        }
        bytes.resize(count);
        return bytes;
    };
    return {readAt(0), readAt(std::max<off_t>(length - static_cast<off_t>(size), 0))};
}

void writeFileAtomically(const Path& path, std::string_view contents) {
    const Path target = linkTarget(fs::absolute(path));
    struct stat old {};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    // A rename would succeed even over a file that its owner has write-protected.
    if (replaces && (old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
        throw FileError(path, "cannot be written (it is read-only)");
    }

    const Path draft = fmt::format("{}.{}.tmp", target.string(), ::getpid());
    const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (file.isOpen() && replaces) {
        ::fchmod(file.number(), old.st_mode); // Some file systems have no permissions to keep.
    }
    if (!file.isOpen() || !writeAll(file.number(), contents) || ::fsync(file.number()) != 0 ||
        ::rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        ::unlink(draft.c_str());
        errno = cause;
        throwSystemError(path, "written");
    }
    // The rename itself survives a power cut only once the folder is on disk.
    ::fsync(Descriptor(openFolder(target.parent_path())).number());
}

Descriptor::~Descriptor() {
    if (isOpen()) {
        ::close(m_number);
    }
}

GrowingFile::GrowingFile(Path path, Opening opening)
    : m_path(std::move(path)), m_file(::open(m_path.c_str(),
                                             O_WRONLY | O_APPEND | O_NOFOLLOW | O_CLOEXEC |
                                                 (opening == Opening::New ? O_CREAT | O_EXCL : 0),
                                             0666)) {
    if (!m_file.isOpen()) {
        throwSystemError(m_path, "written");
    }
    if (isLockedElsewhere(m_file, LOCK_EX)) {
        throw FileError(m_path, "is in use by another copy of the program");
    }
}

bool GrowingFile::isInUse(const Path& path) {
    return isLockedElsewhere(Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)), LOCK_SH);
}

void GrowingFile::writeFrom(std::size_t offset, std::string_view bytes) {
    const auto wanted = static_cast<off_t>(offset);
    const bool endsThere = ::lseek(m_file.number(), 0, SEEK_END) == wanted;
    if ((!endsThere && ::ftruncate(m_file.number(), wanted) != 0) ||
        !writeAll(m_file.number(), bytes)) {
        throwSystemError(m_path, "written");
    }
}

FolderLock::FolderLock(const Path& folder) : m_folder(openFolder(folder)) {
    using namespace std::chrono_literals;
    const auto giveUpAt = std::chrono::steady_clock::now() + 5s;
    while (isLockedElsewhere(m_folder, LOCK_EX)) {
        if (std::chrono::steady_clock::now() > giveUpAt) {
            throw FileError(folder, "is locked by another copy of the program");
        }
        std::this_thread::sleep_for(2ms);
    }
}

} // namespace engine
