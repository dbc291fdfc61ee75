#include "bot/solver/solutions.hpp"

#include "bot/solver/builder.hpp"
#include "engine/sys/parallel_job.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace bot {

namespace {

struct Filling {
    std::vector<Part> parts;
    Solution solution{};
    /// Bit n is set if it solves queue n. This is empty if it solves none.
    std::vector<std::uint64_t> solved{};
};

std::vector<Filling> fillingsOf(const rules::Well& stack, int rows, std::span<const Queue> queues) {
    PieceCounts counts{};
    for (const Queue& queue : queues) {
        for (const rules::PieceKind kind : queue) {
            int& count = counts.at(static_cast<int>(kind));
            count = std::max(count, static_cast<int>(std::ranges::count(queue, kind)));
        }
    }
    std::vector<Filling> fillings;
    forEachFilling(stack, rows, counts, [&](const Setup& setup) {
        constexpr std::size_t mostFillings = 500'000;
        constexpr std::size_t mostTries = 1'000'000'000;
        if (fillings.size() == mostFillings || fillings.size() * queues.size() > mostTries) {
            throw std::invalid_argument("there are too many ways to try; place some pieces first");
        }
        fillings.push_back({setup.parts});
    });
    return fillings;
}

void tryQueues(Filling& filling, const rules::Well& stack, std::span<const Queue> queues,
               const SolverRules& rules) {
    Builder builder({{stack, filling.parts}}, rules);
    if (!builder.isPossible()) {
        return;
    }
    for (std::size_t index = 0; index < queues.size(); ++index) {
        if (!builder.builds(queues[index])) {
            continue;
        }
        if (filling.solved.empty()) {
            filling.solved.resize((queues.size() + 63) / 64);
            filling.solution = {index, builder.line()};
        }
        filling.solved[index / 64] |= std::uint64_t{1} << index % 64;
        ++filling.solution.covers;
    }
}

/// Takes the filling that adds most, again and again. Those that add nothing follow, the most
/// useful first.
std::vector<Solution> inGreedyOrder(std::vector<Filling> fillings) {
    std::ranges::stable_sort(fillings, std::greater(),
                             [](const Filling& filling) { return filling.solution.covers; });
    for (Filling& filling : fillings) {
        filling.solution.adds = filling.solution.covers;
    }
    for (auto next = fillings.begin(); next != fillings.end(); ++next) {
        const auto best = std::ranges::max_element(
            next, fillings.end(), {}, [](const Filling& filling) { return filling.solution.adds; });
        if (best->solution.adds == 0) {
            break;
        }
        std::rotate(next, best, best + 1);
        for (Filling& later : std::span(next + 1, fillings.end())) {
            for (std::size_t word = 0; word < later.solved.size() && later.solution.adds > 0;
                 ++word) {
                later.solution.adds -= std::popcount(later.solved[word] & next->solved[word]);
                later.solved[word] &= ~next->solved[word];
            }
        }
    }
    std::vector<Solution> solutions(fillings.size());
    std::ranges::transform(fillings, solutions.begin(), &Filling::solution);
    return solutions;
}

} // namespace

std::vector<Solution> solutionsOf(const rules::Well& stack, int rows, std::span<const Queue> queues,
                                  const SolverRules& rules, int threads, const Proceeds& proceeds) {
    std::vector<Filling> fillings = fillingsOf(stack, rows, queues);
    engine::ParallelJob job(
        fillings.size(),
        [&](std::size_t task, int /*thread*/) { tryQueues(fillings[task], stack, queues, rules); },
        threads);
    while (!job.isDone()) {
        job.takeFinished(sliceFromNow());
        if (!proceeds(job.progress())) {
            return {};
        }
    }
    std::erase_if(fillings, [](const Filling& filling) { return filling.solved.empty(); });
    return inGreedyOrder(std::move(fillings));
}

} // namespace bot
