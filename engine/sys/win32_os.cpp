#include "engine/sys/os.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cerrno>

namespace engine::os {
namespace {

void putLastErrorInErrno() {
    const std::error_condition cause =
        std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    errno = cause.category() == std::generic_category() ? cause.value() : EIO;
}

int descriptorOf(const Path& path, DWORD rights, DWORD creation, DWORD attributes) {
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const HANDLE file =
        CreateFileW(path.c_str(), rights, sharing, nullptr, creation, attributes, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        putLastErrorInErrno();
        return -1;
    }
    return _open_osfhandle(reinterpret_cast<intptr_t>(file), _O_BINARY | _O_NOINHERIT);
}

} // namespace

int open(const Path& path, Access access) {
    // A file takes the rights of its folder, and nobody else may read a user's own folders.
    constexpr std::array<DWORD, 6> creations{OPEN_EXISTING, OPEN_EXISTING, CREATE_ALWAYS,
                                             CREATE_NEW,    OPEN_EXISTING, CREATE_NEW};
    return descriptorOf(path, access <= Access::Glance ? GENERIC_READ : GENERIC_WRITE,
                        creations.at(static_cast<int>(access)), FILE_ATTRIBUTE_NORMAL);
}

int openToLock(const Path& folder) {
    return descriptorOf(folder / ".lock", GENERIC_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN);
}

bool isLockedElsewhere(const Descriptor& file, Lock kind) {
    // Locked bytes cannot be read by others, so the lock is on one far past the end.
    OVERLAPPED place{};
    place.OffsetHigh = 1;
    const DWORD flags =
        LOCKFILE_FAIL_IMMEDIATELY | (kind == Lock::Sole ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    return file.isOpen() &&
           !LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(file.number())), flags, 0, 1, 0,
                       &place) &&
           GetLastError() == ERROR_LOCK_VIOLATION;
}

bool sync(const Descriptor& file) {
    return _commit(file.number()) == 0;
}

void syncFolder(const Path& /*folder*/) {
    // NTFS records names in its journal.
}

bool replace(const Path& target, const Path& draft) {
    if (!MoveFileExW(draft.c_str(), target.c_str(),
                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        putLastErrorInErrno();
        return false;
    }
    return true;
}

void setVariable(const char* name, const std::string& value) {
    _putenv_s(name, value.c_str());
}

std::optional<std::tm> localFieldsOf(std::time_t moment) {
    std::tm fields{};
    return localtime_s(&fields, &moment) == 0 ? std::optional(fields) : std::nullopt;
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

} // namespace engine::os
