#pragma once

#include "support/process.hpp"

namespace testing {

/// The console program, with a home of its own.
struct Shell {
    [[nodiscard]] Outcome console(std::vector<std::string> words,
                                  const std::string& input = "") const {
        words.insert(words.begin(), PROGRAM_FOLDER "/ninewell-console");
        return run({words, {"NINEWELL_HOME=" + home.path().string()}, input});
    }

    ScratchFolder home;
};

} // namespace testing
