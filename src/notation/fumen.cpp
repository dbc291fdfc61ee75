#include "notation/fumen.hpp"

#include "notation/notation.hpp"

#include <charconv>
#include <stdexcept>

// A fumen code is "v115@" and then numbers in base 64, each with its lowest digit first. A page has
// three parts:
//
// - The field is run-length coded from the top left. Each run takes two digits, which hold its
//   length and how its blocks differ from the page before. The first page differs from an empty
//   field, so there the difference is the block itself.
// - The action takes three digits, which hold a piece, its facing, its cell and some flags.
// - The comment follows if a flag says so. It is percent-escaped, and has two digits of length and
//   then five digits for every four characters.
//
// The format has no place for a hold or a queue, so players put those in a "quiz" comment.
namespace notation {

using namespace rules;

namespace {

constexpr std::string_view fumenDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t longestFumen = 1 << 20;
constexpr int fumenRows = 23;
/// The count includes a row of waiting garbage below the floor, which Ninewell does not use.
constexpr int fumenCells = (fumenRows + 1) * maxWidth;
/// The index of each block here is fumen's number for it.
constexpr std::array fumenBlocks{Block::Empty, Block::I, Block::L, Block::O,      Block::Z,
                                 Block::T,     Block::J, Block::S, Block::Garbage};
/// A run holds a cell's difference from the page before, plus this.
constexpr int unchanged = 8;
/// An action packs one of 8 pieces, 4 facings and a cell, so its flags are multiples of this.
constexpr int actionsPerFlag = 8 * 4 * fumenCells;
constexpr int guidelineColours = 4;
constexpr int hasComment = 8;
/// A comment's characters are digits in this base, counted from the space.
constexpr int commentBase = 96;

Cell cellOfFumen(int index) {
    return {index % maxWidth, fumenRows - 1 - index / maxWidth};
}

constexpr std::size_t escapeLength = 3;

/// Decodes the %XX that the text begins with, if it begins with one.
std::optional<char> escapeAtStartOf(std::string_view text) {
    if (text.size() < escapeLength || text.front() != '%') {
        return std::nullopt;
    }
    unsigned char byte = 0;
    const char* const end = text.data() + escapeLength;
    const std::from_chars_result result = std::from_chars(text.data() + 1, end, byte, 16);
    return result.ptr == end ? std::optional(static_cast<char>(byte)) : std::nullopt;
}

/// Replaces each %XX, as links and comments have them.
std::string unescaped(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::optional<char> escaped = escapeAtStartOf(text);
        plain += escaped.value_or(text.front());
        text.remove_prefix(escaped ? escapeLength : 1);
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
            value |= static_cast<int>(fumenDigits.find(m_digits[m_next])) << (6 * digit);
            ++m_next;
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
                number(1); // This skips the count of later pages with the same field.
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
        int group = 0;
        while (text.size() < length) {
            if (text.size() % 4 == 0) {
                group = number(5);
            }
            text += static_cast<char>(' ' + group % commentBase);
            group /= commentBase;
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
    for (int digit = 0; digit < count; ++digit) {
        digits += fumenDigits[value % fumenDigits.size()];
        value >>= 6;
    }
}

void putFumenField(std::string& digits, const Well& well) {
    const auto blockAt = [&well](int index) {
        const Block block = cellOfFumen(index).y < 0 ? Block::Empty : well.at(cellOfFumen(index));
        return static_cast<int>(std::ranges::find(fumenBlocks, block) - fumenBlocks.begin());
    };
    int start = 0;
    for (int end = 1; end <= fumenCells; ++end) {
        if (end == fumenCells || blockAt(end) != blockAt(start)) {
            const int length = end - start;
            putFumenNumber(digits, (blockAt(start) + unchanged) * fumenCells + length - 1, 2);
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
    const int flags = action / actionsPerFlag;
    const int piece = action % 8;
    const std::string comment = (flags & hasComment) != 0 ? reader.comment() : "";
    if (comment.starts_with("#Q=")) {
        readQuiz(comment, position);
    } else if (piece != 0) {
        position.addToQueue(static_cast<PieceKind>(fumenBlocks[piece]));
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
    // Fumen's own editor breaks a code into lines with question marks, which readers skip.
    for (std::size_t lineEnd = 42; lineEnd < digits.size(); lineEnd += 48) {
        digits.insert(lineEnd, "?");
    }
    return "v115@" + digits;
}

} // namespace notation
