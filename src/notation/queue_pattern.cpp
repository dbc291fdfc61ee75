#include "notation/queue_pattern.hpp"

#include "engine/sys/text.hpp"
#include "notation/notation.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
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

/// Returns each pattern of the text, without its comment and quotation marks.
std::vector<std::string> patternsIn(std::string_view text) {
    std::string plain =
        engine::withUnixLineEnds(engine::withPlainSpaces(engine::withoutByteOrderMark(text)));
    std::erase_if(plain, [](char letter) { return letter == '\'' || letter == '"'; });

    std::vector<std::string> patterns;
    for (std::string_view line : engine::split(plain, '\n')) {
        line = engine::trimmed(line);
        if (line.starts_with("#Q=")) {
            // The held piece comes first, since it may be played first.
            std::string letters(line.substr(3, line.find(';') - 3));
            std::erase_if(letters, [](char sign) { return std::strchr("[]()", sign) != nullptr; });
            patterns.push_back(letters);
            continue;
        }
        for (const std::string_view part : engine::split(line.substr(0, line.find('#')), ';')) {
            if (!engine::trimmed(part).empty()) {
                patterns.emplace_back(part);
            }
        }
    }
    return patterns;
}

} // namespace

QueuePattern::QueuePattern(std::string_view text) {
    std::int64_t total = 0;
    for (const std::string& pattern : patternsIn(text)) {
        const Sequence& added = m_sequences.emplace_back(pattern);
        if (added.length != m_sequences.front().length) {
            throw std::invalid_argument("the queue patterns are not all of one length");
        }
        total += added.count;
        if (m_sequences.size() > 1 && total > mostQueuesOfSeveral) {
            throw std::invalid_argument(
                "several queue patterns may stand for a million queues in all");
        }
    }
    if (m_sequences.empty()) {
        throw std::invalid_argument("the queue pattern is empty; expected one such as I,*p4");
    }
    if (m_sequences.size() > 1) {
        listQueues();
    }
}

std::int64_t QueuePattern::count() const {
    return m_queues.empty() ? m_sequences.front().count : std::ssize(m_queues);
}

std::vector<rules::PieceKind> QueuePattern::queueAt(std::int64_t index) const {
    return m_queues.empty() ? m_sequences.front().queueAt(index) : m_queues.at(index);
}

void QueuePattern::listQueues() {
    for (const Sequence& sequence : m_sequences) {
        for (std::int64_t index = 0; index < sequence.count; ++index) {
            m_queues.push_back(sequence.queueAt(index));
        }
    }
    std::ranges::sort(m_queues);
    m_queues.erase(std::unique(m_queues.begin(), m_queues.end()), m_queues.end());
}

QueuePattern::Sequence::Sequence(std::string_view text) {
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

void QueuePattern::Sequence::add(const Part& part) {
    parts.push_back(part);
    length += part.taken;
    for (std::size_t taken = 0; taken < part.taken; ++taken) {
        count *= static_cast<std::int64_t>(part.choices.size() - taken);
    }
    if (count > mostQueues) {
        throw std::invalid_argument("the queue pattern stands for over ten million queues");
    }
    if (length > mostPieces) {
        throw std::invalid_argument("the queue pattern has over 100 pieces");
    }
}

// The index is a number whose digits each say which of the remaining choices is taken.
std::vector<rules::PieceKind> QueuePattern::Sequence::queueAt(std::int64_t index) const {
    std::vector<rules::PieceKind> queue;
    queue.reserve(length);
    for (const Part& part : parts) {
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
