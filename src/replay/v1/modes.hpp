#pragma once

#include "rules/spec/mode.hpp"

#include <array>
#include <cstdint>

/// Version 1 knew a mode by a number.
namespace replay::v1 {

struct NumberedMode {
    std::uint8_t number;
    const rules::Mode* mode;
};

inline constexpr std::array<NumberedMode, 8> numberedModes{{{0, rules::modes::classic},
                                                            {1, rules::modes::marathon},
                                                            {2, rules::modes::sprint},
                                                            {3, rules::modes::ultra},
                                                            {4, rules::modes::dig},
                                                            {5, rules::modes::zen},
                                                            {64, rules::modes::versus},
                                                            {65, rules::modes::classicVersus}}};

/// All the modes that came later share the number 255.
constexpr std::uint8_t numberOf(const rules::Mode* mode) {
    for (const NumberedMode& entry : numberedModes) {
        if (entry.mode == mode) {
            return entry.number;
        }
    }
    return 255;
}

/// The result is null if version 1 had no such mode.
constexpr const rules::Mode* modeNumbered(std::uint64_t number) {
    for (const NumberedMode& entry : numberedModes) {
        if (entry.number == number) {
            return entry.mode;
        }
    }
    return nullptr;
}

} // namespace replay::v1
