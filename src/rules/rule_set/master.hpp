#pragma once

#include "rules/rule_set/rule_set.hpp"

#include <array>
#include <string_view>

/// The numbers of Timing::Master. All its times are in frames.
namespace rules::master {

/// A held direction shifts on its first frame, and on every frame from this one on.
inline constexpr int dasLimit = 16;
inline constexpr int lastLevel = 999;
inline constexpr int sectionLength = 100;
inline constexpr int sections = 10;

constexpr int sectionsDoneAt(int level) {
    return level == lastLevel ? sections : level / sectionLength;
}

/// A new piece does not raise such a level. Only a clear does.
constexpr bool isLevelStop(int level) {
    return level % sectionLength == sectionLength - 1 || level == lastLevel - 1;
}

/// Gravity is in 256ths of a row a frame.
inline constexpr int wholeRow = 256;

constexpr int gravityAt(int level) {
    struct Step {
        int level;
        int gravity;
    };
    constexpr auto steps = std::to_array<Step>(
        {{0, 4},     {30, 6},     {35, 8},     {40, 10},    {50, 12},   {60, 16},
         {70, 32},   {80, 48},    {90, 64},    {100, 80},   {120, 96},  {140, 112},
         {160, 128}, {170, 144},  {200, 4},    {220, 32},   {230, 64},  {233, 96},
         {236, 128}, {239, 160},  {243, 192},  {247, 224},  {251, 256}, {300, 512},
         {330, 768}, {360, 1024}, {400, 1280}, {420, 1024}, {450, 768}, {500, 5120}});
    int gravity = 0;
    for (const Step step : steps) {
        if (level >= step.level) {
            gravity = step.gravity;
        }
    }
    return gravity;
}

inline constexpr auto gradeNames =
    std::to_array<std::string_view>({"9", "8", "7", "6", "5", "4", "3", "2", "1", "S1", "S2", "S3",
                                     "S4", "S5", "S6", "S7", "S8", "S9", "GM"});

/// Points earn every grade but the last.
inline constexpr auto gradePoints =
    std::to_array<Points>({0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12'000, 16'000, 22'000,
                           30'000, 40'000, 52'000, 66'000, 82'000, 100'000, 120'000});
inline constexpr int grandMaster = gradePoints.size();

constexpr int gradeFor(Points score) {
    int grade = 0;
    while (grade + 1 < grandMaster && score >= gradePoints[grade + 1]) {
        ++grade;
    }
    return grade;
}

/// A Grand Master reaches each of these levels with so many points, and within so many seconds of
/// 60 frames.
struct Checkpoint {
    int level;
    Points points;
    int seconds;
};

inline constexpr auto checkpoints =
    std::to_array<Checkpoint>({{300, 12'000, 255}, {500, 40'000, 450}, {lastLevel, 126'000, 810}});

} // namespace rules::master
