#include "engine/sys/text.hpp"
#include "notation/fumen.hpp"
#include "notation/fumen_format.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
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

/// The quiz is "#Q=[hold](piece in play)previews", and any words follow a semicolon.
std::string fullCommentOf(const FumenPage& page) {
    if (!page.hold && page.queue.empty()) {
        return page.comment;
    }
    const std::string queue = lettersOf(page.queue);
    const std::string hold = page.hold ? std::string{letterOf(*page.hold)} : "";
    const std::string inPlay = queue.substr(0, 1);
    const std::string words = page.comment.empty() ? "" : ';' + page.comment;
    return "#Q=[" + hold + "](" + inPlay + ")" + queue.substr(inPlay.size()) + words;
}

/// Escapes one character as JavaScript does, in units of UTF-16.
std::string escapedInComment(char32_t character) {
    if (character > 0xFFFF) {
        const char32_t rest = character - 0x10000;
        return escapedInComment(0xD800 + (rest >> 10)) + escapedInComment(0xDC00 + rest % 0x400);
    }
    const auto number = static_cast<unsigned>(character);
    if (number < 0x80 && std::isalnum(static_cast<int>(number)) != 0) {
        return {static_cast<char>(number)};
    }
    return number < 0x100 ? fmt::format("%{:02X}", number) : fmt::format("%u{:04X}", number);
}

void putFumenComment(std::string& digits, std::string_view comment) {
    constexpr std::size_t longest = 4095;
    std::string text;
    for (const char32_t character : engine::decoded(comment)) {
        text += escapedInComment(character);
    }
    if (text.size() > longest) {
        throw std::invalid_argument("a comment is too long for a fumen code");
    }
    putFumenNumber(digits, static_cast<int>(text.size()), 2);
    for (std::size_t start = 0; start < text.size(); start += 4) {
        int group = 0;
        for (std::size_t end = std::min(start + 4, text.size()); end > start; --end) {
            group = group * fumen::commentBase + text[end - 1] - ' ';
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
    std::string lastComment;
    for (const FumenPage& page : pages) {
        checkThatFumenHolds(page);
        const bool isFirst = digits.empty();
        const std::string comment = fullCommentOf(page);
        // A comment stays until the next, but a quiz moves on by itself.
        const bool hasComment = page.hold || !page.queue.empty() || comment != lastComment;
        lastComment = comment;
        putFumenField(digits, page.well, left);
        putFumenAction(digits, page.piece,
                       (isFirst ? fumen::guidelineColours : 0) +
                           (hasComment ? fumen::hasComment : 0));
        if (hasComment) {
            putFumenComment(digits, comment);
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
