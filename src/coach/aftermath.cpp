#include "coach/aftermath.hpp"

namespace coach {
namespace {

bool completesRow(const bot::Field& field, const rules::PieceCells& piece, int y) {
    const auto added = std::ranges::count(piece, y, &rules::Cell::y);
    return std::popcount(field.row(y)) + added == field.width();
}

bool staysEmpty(const bot::Field& field, const rules::PieceCells& piece, rules::Cell cell) {
    return (field.row(cell.y) >> cell.x & 1) == 0 && std::ranges::count(piece, cell) == 0;
}

} // namespace

Aftermath::Aftermath(const bot::Field& before, const rules::Piece& piece)
    : field(before), rows(field.lock(piece)) {
    const rules::PieceCells cells = piece.cells();
    const bot::Skyline oldSkyline = bot::skylineOf(before);
    // The skyline rises with each block, so that no cell counts as covered twice.
    bot::Skyline skyline = oldSkyline;
    for (const rules::Cell cell : cells) {
        if (completesRow(before, cells, cell.y)) {
            continue;
        }
        blocks.push_back(cell);
        bool isOverHole = false;
        for (int y = 0; y < cell.y; ++y) {
            if (!staysEmpty(before, cells, {cell.x, y})) {
                continue;
            }
            if (y < oldSkyline[cell.x]) {
                isOverHole = true;
            }
            if (y >= skyline[cell.x]) {
                covered.push_back({cell.x, y});
            }
        }
        skyline[cell.x] = std::max(skyline[cell.x], cell.y);
        if (isOverHole) {
            overHoles.push_back(cell);
        }
    }
}

} // namespace coach
