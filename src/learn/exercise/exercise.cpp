#include "learn/exercise/exercise.hpp"

#include "bot/search/situation.hpp"
#include "engine/sys/language.hpp"

#include <algorithm>
#include <stdexcept>

namespace learn {

rules::GameSpec Exercise::spec() const {
    constexpr rules::LockDelay endlessDelay{.length = 24 * 60 * 60 * 1000, .resets = 1'000'000};
    rules::GameSpec spec{
        .mode = rules::modes::zen,
        .start = {.level = 0, .position = rules::Position{well, hold}, .queue = queue},
        .rules = *rules,
        .flags = {.allowsUndo = true}};
    spec.rules.lockDelay = endlessDelay;
    return spec;
}

std::vector<rules::PieceKind> Exercise::pieces() const {
    return bot::Situation{.queue = queue, .hold = hold}.piecesInView();
}

bool Exercise::lastsToEnd() const {
    return std::ranges::any_of(goal, &Demand::lastsToEnd);
}

int Exercise::pieceLimit() const {
    return static_cast<int>(lastsToEnd() && !solution.empty() ? solution.size() : pieces().size());
}

std::optional<bot::Line> outlinesAfter(const Exercise& exercise,
                                       std::span<const rules::Locked> locks) {
    bot::Field field(exercise.well);
    auto next = exercise.solution.begin();
    bot::Line outlines;
    const auto takeUpToClear = [&] {
        for (bool hasCleared = false; next != exercise.solution.end() && !hasCleared; ++next) {
            outlines.push_back(*next);
            hasCleared = field.lock(next->piece) > 0;
        }
    };
    takeUpToClear();
    for (const rules::Locked& lock : locks) {
        const auto filled = std::ranges::find_if(outlines, [&lock](const bot::Placement& outline) {
            return outline.piece.cells() == lock.piece.cells();
        });
        if (filled == outlines.end()) {
            return std::nullopt;
        }
        // A clear that comes too soon moves the stack from under the other outlines, and a spin
        // that comes too soon clears nothing.
        const bool isLastSpin = filled + 1 == outlines.end() && filled->spin != rules::Spin::None;
        if ((lock.cleared.count > 0 || isLastSpin) && outlines.size() > 1) {
            return std::nullopt;
        }
        outlines.erase(filled);
        if (outlines.empty()) {
            takeUpToClear();
        }
    }
    return outlines;
}

std::string fumenOfSolution(const Exercise& exercise) {
    return notation::fumenOfPages(notation::pagesOf(exercise.well, piecesOf(exercise.solution)));
}

Exercise exerciseOfPages(const notation::Fumen& fumen, std::size_t first) {
    Exercise exercise{.title = engine::tr("Shared setup"),
                      .text = engine::tr("Put each piece on its outline, as the pages show."),
                      .goal = {{Demand::Kind::Outline}}};
    const bot::Situation modern;
    std::optional<bot::Field> field;
    for (const notation::FumenPage& page : std::span(fumen.pages).subspan(first)) {
        if (!page.piece || !page.locks) {
            continue;
        }
        if (!field) {
            exercise.well = page.well;
            exercise.well.removeFullRows();
            field.emplace(exercise.well);
        }
        const std::vector<bot::Placement> reachable = modern.placementsOn(*field, page.piece->kind);
        const auto placement = std::ranges::find_if(reachable, [&page](const bot::Placement& each) {
            return each.piece.cells() == page.piece->cells();
        });
        if (placement == reachable.end() || field->hash() != bot::Field(page.well).hash() ||
            exercise.queue.size() == rules::longestQueue) {
            exercise.text +=
                " " + engine::tr("It ends before page {}, which does not follow by keys.",
                                 &page - fumen.pages.data() + 1);
            break;
        }
        exercise.queue.push_back(page.piece->kind);
        exercise.solution.push_back(*placement);
        field->lock(page.piece.value());
    }
    if (exercise.solution.empty()) {
        throw std::invalid_argument(
            engine::tr("From this page on, there is no piece that keys could put in its place."));
    }
    return exercise;
}

} // namespace learn
