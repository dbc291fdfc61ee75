#pragma once

#include "coach/review.hpp"
#include "learn/exercise/practice.hpp"
#include "notation/fumen.hpp"
#include "profile/home.hpp"

#include <functional>
#include <memory>

/// Every way to the analysis board.
namespace learn {

class Board;
class Learner;

/// The learner outlives the board.
using BoardMaker = std::function<std::shared_ptr<Board>(Learner&)>;

BoardMaker emptyBoard();
BoardMaker boardOfFumen(const notation::Fumen& fumen);
// These two open before the piece with this number, from 0.
BoardMaker boardOfReplay(const replay::SharedReplay& replay, int piece);
BoardMaker boardOfReview(const std::shared_ptr<coach::Review>& review, int piece);
/// This opens where the practice stands or, after a miss, where a perfect clear was last possible.
BoardMaker boardOfPractice(const Practice& practice);

// These two throw, with the cause.
BoardMaker boardOfStudy(const engine::Path& file);
/// Takes nothing, a fumen code, or the file of a replay, a study or a fumen. `tell` hears of
/// anything that is left out.
BoardMaker boardOfArgument(const std::string& argument, const profile::Home& home,
                           const std::function<void(std::string_view)>& tell);

} // namespace learn
