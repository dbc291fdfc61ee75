#pragma once

#include <sys/resource.h>

#include <csignal>
#include <cstddef>

namespace testing {

/// While it lives, no file of this process can grow past a size.
class FullDisk {
public:
    explicit FullDisk(std::size_t largestFile = 0) {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{largestFile, m_usual.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &tight);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};

} // namespace testing
