#pragma once

#include "coach/moment.hpp"
#include "notation/queue_pattern.hpp"

/// The pieces that come on the analysis board, beyond those that were played or typed.
namespace coach {

bool dealsBags(const rules::RuleSet& rules);

/// Returns how many pieces from this one on are in its bag, which is 1 to 7.
int piecesLeftInBag(const Future& future, int piece);

/// Returns all that came in a game, and then the pieces that would have followed.
Future longFutureOf(const Transcript& transcript);

/// Replaces the pieces to come, with the first of them in play. Where pieces come in bags, the
/// typed ones fall into bags as early as they can, and the last of those is completed.
void dealTyped(std::span<const rules::PieceKind> typed, const rules::GameSpec& spec, Moment& moment,
               Future& future);

/// The same for one queue of a pattern, which `seed` picks. Its bags fit all of the queues.
void dealPattern(const notation::QueuePattern& pattern, std::uint64_t seed,
                 const rules::GameSpec& spec, Moment& moment, Future& future);

/// Makes these the next pieces, from the one in play on, by changing the order within each bag.
void putInOrder(std::span<const rules::PieceKind> queue, const Moment& moment, Future& future);

} // namespace coach
