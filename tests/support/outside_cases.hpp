#pragma once

#include "engine/sys/files.hpp"
#include "engine/sys/text.hpp"
#include "support/catch.hpp"

namespace testing {

/// Returns the lines of a file of other programs' answers. Those files are no part of the project,
/// so without one there are no lines, and the test counts as skipped.
inline std::vector<std::string> outsideCases(const engine::Path& name) {
    const engine::Path file = SOURCE_FOLDER "/../shared/cases" / name;
    if (!std::filesystem::exists(file)) {
        WARN("skipped: no outside cases");
        return {};
    }
    const std::string text = engine::readFile(file, 1);
    const std::vector<std::string_view> lines = engine::split(engine::trimmed(text), '\n');
    return {lines.begin(), lines.end()};
}

} // namespace testing
