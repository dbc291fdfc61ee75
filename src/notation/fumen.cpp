#include "notation/fumen.hpp"

#include "notation/notation.hpp"

#include <charconv>
#include <stdexcept>

namespace notation {

using namespace rules;

namespace {

constexpr std::string_view fumenDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t longestFumen = 1 << 20;
constexpr int fumenRows = 23;
/// With the row of waiting garbage below the floor, which we do not use.
constexpr int fumenCells = (fumenRows + 1) * maxWidth;
/// By fumen's number for each.
constexpr std::array fumenBlocks{Block::Empty, Block::I, Block::L, Block::O,      Block::Z,
                                 Block::T,     Block::J, Block::S, Block::Garbage};
/// A run holds a cell's difference from the page before, plus this.
constexpr int unchanged = 8;
/// An action is a piece, a facing, a cell and then flags.
constexpr int actionsPerFlag = 8 * 4 * fumenCells;
constexpr int guidelineColours = 4;
constexpr int hasComment = 8;
constexpr int commentBase = 96;

Cell cellOfFumen(int index) {
    return {index % maxWidth, fumenRows - 1 - index / maxWidth};
}

/// Replaces each %XX, as links and comments have them.
std::string unescaped(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(1)) {
        unsigned char byte = 0;
        const bool isEscape = text.size() > 2 && text.front() == '%' &&
                              std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr == &text[2] + 1;
        plain += isEscape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(isEscape ? 2 : 0);
    }
    return plain;
}

class FumenReader {
public:
    explicit FumenReader(std::string_view text) {
        const std::size_t start = text.find("115@");
        if (start == std::string_view::npos) {
            throw std::invalid_argument(text.find("110@") == std::string_view::npos
                                            ? "expected a fumen code, which begins with v115@"
                                            : "expected a fumen of version 115, not 110");
        }
        text.remove_prefix(start + 4);
        for (const char digit : text.substr(0, text.find_first_of("&#"))) {
            if (fumenDigits.find(digit) != std::string_view::npos) {
                m_digits += digit;
            } else if (std::string_view("? \t\r\n").find(digit) == std::string_view::npos) {
                throw std::invalid_argument(
                    "the fumen code has a character other than a letter, a digit, + and /");
            }
        }
    }

    int number(int digits) {
        if (m_next + digits > m_digits.size()) {
            throw std::invalid_argument("the fumen code is cut short");
        }
        int value = 0;
        for (int digit = 0; digit < digits; ++digit) {
            value |= static_cast<int>(fumenDigits.find(m_digits[m_next++])) << (6 * digit);
        }
        return value;
    }

    Well field() {
        Well well(maxWidth);
        for (int cell = 0; cell < fumenCells;) {
            const int run = number(2);
            const int block = run / fumenCells - unchanged;
            const int length = run % fumenCells + 1;
            if (block < 0 || block >= std::ssize(fumenBlocks) || cell + length > fumenCells) {
                throw std::invalid_argument("the fumen code's field is damaged");
            }
            if (block == 0 && length == fumenCells) {
                number(1); // How many of the following pages are the same.
            }
            for (const int end = cell + length; cell < end; ++cell) {
                if (cellOfFumen(cell).y >= 0) {
                    well.set(cellOfFumen(cell), fumenBlocks[block]);
                }
            }
        }
        return well;
    }

    std::string comment() {
        const std::size_t length = number(2);
        std::string text;
        for (int group = 0; text.size() < length; group /= commentBase) {
            group = text.size() % 4 == 0 ? number(5) : group;
            text += static_cast<char>(' ' + group % commentBase);
        }
        return unescaped(text);
    }

private:
    std::string m_digits;
    std::size_t m_next = 0;
};

/// "#Q=[S](T)IOJ" has S in the hold and T in play.
void readQuiz(std::string_view quiz, Position& position) {
    char before = 0;
    for (const char letter : quiz.substr(0, quiz.find(';'))) {
        const std::optional<PieceKind> kind = pieceKindOf(letter);
        if (kind && before == '[') {
            position.hold = kind;
        } else if (kind) {
            position.addToQueue(*kind);
        }
        before = letter;
    }
}

void putFumenNumber(std::string& digits, int value, int count) {
    for (; count > 0; --count, value >>= 6) {
        digits += fumenDigits[value % fumenDigits.size()];
    }
}

void putFumenField(std::string& digits, const Well& well) {
    const auto blockAt = [&well](int index) {
        const Block block = cellOfFumen(index).y < 0 ? Block::Empty : well.at(cellOfFumen(index));
        return static_cast<int>(std::ranges::find(fumenBlocks, block) - fumenBlocks.begin());
    };
    for (int start = 0, end = 1; start < fumenCells; ++end) {
        if (end == fumenCells || blockAt(end) != blockAt(start)) {
            putFumenNumber(digits, (blockAt(start) + unchanged) * fumenCells + end - start - 1, 2);
            start = end;
        }
    }
    putFumenNumber(digits, 0, well.stackHeight() == 0 ? 1 : 0);
}

void putQuiz(std::string& digits, const Position& position) {
    const std::string queue = lettersOf(position.pieces());
    const std::string quiz =
        "%23Q%3D%5B" + (position.hold ? std::string{letterOf(*position.hold)} : "") + "%5D%28" +
        queue.substr(0, 1) + "%29" + queue.substr(queue.empty() ? 0 : 1);
    putFumenNumber(digits, static_cast<int>(quiz.size()), 2);
    for (std::size_t start = 0; start < quiz.size(); start += 4) {
        int group = 0;
        for (std::size_t end = std::min(start + 4, quiz.size()); end > start; --end) {
            group = group * commentBase + quiz[end - 1] - ' ';
        }
        putFumenNumber(digits, group, 5);
    }
}

} // namespace

Position positionInFumen(std::string_view text) {
    if (text.size() > longestFumen) {
        throw std::invalid_argument("the fumen code is over 1 MiB");
    }
    FumenReader reader(unescaped(text));
    Position position{reader.field()};
    const int action = reader.number(3);
    const std::string comment = (action / actionsPerFlag & hasComment) != 0 ? reader.comment() : "";
    if (comment.starts_with("#Q=")) {
        readQuiz(comment, position);
    } else if (action % 8 != 0) {
        position.addToQueue(static_cast<PieceKind>(fumenBlocks[action % 8]));
    }
    return position;
}

std::string fumenOf(const Position& position) {
    if (position.well.stackHeight() > fumenRows) {
        throw std::invalid_argument("a fumen code holds only 23 rows");
    }
    const bool isQuiz = position.hold || position.queueLength > 0;
    std::string digits;
    putFumenField(digits, position.well);
    putFumenNumber(digits, actionsPerFlag * (guidelineColours + (isQuiz ? hasComment : 0)), 3);
    if (isQuiz) {
        putQuiz(digits, position);
    }
    for (std::size_t lineEnd = 42; lineEnd < digits.size(); lineEnd += 48) {
        digits.insert(lineEnd, "?");
    }
    return "v115@" + digits;
}

} // namespace notation
