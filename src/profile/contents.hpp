#pragma once

#include "profile/scores/score.hpp"
#include "profile/settings/settings.hpp"

#include <map>
#include <string>
#include <vector>

namespace profile {

/// What config.xml says.
struct Contents {
    Settings settings;
    /// Every score is here, in the file's order.
    std::vector<Score> scores;
};

/// What the game has to add to config.xml. Only this is written, so other edits survive.
struct Changes {
    std::map<Setting, Value> settings{};
    std::vector<Score> scores{};

    [[nodiscard]] bool isEmpty() const { return settings.empty() && scores.empty(); }

    void applyTo(Contents& contents) const {
        for (const auto& [setting, value] : settings) {
            contents.settings.set(setting, value);
        }
        contents.scores.insert(contents.scores.end(), scores.begin(), scores.end());
    }
};

/// Something in config.xml that was passed over or corrected.
struct Warning {
    int line;
    std::string text;
};
using Warnings = std::vector<Warning>;

} // namespace profile
