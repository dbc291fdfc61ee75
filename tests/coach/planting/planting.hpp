#pragma once

#include "coach/review.hpp"

namespace testing {

/// A good game with one fault in it.
struct PlantedGame {
    replay::SharedReplay replay;
    int piece;
};

inline constexpr std::array plantableKinds{
    coach::Reason::Kind::MissesSpin,     coach::Reason::Kind::MissesPerfectClear,
    coach::Reason::Kind::WastesT,        coach::Reason::Kind::BreaksBackToBack,
    coach::Reason::Kind::IgnoresGarbage, coach::Reason::Kind::ShutsWell,
    coach::Reason::Kind::Finesse,        coach::Reason::Kind::Slow};

/// Lets the bot play until there is a chance for this kind of fault, make it with any placement
/// that covers no cell, and play on for `piecesAfter`. The result is empty if no chance comes.
std::optional<PlantedGame> gameWithFault(coach::Reason::Kind kind, std::uint64_t seed,
                                         int piecesAfter);

} // namespace testing
