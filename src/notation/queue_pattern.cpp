#include "notation/queue_pattern.hpp"

#include "notation/notation.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace notation {
namespace {

/// Takes the words of a pattern from its front.
class PatternText {
public:
    explicit PatternText(std::string_view text) : m_text(text) { skip(0); }

    [[nodiscard]] bool isAtEnd() const { return m_next == m_text.size(); }

    /// Takes the next character if it is one of these.
    bool takes(std::string_view characters) {
        const bool matches =
            !isAtEnd() && characters.find(m_text[m_next]) != std::string_view::npos;
        skip(matches ? 1 : 0);
        return matches;
    }

    std::vector<rules::PieceKind> choices() {
        std::vector<rules::PieceKind> all(rules::allPieceKinds.begin(), rules::allPieceKinds.end());
        if (takes("*")) {
            return all;
        }
        if (!takes("[")) {
            return {piece("a piece letter (I, O, T, J, L, S or Z), * or [")};
        }
        const bool excludes = takes("^");
        std::vector<rules::PieceKind> listed{piece("a piece letter")};
        while (!takes("]")) {
            const rules::PieceKind kind = piece("a piece letter or ]");
            if (std::ranges::count(listed, kind) > 0) {
                throw std::invalid_argument(std::string("the queue pattern lists ") +
                                            letterOf(kind) + " twice in one pair of brackets");
            }
            listed.push_back(kind);
        }
        std::erase_if(
            all, [&listed](rules::PieceKind kind) { return std::ranges::count(listed, kind) > 0; });
        return excludes ? all : listed;
    }

    std::size_t numberUpTo(std::size_t most) {
        std::size_t number = 0;
        const char* const start = m_text.data() + m_next;
        const char* const end = std::from_chars(start, m_text.data() + m_text.size(), number).ptr;
        if (number < 1 || number > most) {
            fail("a number from 1 to " + std::to_string(most) + ", since the pieces must differ");
        }
        skip(end - start);
        return number;
    }

private:
    rules::PieceKind piece(const std::string& expected) {
        const std::optional<rules::PieceKind> kind =
            isAtEnd() ? std::nullopt : pieceKindOf(m_text[m_next]);
        if (!kind) {
            fail(expected);
        }
        skip(1);
        return *kind;
    }

    [[noreturn]] void fail(const std::string& expected) const {
        const std::string place = isAtEnd() ? "the end" : "character " + std::to_string(m_next + 1);
        throw std::invalid_argument("at " + place + " of the queue pattern, expected " + expected);
    }

    /// Spaces mean nothing, so any that follow are skipped too.
    void skip(std::size_t count) {
        m_next = std::min(m_text.find_first_not_of(" \t\r\n", m_next + count), m_text.size());
    }

    std::string_view m_text;
    std::size_t m_next = 0;
};

} // namespace

QueuePattern::QueuePattern(std::string_view text) {
    PatternText words(text);
    do {
        Part part{words.choices()};
        if (part.choices.empty()) {
            throw std::invalid_argument(
                "the queue pattern has brackets that leave out every piece");
        }
        if (words.takes("pP")) {
            part.taken = words.numberUpTo(part.choices.size());
        } else if (words.takes("!")) {
            part.taken = part.choices.size();
        }
        add(part);
    } while (words.takes(",") || !words.isAtEnd());
}

void QueuePattern::add(const Part& part) {
    m_parts.push_back(part);
    m_length += part.taken;
    for (std::size_t taken = 0; taken < part.taken; ++taken) {
        m_count *= static_cast<std::int64_t>(part.choices.size() - taken);
    }
    if (m_count > mostQueues) {
        throw std::invalid_argument("the queue pattern stands for over ten million queues");
    }
    if (m_length > mostPieces) {
        throw std::invalid_argument("the queue pattern has over 100 pieces");
    }
}

// The index is a number whose digits each say which of the remaining choices is taken.
std::vector<rules::PieceKind> QueuePattern::queueAt(std::int64_t index) const {
    std::vector<rules::PieceKind> queue;
    queue.reserve(m_length);
    for (const Part& part : m_parts) {
        std::vector<rules::PieceKind> left = part.choices;
        for (std::size_t taken = 0; taken < part.taken; ++taken) {
            const auto choice = left.begin() + index % std::ssize(left);
            index /= std::ssize(left);
            queue.push_back(*choice);
            left.erase(choice);
        }
    }
    return queue;
}

} // namespace notation
