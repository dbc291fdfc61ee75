#include "console/commands/board_text.hpp"

#include "engine/sys/text.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

namespace console {

std::vector<std::string> rowsWith(const rules::Piece& piece, const rules::Well& well, int height) {
    std::vector<std::string> rows = notation::rowsOf(well, height);
    for (const rules::Cell cell : piece.cells()) {
        rows[height - 1 - cell.y][cell.x] = '@';
    }
    return rows;
}

std::string pagesAsText(std::span<const notation::FumenPage> pages,
                        std::span<const std::string> titles) {
    constexpr std::size_t pagesAcross = 5;
    constexpr int pageWidth = 15;
    std::string text;
    for (std::size_t first = 0; first < pages.size(); first += pagesAcross) {
        const auto band = pages.subspan(first, std::min(pagesAcross, pages.size() - first));
        int height = 0;
        for (const notation::FumenPage& page : band) {
            height = std::max({height, page.well.stackHeight(),
                               page.piece ? page.piece->cells().back().y + 1 : 0});
        }
        std::vector<std::string> lines(height + 1);
        for (std::size_t index = 0; index < band.size(); ++index) {
            lines[0] += fmt::format("{:{}}", titles[first + index], pageWidth);
            const notation::FumenPage& page = band[index];
            const std::vector<std::string> rows = page.piece
                                                      ? rowsWith(*page.piece, page.well, height)
                                                      : notation::rowsOf(page.well, height);
            for (int row = 0; row < height; ++row) {
                lines[row + 1] += fmt::format("{:{}}", '|' + rows[row] + '|', pageWidth);
            }
        }
        for (const std::string& line : lines) {
            text += fmt::format("{}\n", engine::trimmed(line));
        }
        text += '\n';
    }
    return text;
}

} // namespace console
