#pragma once

#include "bot/solver/gaps.hpp"

#include <vector>

namespace bot {

/// Remembers something about fields, each with some pieces. It is a hash table in which a new entry
/// replaces any that is in its place, so it may forget, but it never answers wrongly. It starts
/// small, so that an easy question is answered at once, and grows with use up to a limit.
template <typename Value>
class Memo {
public:
    explicit Memo(std::size_t mostEntries) : m_mostEntries(mostEntries) {}

    /// `pieces` may not be 0. The result is null if nothing is known.
    [[nodiscard]] const Value* find(Gaps gaps, std::uint64_t pieces) const {
        const Entry& entry = m_entries[placeOf(gaps, pieces)];
        return entry.gaps == gaps && entry.pieces == pieces ? &entry.value : nullptr;
    }

    /// A large memo is not in the cache, so a caller does well to ask for several entries at once.
    void prefetch(Gaps gaps, std::uint64_t pieces) const {
        __builtin_prefetch(&m_entries[placeOf(gaps, pieces)]);
    }

    void store(Gaps gaps, std::uint64_t pieces, const Value& value) {
        ++m_stored;
        if (m_stored > m_entries.size() && m_entries.size() < m_mostEntries) {
            grow();
        }
        m_entries[placeOf(gaps, pieces)] = {gaps, pieces, value};
    }

    void clear() { std::ranges::fill(m_entries, Entry{}); }

private:
    struct Entry {
        Gaps gaps = 0;
        std::uint64_t pieces = 0;
        Value value{};
    };

    [[nodiscard]] std::size_t placeOf(Gaps gaps, std::uint64_t pieces) const {
        constexpr std::uint64_t scatter = 0x9e37'79b9'7f4a'7c15;
        std::uint64_t hash = static_cast<std::uint64_t>(gaps) * scatter;
        hash = (std::rotl(hash, 32) ^ static_cast<std::uint64_t>(gaps >> 64) ^ pieces) * scatter;
        return (hash >> 32) & (m_entries.size() - 1);
    }

    void grow() {
        std::vector<Entry> old(2 * m_entries.size());
        old.swap(m_entries);
        for (const Entry& entry : old) {
            if (entry.pieces != 0) {
                m_entries[placeOf(entry.gaps, entry.pieces)] = entry;
            }
        }
    }

    std::vector<Entry> m_entries = std::vector<Entry>(256);
    std::size_t m_mostEntries;
    std::size_t m_stored = 0;
};

} // namespace bot
