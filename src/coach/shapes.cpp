#include "coach/aftermath.hpp"
#include "coach/reasons.hpp"

namespace coach {
namespace {

std::vector<int> deepGapsOf(const bot::Field& field) {
    constexpr int leastDepth = 3;
    const bot::Skyline skyline = bot::skylineOf(field);
    const auto heightOf = [&](int x) {
        return x < 0 || x >= field.width() ? rules::wellRows : skyline[x];
    };
    std::vector<int> columns;
    for (int x = 0; x < field.width(); ++x) {
        if (std::min(heightOf(x - 1), heightOf(x + 1)) - skyline[x] >= leastDepth) {
            columns.push_back(x);
        }
    }
    return columns;
}

template <typename List>
int sizeOf(const List& list) {
    return static_cast<int>(list.size());
}

} // namespace

std::optional<Reason> reasonOfShape(const rules::Piece& played, const rules::Piece& better,
                                    const bot::Situation& before) {
    using enum Reason::Kind;
    const Aftermath yours(before.field, played);
    const Aftermath ours(before.field, better);

    const std::vector<int> wells = deepGapsOf(before.field);
    const bool hasINext = before.queue.size() > 1 && before.queue[1] == rules::PieceKind::I;
    if (wells.size() == 1 && hasINext && played.kind != rules::PieceKind::I) {
        const Cells blocks = yours.blocksIn(wells.front());
        if (!blocks.empty() && ours.blocksIn(wells.front()).empty() &&
            std::ranges::count(yours.covered, wells.front(), &rules::Cell::x) > 0) {
            return Reason{BlocksWell, sizeOf(blocks), 0, blocks};
        }
    }
    if (yours.covered.size() > ours.covered.size()) {
        return Reason{Covers, sizeOf(yours.covered), sizeOf(ours.covered), yours.covered};
    }
    // Advice that covers more is beyond what one fact can explain.
    if (yours.covered.size() < ours.covered.size()) {
        return std::nullopt;
    }
    if (ours.rows > yours.rows) {
        return Reason{MissesClear, yours.rows, ours.rows};
    }
    if (yours.overHoles.size() > ours.overHoles.size()) {
        return Reason{Buries, sizeOf(yours.overHoles), sizeOf(ours.overHoles), yours.overHoles};
    }
    // One gap is the well, and no fault.
    const int gaps = sizeOf(deepGapsOf(yours.field));
    const int fewer = sizeOf(deepGapsOf(ours.field));
    if (gaps > std::max(fewer, 1)) {
        return Reason{LeavesGaps, gaps, fewer};
    }
    if (yours.field.height() >= ours.field.height() + 2) {
        return Reason{Towers, yours.field.height(), ours.field.height()};
    }
    return std::nullopt;
}

} // namespace coach
