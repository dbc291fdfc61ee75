#include "notation/fumen.hpp"
#include "notation/fumen_format.hpp"
#include "notation/notation.hpp"

#include <algorithm>
#include <stdexcept>

namespace notation {

using namespace rules;

namespace {

void putFumenNumber(std::string& digits, int value, int count) {
    for (int digit = 0; digit < count; ++digit) {
        digits += fumen::digits[value % fumen::digits.size()];
        value >>= 6;
    }
}

template <typename Table, typename Value>
int fumenNumberOf(const Table& table, Value value) {
    return static_cast<int>(std::ranges::find(table, value) - table.begin());
}

void putFumenField(std::string& digits, const Well& well, const Well& before) {
    const auto changeAt = [&](int index) {
        const Cell cell = fumen::version115.cellAt(index);
        return cell.y < 0 ? 0
                          : fumenNumberOf(fumen::blocks, well.at(cell)) -
                                fumenNumberOf(fumen::blocks, before.at(cell));
    };
    constexpr int cells = fumen::version115.cells();
    int start = 0;
    for (int end = 1; end <= cells; ++end) {
        if (end == cells || changeAt(end) != changeAt(start)) {
            putFumenNumber(digits, (changeAt(start) + fumen::unchanged) * cells + end - start - 1,
                           2);
            start = end;
        }
    }
    if (well == before) {
        // An unchanged field is followed by the count of later pages that repeat it.
        putFumenNumber(digits, 0, 1);
    }
}

void putFumenAction(std::string& digits, const std::optional<Piece>& piece, int flags) {
    int action = flags * fumen::version115.actionsPerFlag();
    if (piece) {
        const int cell =
            fumen::version115.indexOf(piece->box + fumen::anchorOf(piece->kind, piece->facing));
        action += fumenNumberOf(fumen::blocks, blockOf(piece->kind)) +
                  8 * (fumenNumberOf(fumen::facings, piece->facing) + 4 * cell);
    }
    putFumenNumber(digits, action, 3);
}

void checkThatFumenHolds(const FumenPage& page) {
    const int top = page.piece ? page.piece->cells().back().y + 1 : 0;
    if (std::max(page.well.stackHeight(), top) > fumen::version115.rows) {
        throw std::invalid_argument("a fumen code holds only 23 rows");
    }
    if (page.well.width() != standardWidth) {
        throw std::invalid_argument("a fumen code holds only a well of 10 columns");
    }
}

void putQuiz(std::string& digits, const FumenPage& page) {
    const std::string queue = lettersOf(page.queue);
    const std::string hold = page.hold ? std::string{letterOf(*page.hold)} : "";
    const std::string inPlay = queue.substr(0, 1);
    // The quiz is "#Q=[hold](piece in play)previews", percent-escaped.
    const std::string quiz =
        "%23Q%3D%5B" + hold + "%5D%28" + inPlay + "%29" + queue.substr(inPlay.size());
    putFumenNumber(digits, static_cast<int>(quiz.size()), 2);
    for (std::size_t start = 0; start < quiz.size(); start += 4) {
        int group = 0;
        for (std::size_t end = std::min(start + 4, quiz.size()); end > start; --end) {
            group = group * fumen::commentBase + quiz[end - 1] - ' ';
        }
        putFumenNumber(digits, group, 5);
    }
}

} // namespace

std::string fumenOf(const Position& position) {
    const FumenPage page{
        position.well, position.hold, {position.pieces().begin(), position.pieces().end()}};
    return fumenOfPages(std::span(&page, 1));
}

std::vector<FumenPage> pagesOf(Well well, std::span<const Piece> pieces) {
    std::vector<FumenPage> pages;
    for (const Piece& piece : pieces) {
        pages.push_back({.well = well, .piece = piece});
        well.lock(piece);
    }
    return pages;
}

std::string fumenOfPages(std::span<const FumenPage> pages) {
    std::string digits;
    Well left(standardWidth);
    for (const FumenPage& page : pages) {
        checkThatFumenHolds(page);
        const bool isFirst = digits.empty();
        const bool isQuiz = page.hold || !page.queue.empty();
        putFumenField(digits, page.well, left);
        putFumenAction(digits, page.piece,
                       (isFirst ? fumen::guidelineColours : 0) + (isQuiz ? fumen::hasComment : 0));
        if (isQuiz) {
            putQuiz(digits, page);
        }
        left = page.well;
        if (page.piece) {
            left.lock(*page.piece);
        }
        left.removeFullRows();
    }
    // Fumen's own editor breaks a code into lines with question marks, which readers skip.
    for (std::size_t lineEnd = 42; lineEnd < digits.size(); lineEnd += 48) {
        digits.insert(lineEnd, "?");
    }
    return "v115@" + digits;
}

} // namespace notation
