#include "engine/sys/os.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace engine::os {

int open(const Path& path, Access access) {
    constexpr std::array flags{O_RDONLY,
                               O_RDONLY | O_NONBLOCK,
                               O_WRONLY | O_CREAT | O_TRUNC,
                               O_WRONLY | O_CREAT | O_EXCL,
                               O_WRONLY | O_NOFOLLOW,
                               O_WRONLY | O_CREAT | O_EXCL};
    const mode_t permissions = access == Access::CreateSecret ? 0600 : 0666;
    return ::open(path.c_str(), flags.at(static_cast<int>(access)) | O_CLOEXEC, permissions);
}

int openToLock(const Path& folder) {
    return ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

bool isLockedElsewhere(const Descriptor& file, Lock kind) {
    return ::flock(file.number(), (kind == Lock::Sole ? LOCK_EX : LOCK_SH) | LOCK_NB) != 0 &&
           errno == EWOULDBLOCK;
}

bool sync(const Descriptor& file) {
    return ::fsync(file.number()) == 0;
}

void syncFolder(const Path& folder) {
    sync(Descriptor(openToLock(folder)));
}

bool replace(const Path& target, const Path& draft) {
    if (::rename(draft.c_str(), target.c_str()) != 0) {
        return false;
    }
    syncFolder(target.parent_path());
    return true;
}

void setVariable(const char* name, const std::string& value) {
    ::setenv(name, value.c_str(), 1);
}

std::optional<std::tm> localFieldsOf(std::time_t moment) {
    ::tzset(); // Without this, localtime_r would miss a change of time zone.
    std::tm fields{};
    return ::localtime_r(&moment, &fields) != nullptr ? std::optional(fields) : std::nullopt;
}

void lowerThreadPriority() {
    // On Linux, each thread has a priority of its own.
    constexpr int niceness = 5;
    ::setpriority(PRIO_PROCESS, 0, niceness);
}

} // namespace engine::os
