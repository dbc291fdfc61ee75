#include "bot/solver/endings.hpp"

#include "bot/moves/geometry.hpp"

#include <algorithm>
#include <bit>

namespace bot {

namespace {

constexpr int rowBits = rules::standardWidth;
constexpr int mostRowsInWord = 6;
constexpr std::uint64_t leftColumn = ((std::uint64_t{1} << mostRowsInWord * rowBits) - 1) / fullRow;

/// One facing of a piece, with its first cell from the floor as bit 0.
struct Stencil {
    std::uint64_t code;
    std::uint64_t cells;
    std::array<int, 4> offsets;
    /// With its first cell in one of these, the piece is between the walls.
    std::uint64_t places;
};

constexpr auto stencils = [] {
    std::array<Stencil, 19> all{};
    auto* next = all.begin();
    for (const rules::PieceKind kind : rules::allPieceKinds) {
        for (int facing = 0; facing < shapesOf(kind); ++facing, ++next) {
            const rules::PieceCells cells =
                rules::Piece{kind, static_cast<rules::Facing>(facing), {}}.cells();
            unsigned columns = fullRow;
            for (std::size_t index = 0; index < cells.size(); ++index) {
                const rules::Cell offset = cells[index] - cells.front();
                next->offsets[index] = offset.y * rowBits + offset.x;
                next->cells |= std::uint64_t{1} << next->offsets[index];
                columns &= offset.x < 0 ? fullRow << -offset.x : fullRow >> offset.x;
            }
            next->code = static_cast<std::uint64_t>(kind) + 1;
            next->places = columns * leftColumn;
        }
    }
    return all;
}();

/// Returns 0 if the four gaps are no piece.
std::uint64_t codeOfShape(std::uint64_t gaps) {
    const int first = std::countr_zero(gaps);
    for (const Stencil& stencil : stencils) {
        if (stencil.cells == gaps >> first && (stencil.places >> first & 1) != 0) {
            return stencil.code;
        }
    }
    return 0;
}

std::uint64_t withoutFullRows(std::uint64_t gaps) {
    std::uint64_t kept = 0;
    for (int shift = 0; gaps != 0; gaps >>= rowBits) {
        kept |= (gaps & fullRow) << shift;
        shift += (gaps & fullRow) != 0 ? rowBits : 0;
    }
    return kept;
}

} // namespace

Endings endingsOf(Gaps gaps, int cells) {
    if (cells == 0 || cells > 8 || gaps >> mostRowsInWord * rowBits != 0) {
        return ~Endings{0};
    }
    const auto word = static_cast<std::uint64_t>(gaps);
    if (cells == 4) {
        const std::uint64_t code = codeOfShape(word);
        return code == 0 ? 0 : endingOf(code, 0);
    }
    Endings endings = 0;
    for (const Stencil& stencil : stencils) {
        std::uint64_t places = stencil.places;
        for (const int offset : stencil.offsets) {
            places &= word >> offset;
        }
        for (; places != 0; places &= places - 1) {
            const std::uint64_t rest =
                withoutFullRows(word ^ stencil.cells << std::countr_zero(places));
            const std::uint64_t last = codeOfShape(rest);
            endings |= last == 0 ? 0 : endingOf(stencil.code, last);
        }
    }
    return endings;
}

} // namespace bot
