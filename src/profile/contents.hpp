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
    /// These are new names for scores, by the name of the score's replay.
    std::map<std::string, std::string> names{};
    /// Has the name that an older file owes written down, even if there is nothing else to write.
    bool settlesName = false;

    [[nodiscard]] bool isEmpty() const {
        return settings.empty() && scores.empty() && names.empty();
    }

    void applyTo(Contents& contents) const {
        for (const auto& [setting, value] : settings) {
            contents.settings.set(setting, value);
        }
        contents.scores.insert(contents.scores.end(), scores.begin(), scores.end());
        for (Score& score : contents.scores) {
            if (const auto name = names.find(score.replay); name != names.end()) {
                score.name = name->second;
            }
        }
    }
};

/// Something in config.xml that was passed over or corrected.
struct Warning {
    int line;
    std::string text;
};
using Warnings = std::vector<Warning>;

} // namespace profile
