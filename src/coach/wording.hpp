#pragma once

#include "coach/review.hpp"

/// What the coach says, in the player's language.
namespace coach {

/// Words a reason: "makes 2 holes; this makes none".
std::string textOf(const Reason& reason);
/// Words the reason, and says what to do about the hold if that differs from what was done.
std::string textOf(const TurningPoint& point);
/// Makes a sentence of that: "Your T makes 2 holes; this makes none."
std::string adviceAt(const TurningPoint& point);

/// Gives the heading over this placement of the better line, counted from 0.
std::string headingOfStep(const TurningPoint& point, std::size_t step);

/// Gives a name such as "Back-to-back T-spin double". The lock must have cleared a row.
std::string nameOfFeat(const rules::Locked& lock);
/// Names a kind of fault as a habit: "Making holes".
std::string titleOf(Reason::Kind kind);

/// Gives the name that a kind has in JSON and in files. It is never translated.
std::string_view nameOf(Reason::Kind kind);
std::optional<Reason::Kind> reasonKindNamed(std::string_view name);

/// Gives "41%" for 0.41.
std::string percentText(double share);

} // namespace coach
