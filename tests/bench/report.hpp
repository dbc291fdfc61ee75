#pragma once

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <vector>

namespace bench {

using Clock = std::chrono::steady_clock;

inline double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// In MiB. The allocator counts large blocks apart from the others.
inline double heapInUse() {
    const auto info = ::mallinfo2();
    return static_cast<double>(info.uordblks + info.hblkhd) / (1 << 20);
}

/// The sample that this share of them does not exceed. Throws if there are none.
inline double percentile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    const double rank = std::ceil(share * static_cast<double>(samples.size()));
    return samples.at(static_cast<std::size_t>(rank) - 1);
}

class Report {
public:
    void note(std::string_view what, double value) { fmt::print("{:56}{:10.1f}\n", what, value); }
    void atMost(double limit, std::string_view what, double value) {
        judge(what, value, "at most", limit, value <= limit);
    }
    void atLeast(double limit, std::string_view what, double value) {
        judge(what, value, "at least", limit, value >= limit);
    }
    [[nodiscard]] bool missedAny() const { return m_missed; }

private:
    void judge(std::string_view what, double value, std::string_view bound, double limit,
               bool met) {
        fmt::print("{:56}{:10.1f}   {} {}{}\n", what, value, bound, limit, met ? "" : "   MISSED");
        m_missed = m_missed || !met;
    }

    bool m_missed = false;
};

} // namespace bench
