#pragma once

#include "engine/sys/files.hpp"

#include <cstdlib>
#include <ctime>
#include <optional>

/// The few calls on files, threads, the environment and the calendar that differ between POSIX and
/// Windows.
namespace engine::os {

enum class Access : std::uint8_t {
    Read,
    /// This reads too, but never waits for a pipe's other end.
    Glance,
    /// These write: to an emptied file, to one that must be new, and to one that must not.
    Overwrite,
    Create,
    Extend,
    /// This creates a new file that only its owner may read.
    CreateSecret,
};

/// A descriptor that no child inherits and that keeps nobody from renaming the file; or -1, with
/// the cause in errno.
int open(const Path& path, Access access);
/// The same, for whatever stands for a folder when it is locked.
int openToLock(const Path& folder);

enum class Lock : std::uint8_t { Shared, Sole };
/// Otherwise takes the lock. Any other failure means a missing file or a file system without
/// locks, and then the caller goes on without.
bool isLockedElsewhere(const Descriptor& file, Lock kind);

/// Waits for the disk.
bool sync(const Descriptor& file);
/// The same for the names in a folder, where the system needs that to be asked for.
void syncFolder(const Path& folder);
/// Replaces the file in one step, which survives a power cut. On failure it returns false, with the
/// cause in errno.
bool replace(const Path& target, const Path& draft);

/// Returns an empty text if the variable is not set.
inline std::string variable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}
void setVariable(const char* name, const std::string& value);

/// Lets the calling thread give way to others.
void lowerThreadPriority();

/// Does what std::localtime does, but is safe on any thread.
std::optional<std::tm> localFieldsOf(std::time_t moment);

} // namespace engine::os
