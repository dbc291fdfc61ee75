#pragma once

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace probe {

inline volatile std::sig_atomic_t interrupted = 0;

inline void require(bool ok, const std::string& problem) {
    if (!ok) {
        throw std::runtime_error(problem);
    }
}

inline double nowMs() {
    using namespace std::chrono;
    return duration<double, std::milli>(steady_clock::now().time_since_epoch()).count();
}

inline void sleepMs(double ms) {
    for (double end = nowMs() + ms, left = 0; (interrupted == 0) && (left = end - nowMs()) > 0;) {
        usleep(static_cast<useconds_t>(std::min(left, 500.0) * 1000));
    }
    require(interrupted == 0, "interrupted");
}

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream in(text);
    for (std::string part; std::getline(in, part, separator);) {
        if (!part.empty()) {
            parts.push_back(part);
        }
    }
    return parts;
}

inline double number(const std::string& text, double low, double high) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    require(!text.empty() && (*end == 0) && value >= low && value <= high, "bad number: " + text);
    return value;
}

} // namespace probe
