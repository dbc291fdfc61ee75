#include "coach/analysis/dealing.hpp"

#include "rules/rule_set/randomisers.hpp"

#include <algorithm>

namespace coach {

namespace {

using Pieces = std::vector<rules::PieceKind>;

constexpr int bagSize = rules::pieceKindCount;
/// A line can go on for so many pieces after the last that is known.
constexpr int piecesToSpare = 100 * bagSize;

/// Whether no bag would have a piece twice, if the first of them had `first` pieces left.
bool fitsBags(const Pieces& pieces, int first) {
    unsigned seen = 0;
    for (int index = 0; index < std::ssize(pieces); ++index) {
        if (index % bagSize == first % bagSize) {
            seen = 0;
        }
        const unsigned bit = 1U << static_cast<int>(pieces[index]);
        if ((seen & bit) != 0) {
            return false;
        }
        seen |= bit;
    }
    return true;
}

/// Where no bags could have dealt the queues, the first true one follows them.
int bagStartOf(std::span<const Pieces> queues, std::optional<rules::PieceKind> hold) {
    const auto allFit = [&queues](int first) {
        return std::ranges::all_of(queues,
                                   [first](const Pieces& queue) { return fitsBags(queue, first); });
    };
    // At the start of a game, the held piece is from the first bag too.
    const auto lacksHeld = [hold](const Pieces& queue) {
        const auto end = queue.begin() + std::min<std::ptrdiff_t>(std::ssize(queue), bagSize - 1);
        return std::find(queue.begin(), end, hold) == end;
    };
    if (hold && allFit(bagSize - 1) && std::ranges::all_of(queues, lacksHeld)) {
        return bagSize - 1;
    }
    for (int first = bagSize; first > 0; --first) {
        if (allFit(first)) {
            return first % bagSize;
        }
    }
    return static_cast<int>(queues.front().size() % bagSize);
}

void addSparePieces(Future& future, const rules::GameSpec& spec,
                    std::optional<rules::PieceKind> hold) {
    const rules::GameSpec fresh{.start = {.seed = spec.start.seed}, .rules = spec.rules};
    rules::PieceQueue source(fresh);
    Pieces& pieces = future.pieces;
    const auto known = static_cast<int>(pieces.size());
    if (const int missing = piecesLeftInBag(future, known) % bagSize;
        dealsBags(spec.rules) && missing > 0) {
        Pieces bag(bagSize);
        std::ranges::generate(bag, [&] { return source.deal(fresh); });
        for (int index = std::max(known + missing - bagSize, 0); index < known; ++index) {
            std::erase(bag, pieces[index]);
        }
        // If the first bag has a piece too many, it is the held one.
        std::ranges::stable_partition(bag, [hold](rules::PieceKind kind) { return kind != hold; });
        if (std::ssize(bag) == missing) {
            std::ranges::rotate(bag, bag.begin() +
                                         static_cast<std::ptrdiff_t>(spec.start.seed % bag.size()));
        }
        pieces.insert(pieces.end(), bag.begin(), bag.begin() + missing);
    }
    std::generate_n(std::back_inserter(pieces), piecesToSpare, [&] { return source.deal(fresh); });
}

/// The first of the queues is the one to deal.
void dealFirstOf(std::span<const Pieces> queues, const rules::GameSpec& spec, Moment& moment,
                 Future& future) {
    future.pieces = queues.front();
    future.bagStart = bagStartOf(queues, queues.front().empty() ? std::nullopt : moment.hold);
    addSparePieces(future, spec, moment.hold);
    moment.inPlay = future.pieces.front();
    moment.dealt = 1;
}

} // namespace

bool dealsBags(const rules::RuleSet& rules) {
    return rules.randomiser == &rules::bagRandomiser ||
           rules.randomiser == &rules::lehmerBagRandomiser;
}

int piecesLeftInBag(const Future& future, int piece) {
    return bagSize - (piece + bagSize - future.bagStart) % bagSize;
}

Future longFutureOf(const Transcript& transcript) {
    Future future = futureOf(transcript);
    const rules::GameSpec& spec = transcript.last.spec();
    future.bagStart = static_cast<int>(spec.start.queue.size() % bagSize);
    if (spec.isReported || (!spec.start.queue.empty() && !spec.start.resumption)) {
        addSparePieces(future, spec, std::nullopt);
        return future;
    }
    rules::PieceQueue queue = transcript.last.data().queue;
    future.pieces.resize(queue.dealt);
    std::generate_n(std::back_inserter(future.pieces), piecesToSpare,
                    [&] { return queue.deal(spec); });
    return future;
}

void dealTyped(std::span<const rules::PieceKind> typed, const rules::GameSpec& spec, Moment& moment,
               Future& future) {
    dealFirstOf(std::array{Pieces(typed.begin(), typed.end())}, spec, moment, future);
}

void dealPattern(const notation::QueuePattern& pattern, std::uint64_t seed,
                 const rules::GameSpec& spec, Moment& moment, Future& future) {
    constexpr int samples = 200;
    rules::Random random(seed);
    std::vector<Pieces> queues(samples);
    std::ranges::generate(
        queues, [&] { return pattern.queueAt(random.below(static_cast<int>(pattern.count()))); });
    dealFirstOf(queues, spec, moment, future);
}

void putInOrder(std::span<const rules::PieceKind> queue, const Moment& moment, Future& future) {
    auto next = future.pieces.begin() + moment.dealt;
    for (const rules::PieceKind kind : queue.subspan(1)) {
        const auto found = std::find(next, future.pieces.end(), kind);
        if (found == future.pieces.end()) {
            return;
        }
        std::iter_swap(next, found);
        ++next;
    }
}

} // namespace coach
