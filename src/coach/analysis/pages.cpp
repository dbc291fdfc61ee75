#include "coach/analysis/pages.hpp"

#include "coach/analysis/dealing.hpp"

#include <algorithm>

namespace coach {

namespace {

using notation::FumenPage;

bool placesPiece(const FumenPage& page) {
    const std::optional<rules::Piece> piece = page.lockedPiece();
    return piece && page.well.fits(*piece);
}

/// Each page of a quiz may show only a few pieces, so later pages are asked for those that follow.
std::vector<rules::PieceKind> piecesDealtIn(std::span<const FumenPage> pages) {
    std::vector<rules::PieceKind> pieces = pages.front().queue;
    std::size_t used = 0;
    for (const FumenPage& page : pages) {
        const std::span known = std::span(pieces).subspan(std::min(used, pieces.size()));
        const auto [unmatched, news] = std::ranges::mismatch(known, page.queue);
        if (!page.isQuiz || page.queue.empty() ||
            (unmatched != known.end() && news != page.queue.end())) {
            break;
        }
        pieces.insert(pieces.end(), news, page.queue.end());
        if (const std::optional<rules::Piece> piece = page.lockedPiece()) {
            used += piece->kind != page.queue.front() && !page.hold ? 2 : 1;
        }
    }
    return pieces;
}

bool hasPiecesOf(const FumenPage& page, const Node& node) {
    return page.queue.empty()
               ? !page.hold || page.hold == node.moment.hold
               : page.hold == node.moment.hold && page.queue == node.queue(page.queue.size() - 1);
}

/// Sets up the first of the pages, unless the analysis has come to it by itself.
void setUpPage(Analysis& analysis, std::span<const FumenPage> pages) {
    const FumenPage& page = pages.front();
    const bool hasPieces = hasPiecesOf(page, analysis.here());
    analysis.edit([&](Moment& moment, Future& future) {
        moment.well = page.well;
        if (!hasPieces) {
            moment.hold = page.hold;
            dealTyped(piecesDealtIn(pages), analysis.spec(), moment, future);
        }
    });
}

/// A fumen does not say how a piece got there, so it has made the finest spin that it can.
bot::Placement placementOn(const FumenPage& page) {
    const rules::Piece& piece = page.piece.value();
    for (const bot::Placement& placement :
         bot::Situation().placementsOn(bot::Field(page.well), piece.kind)) {
        if (placement.piece.cells() == piece.cells()) {
            return {piece, placement.spin};
        }
    }
    return {piece};
}

} // namespace

Analysis analysisOf(const notation::Fumen& fumen, const rules::GameSpec& spec) {
    Analysis analysis(spec);
    const std::span pages(fumen.pages);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const FumenPage& page = pages[index];
        // Every page has a node of its own, so that it keeps its comment.
        const bool changesPosition =
            page.well != analysis.here().moment.well || !hasPiecesOf(page, analysis.here());
        if (index > 0 && (!placesPiece(page) || changesPosition)) {
            analysis.branch();
        }
        setUpPage(analysis, pages.subspan(index));
        if (placesPiece(page)) {
            analysis.play(placementOn(page));
        }
        if (index == 0 || page.comment != pages[index - 1].comment) {
            analysis.setComment(page.comment);
        }
    }
    analysis.goTo(0);
    return analysis;
}

std::vector<FumenPage> pagesOf(const Analysis& analysis, int first) {
    const auto pageBefore = [](const Node& node) {
        return FumenPage{node.moment.well, node.moment.hold, node.queue(rules::maxPreviews)};
    };
    const std::vector<int> line = analysis.line();
    std::vector<FumenPage> pages;
    for (auto index = std::ranges::find(line, first); index != line.end(); ++index) {
        const Node& node = analysis.at(*index);
        const bool leadsToMove = index + 1 != line.end() && analysis.at(index[1]).move;
        if (node.move && *index != first) {
            pages.push_back(pageBefore(analysis.at(node.parent)));
            pages.back().piece = node.move->piece;
            pages.back().comment = node.comment;
        } else if (!leadsToMove || (!node.move && !node.comment.empty())) {
            pages.push_back(pageBefore(node));
            pages.back().comment = node.comment;
        }
    }
    return pages;
}

} // namespace coach
