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

void putFumenField(std::string& digits, const Well& well) {
    const auto blockAt = [&well](int index) {
        const Block block = fumen::version115.cellAt(index).y < 0
                                ? Block::Empty
                                : well.at(fumen::version115.cellAt(index));
        return static_cast<int>(std::ranges::find(fumen::blocks, block) - fumen::blocks.begin());
    };
    int start = 0;
    for (int end = 1; end <= fumen::version115.cells(); ++end) {
        if (end == fumen::version115.cells() || blockAt(end) != blockAt(start)) {
            const int length = end - start;
            putFumenNumber(
                digits,
                (blockAt(start) + fumen::unchanged) * fumen::version115.cells() + length - 1, 2);
            start = end;
        }
    }
    if (well.stackHeight() == 0) {
        // An unchanged field is followed by the count of later pages that repeat it.
        putFumenNumber(digits, 0, 1);
    }
}

void putQuiz(std::string& digits, const Position& position) {
    const std::string queue = lettersOf(position.pieces());
    const std::string hold = position.hold ? std::string{letterOf(*position.hold)} : "";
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
    if (position.well.stackHeight() > fumen::version115.rows) {
        throw std::invalid_argument("a fumen code holds only 23 rows");
    }
    if (position.well.width() != standardWidth) {
        throw std::invalid_argument("a fumen code holds only a well of 10 columns");
    }
    const bool isQuiz = position.hold || position.queueLength > 0;
    std::string digits;
    putFumenField(digits, position.well);
    putFumenNumber(digits,
                   fumen::version115.actionsPerFlag() *
                       (fumen::guidelineColours + (isQuiz ? fumen::hasComment : 0)),
                   3);
    if (isQuiz) {
        putQuiz(digits, position);
    }
    // Fumen's own editor breaks a code into lines with question marks, which readers skip.
    for (std::size_t lineEnd = 42; lineEnd < digits.size(); lineEnd += 48) {
        digits.insert(lineEnd, "?");
    }
    return "v115@" + digits;
}

} // namespace notation
