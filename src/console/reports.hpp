#pragma once

#include "engine/sys/files.hpp"
#include "profile/contents.hpp"
#include "rules/game.hpp"

#include <string>

/// What the commands print. Each report ends its last line, and JSON takes exactly one.
namespace console {

std::string gameAsText(const rules::Game& game);
std::string settingsAsText(const profile::Settings& settings, const engine::Path& file);
/// The best five of each mode.
std::string scoresAsText(const std::vector<profile::Score>& scores);

std::string gameAsJson(const rules::Game& game);
std::string settingsAsJson(const profile::Settings& settings, const engine::Path& file);
std::string scoresAsJson(const std::vector<profile::Score>& scores);

} // namespace console
