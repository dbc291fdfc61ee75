#pragma once

#include "engine/sys/files.hpp"

#include <optional>

namespace profile {

/// Where a player's files are. The folders are made when first written to.
struct Home {
    engine::Path configFolder;
    engine::Path dataFolder;

    [[nodiscard]] engine::Path configFile() const { return configFolder / "config.xml"; }
};

/// `chosen` (from --home), else NINEWELL_HOME, else the user's XDG folders.
Home findHome(const std::optional<engine::Path>& chosen);

} // namespace profile
