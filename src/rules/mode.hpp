#pragma once

#include "rules/rules.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace rules {

enum class Mode : std::uint8_t { Classic };

struct ModeInfo {
    Mode mode;
    /// On the command line, in scripts, in JSON and in config.xml.
    std::string_view name;
    std::string_view title;
    std::string_view summary;
    Rules rules;
};

/// In the order of Mode.
inline constexpr std::array modes{
    ModeInfo{Mode::Classic, "classic", "Classic", "Nine columns, one way to turn, four speeds.",
             classicRules},
};

constexpr const ModeInfo& infoOf(Mode mode) {
    return modes[static_cast<int>(mode)];
}

} // namespace rules
