#pragma once

#include <fmt/format.h>

#include <chrono>
#include <cmath>

namespace bench {

using Clock = std::chrono::steady_clock;

inline double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

class Report {
public:
    void note(std::string_view what, double value) { fmt::print("{:56}{:10.1f}\n", what, value); }
    void atMost(double limit, std::string_view what, double value) {
        judge(what, value, "at most", limit, value <= limit);
    }
    void atLeast(double limit, std::string_view what, double value) {
        judge(what, value, "at least", limit, std::round(value) >= limit);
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
