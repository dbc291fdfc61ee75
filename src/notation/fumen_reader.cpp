#include "engine/sys/text.hpp"
#include "notation/fumen.hpp"
#include "notation/fumen_format.hpp"
#include "notation/notation.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <utility>

namespace notation {

using namespace rules;

namespace {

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

/// Replaces each %XX, as links have them.
std::string unescaped(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::optional<char> escaped = escapeAtStartOf(text);
        plain += escaped.value_or(text.front());
        text.remove_prefix(escaped ? escapeLength : 1);
    }
    return plain;
}

/// Comments are escaped as JavaScript does it: %XX and %uXXXX are each one unit of UTF-16.
std::string commentIn(std::string_view text) {
    constexpr std::size_t longEscape = 6;
    std::u16string units;
    while (!text.empty()) {
        std::uint16_t unit = 0;
        const char* const end = text.data() + std::min(longEscape, text.size());
        if (text.starts_with("%u") && text.size() >= longEscape &&
            std::from_chars(text.data() + 2, end, unit, 16).ptr == end) {
            text.remove_prefix(longEscape);
        } else {
            const std::optional<char> escaped = escapeAtStartOf(text);
            unit = static_cast<unsigned char>(escaped.value_or(text.front()));
            text.remove_prefix(escaped ? escapeLength : 1);
        }
        units += unit == '\n' || unit == '\r' || unit == '\t' ? u' ' : static_cast<char16_t>(unit);
    }
    return engine::printable(engine::encoded(std::u16string_view(units)));
}

/// Hands out the numbers of a code.
class FumenDigits {
public:
    explicit FumenDigits(std::string_view text) {
        const std::size_t start = std::min(text.find("115@"), text.find("110@"));
        if (start == std::string_view::npos) {
            throw std::invalid_argument("expected a fumen code, which begins with v115@");
        }
        m_layout = text[start + 2] == '5' ? fumen::version115 : fumen::version110;
        text.remove_prefix(start + 4);
        text = text.substr(0, text.find_first_of("&#"));
        // A link that is copied from a sentence often brings the punctuation after it along.
        text = text.substr(0, text.find_last_not_of(")]>.,;:!\"' \t\r\n") + 1);
        for (const char digit : text) {
            if (fumen::digits.find(digit) != std::string_view::npos) {
                m_digits += digit;
            } else if (std::string_view("? \t\r\n").find(digit) == std::string_view::npos) {
                throw std::invalid_argument(
                    "the fumen code has a character other than a letter, a digit, + and /");
            }
        }
    }

    [[nodiscard]] fumen::Layout layout() const { return m_layout; }
    [[nodiscard]] bool isAtEnd() const { return m_next == m_digits.size(); }

    int number(int digits) {
        if (m_next + digits > m_digits.size()) {
            throw std::invalid_argument("the fumen code is cut short");
        }
        int value = 0;
        for (int digit = 0; digit < digits; ++digit) {
            value |= static_cast<int>(fumen::digits.find(m_digits[m_next])) << (6 * digit);
            ++m_next;
        }
        return value;
    }

    std::string comment() {
        const std::size_t length = number(2);
        std::string text;
        int group = 0;
        while (text.size() < length) {
            if (text.size() % 4 == 0) {
                group = number(5);
            }
            text += static_cast<char>(' ' + group % fumen::commentBase);
            group /= fumen::commentBase;
        }
        return commentIn(text);
    }

private:
    fumen::Layout m_layout = fumen::version115;
    std::string m_digits;
    std::size_t m_next = 0;
};

Piece pieceAt(PieceKind kind, int rotation, Cell anchor) {
    const Facing facing = fumen::facings.at(rotation);
    return {kind, facing, anchor - fumen::anchorOf(kind, facing)};
}

/// Reads page after page. Each begins as what the page before has left.
class PageReader {
public:
    explicit PageReader(std::string_view text) : m_digits(text), m_layout(m_digits.layout()) {
        m_waitingRow.fill(Block::Empty);
    }

    [[nodiscard]] bool isAtEnd() const { return m_digits.isAtEnd(); }
    /// The field and the quiz as they stand after the last page that was read.
    [[nodiscard]] const FumenPage& state() const { return m_state; }

    FumenPage read() {
        if (m_repeats > 0) {
            --m_repeats;
        } else {
            readField();
        }
        const int action = m_digits.number(3);
        const int flags = action / m_layout.actionsPerFlag();
        if ((flags & fumen::hasComment) != 0) {
            readComment(m_digits.comment());
        }
        FumenPage page = m_state;
        if (action % 8 != 0) {
            const auto kind = static_cast<PieceKind>(fumen::blocks[action % 8]);
            page.piece =
                pieceAt(kind, action / 8 % 4, m_layout.cellAt(action / 32 % m_layout.cells()));
        }
        page.locks = (flags & fumen::doesNotLock) == 0;
        if (page.locks) {
            lock(page.piece, flags);
        }
        return page;
    }

private:
    void readField() {
        for (int index = 0; index < m_layout.cells();) {
            const int run = m_digits.number(2);
            const int change = run / m_layout.cells() - fumen::unchanged;
            const int end = index + run % m_layout.cells() + 1;
            if (change == 0 && end - index == m_layout.cells()) {
                m_repeats = m_digits.number(1);
            }
            for (; index < end; ++index) {
                changeCell(index, change);
            }
        }
    }

    void changeCell(int index, int change) {
        const Cell cell = m_layout.cellAt(std::min(index, m_layout.cells() - 1));
        const Block before = cell.y < 0 ? m_waitingRow.at(cell.x) : m_state.well.at(cell);
        const auto number =
            std::ranges::find(fumen::blocks, before) - fumen::blocks.begin() + change;
        if (index >= m_layout.cells() || number < 0 || number >= std::ssize(fumen::blocks)) {
            throw std::invalid_argument("the fumen code's field is damaged");
        }
        if (cell.y < 0) {
            m_waitingRow.at(cell.x) = fumen::blocks[number];
        } else {
            m_state.well.set(cell, fumen::blocks[number]);
        }
    }

    /// "#Q=[S](T)IOJ" has S in the hold and T in play, and words may follow a semicolon. Any other
    /// comment ends a quiz.
    void readComment(std::string_view comment) {
        m_state.isQuiz = comment.starts_with("#Q=");
        const std::size_t quizEnd =
            m_state.isQuiz ? std::min(comment.find(';'), comment.size()) : 0;
        const std::size_t wordsStart = m_state.isQuiz ? std::min(quizEnd + 1, comment.size()) : 0;
        m_state.comment = engine::trimmed(comment.substr(wordsStart));
        m_state.hold.reset();
        m_state.queue.clear();
        char before = 0;
        for (const char letter : comment.substr(0, quizEnd)) {
            const std::optional<PieceKind> kind = pieceKindOf(letter);
            if (kind && before == '[') {
                m_state.hold = kind;
            } else if (kind) {
                m_state.queue.push_back(*kind);
            }
            before = letter;
        }
    }

    /// A piece that is not the one in play was reached by a hold.
    void useFromQuiz(PieceKind kind) {
        std::vector<PieceKind>& queue = m_state.queue;
        if (queue.empty()) {
            m_state.hold.reset();
            return;
        }
        const bool takesSecond = kind != queue.front() && !m_state.hold && queue.size() > 1;
        if (kind != queue.front()) {
            m_state.hold = queue.front();
        }
        queue.erase(queue.begin(), queue.begin() + (takesSecond ? 2 : 1));
    }

    void lock(const std::optional<Piece>& piece, int flags) {
        Well& well = m_state.well;
        well = FumenPage{.well = well, .piece = piece}.wellWithPiece();
        if (piece && Well(standardWidth).fits(*piece)) {
            useFromQuiz(piece->kind);
        }
        well.removeFullRows();
        if ((flags & fumen::raisesGarbage) != 0) {
            well.raise(0);
            for (int x = 0; x < standardWidth; ++x) {
                well.set({x, 0}, std::exchange(m_waitingRow.at(x), Block::Empty));
            }
        }
        if ((flags & fumen::mirrors) != 0) {
            const Well before = well;
            for (int cell = 0; cell < wellRows * standardWidth; ++cell) {
                const int x = cell % standardWidth;
                well.set({x, cell / standardWidth},
                         before.at({standardWidth - 1 - x, cell / standardWidth}));
            }
        }
    }

    FumenDigits m_digits;
    fumen::Layout m_layout;
    FumenPage m_state;
    std::array<Block, standardWidth> m_waitingRow{};
    /// So many more pages have no field of their own.
    int m_repeats = 0;
};

/// Outside a quiz, a page's queue is its own piece and those that later pages lock.
void fillQueues(std::vector<FumenPage>& pages) {
    std::vector<PieceKind> later;
    for (auto page = pages.rbegin(); page != pages.rend(); ++page) {
        // A page that does not lock shows a step of the same piece as the next page.
        if (page->piece && (page->locks || later.empty() || later.front() != page->piece->kind)) {
            later.insert(later.begin(), page->piece->kind);
        }
        if (page->queue.empty() && !page->hold) {
            page->queue = later;
        }
    }
}

} // namespace

Position FumenPage::position() const {
    Position position{well, hold};
    for (const PieceKind kind : queue) {
        position.addToQueue(kind);
    }
    return position;
}

/// Fumen's editor lets a piece overlap the stack, so the rules' own lock cannot be used.
Well FumenPage::wellWithPiece() const {
    Well filled = well;
    if (piece && locks && Well(standardWidth).fits(*piece)) {
        for (const Cell cell : piece->cells()) {
            filled.set(cell, blockOf(piece->kind));
        }
    }
    return filled;
}

std::vector<rules::Piece> Fumen::lockedPieces() const {
    std::vector<rules::Piece> pieces;
    for (const FumenPage& page : pages) {
        if (const std::optional<rules::Piece> piece = page.lockedPiece()) {
            pieces.push_back(*piece);
        }
    }
    return pieces;
}

Fumen fumenIn(std::string_view text) {
    constexpr std::size_t longestFumen = 1 << 20;
    if (text.size() > longestFumen) {
        throw std::invalid_argument("the fumen code is over 1 MiB");
    }
    PageReader reader(unescaped(text));
    Fumen fumen{{reader.read()}};
    try {
        while (!reader.isAtEnd()) {
            if (fumen.pages.size() == mostFumenPages) {
                throw std::invalid_argument("only so many pages are read");
            }
            fumen.pages.push_back(reader.read());
        }
    } catch (const std::invalid_argument& wrong) {
        fumen.damage = "after page " + std::to_string(fumen.pages.size()) + ", " + wrong.what();
    }
    fumen.end = reader.state();
    fillQueues(fumen.pages);
    return fumen;
}

} // namespace notation
