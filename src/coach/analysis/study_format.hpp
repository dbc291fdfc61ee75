#pragma once

#include "coach/analysis/analysis.hpp"

/// A study is an analysis as it is stored. docs/formats.md gives its bytes.
namespace coach {

inline constexpr std::string_view studyExtension = ".nws";
inline constexpr std::size_t maxStudyMebibytes = 64;

/// What a list needs to know of a study.
struct StudyCover {
    std::string title;
    /// This is the stack at the place where the study was left.
    rules::Well well;
    int moves;
};

struct Study {
    std::string title;
    Analysis analysis;
};

std::string bytesOf(const Study& study);

// Both throw replay::Error, with a cause that follows the file's name.
Study studyIn(std::string_view bytes);
StudyCover coverIn(std::string_view bytes);

} // namespace coach
