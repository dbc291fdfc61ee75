#pragma once

#include "bot/moves/field.hpp"

namespace bot {

/// One word for each facing of a piece. With AVX2 all four are in one register, and each can be
/// shifted by a distance of its own.
using Lanes = std::uint64_t __attribute__((vector_size(32)));

/// A vector type cannot be a template's argument without losing its attribute, so arrays hold this.
struct alignas(sizeof(Lanes)) Word {
    Lanes lanes;
};

/// A word holds six rows of ten cells.
inline constexpr int rowsPerWord = 6;
inline constexpr int bitsPerWord = rowsPerWord * rules::standardWidth;
/// This mask has bit 0 of each row of a word, so multiplying a row by it repeats that row six
/// times.
inline constexpr std::uint64_t firstColumn = ((1ULL << bitsPerWord) - 1) / fullRow;

/// A move by a few cells for each facing, with its bit shifts and its masks worked out in advance.
/// A move down is made as a move up by the rest of a word, whose result is taken a word lower.
struct alignas(sizeof(Lanes)) Offsets {
    void set(int facing, rules::Cell by) {
        const int bits = by.y * rules::standardWidth + by.x;
        const std::uint64_t columns = (by.x < 0 ? fullRow >> -by.x : fullRow << by.x) & fullRow;
        within[facing] = bits < 0 ? bitsPerWord + bits : bits;
        across[facing] = bitsPerWord - within[facing];
        (bits < 0 ? keptDown : keptUp)[facing] = columns * firstColumn;
    }

    /// A word's own bits shift by `within`, and those that come from its neighbour by `across`.
    Lanes within{};
    Lanes across{};
    /// Each facing has one of these masks. It leaves out what would wrap around into another row.
    Lanes keptUp{};
    Lanes keptDown{};
};

/// A set of positions for each of the four facings, as bitboards, so that a few instructions move
/// or combine all of them at once. A low stack needs few words, and is that much faster.
template <int Words>
class alignas(sizeof(Lanes)) Plane {
public:
    static constexpr int rows = Words * rowsPerWord;

    Plane() = default;
    ~Plane() = default;

    /// The compiler's own copy moves half a word at a time, and the processor then stalls when it
    /// reads the whole word back.
    Plane(const Plane& other) noexcept { *this = other; }
    Plane& operator=(const Plane& other) noexcept {
        for (int word = 0; word < Words; ++word) {
            (*this)[word] = other[word];
        }
        return *this;
    }

    /// Repeats one word, for each facing its own, all the way up.
    static Plane repeating(const Lanes& word) {
        Plane plane;
        plane.m_words.fill({word});
        return plane;
    }

    static Plane ofColumns(unsigned columns) {
        return repeating(Lanes{} + (columns & fullRow) * firstColumn);
    }

    /// `columnsOf` gives the bits of each row, which all facings get.
    template <typename Rows>
    static Plane ofRows(Rows columnsOf) {
        Plane plane;
        for (int word = 0; word < Words; ++word) {
            std::uint64_t bits = 0;
            for (int y = 0; y < rowsPerWord; ++y) {
                bits |= std::uint64_t{columnsOf(word * rowsPerWord + y)}
                        << (y * rules::standardWidth);
            }
            plane[word] = Lanes{} + bits;
        }
        return plane;
    }

    void add(int facing, rules::Cell cell) {
        const int bit = cell.y % rowsPerWord * rules::standardWidth + cell.x;
        (*this)[cell.y / rowsPerWord][facing] |= std::uint64_t{1} << bit;
    }

    /// Positions that move over any edge are dropped.
    [[nodiscard]] Plane moved(const Offsets& by) const {
        Plane plane;
        Lanes lower = (*this)[0] << by.within;
        for (int word = 0; word < Words; ++word) {
            Lanes upper = (*this)[word] >> by.across;
            if (word + 1 < Words) {
                upper |= (*this)[word + 1] << by.within;
            }
            plane[word] = (lower & by.keptUp) | (upper & by.keptDown);
            lower = upper;
        }
        return plane;
    }

    /// Returns the positions that are one step to the left, to the right or down from these.
    [[nodiscard]] Plane stepped() const {
        constexpr std::uint64_t allCells = fullRow * firstColumn;
        constexpr std::uint64_t butLastColumn = (fullRow >> 1) * firstColumn;
        Plane plane;
        for (int word = 0; word < Words; ++word) {
            const Lanes own = (*this)[word];
            plane[word] = (own >> 1 & butLastColumn) | (own & butLastColumn) << 1 |
                          own >> rules::standardWidth;
            if (word + 1 < Words) {
                plane[word] |= (*this)[word + 1] << lastRow & allCells;
            }
        }
        return plane;
    }

    /// Keeps the positions that have no other right below them.
    [[nodiscard]] Plane lowest() const {
        Plane plane;
        for (int word = 0; word < Words; ++word) {
            plane[word] = (*this)[word] & ~((*this)[word] << rules::standardWidth);
            if (word > 0) {
                plane[word] &= ~((*this)[word - 1] >> lastRow);
            }
        }
        return plane;
    }

    /// Adds every position that lies below one of these.
    [[nodiscard]] Plane withShadow() const {
        Plane plane;
        Lanes above{};
        for (int word = Words - 1; word >= 0; --word) {
            Lanes bits = (*this)[word] | (above & fullRow) << lastRow;
            bits |= bits >> rules::standardWidth;
            bits |= bits >> 2 * rules::standardWidth;
            bits |= bits >> 4 * rules::standardWidth;
            plane[word] = bits;
            above = bits;
        }
        return plane;
    }

    /// Gives each facing's positions to the facing that is so many clockwise quarters on.
    template <int Quarters>
    [[nodiscard]] Plane turned() const {
        constexpr int back = rules::facingCount - Quarters;
        Plane plane;
        for (int word = 0; word < Words; ++word) {
            plane[word] = __builtin_shufflevector((*this)[word], (*this)[word], back % 4,
                                                  (back + 1) % 4, (back + 2) % 4, (back + 3) % 4);
        }
        return plane;
    }

    void operator|=(const Plane& other) {
        for (int word = 0; word < Words; ++word) {
            (*this)[word] |= other[word];
        }
    }
    void operator&=(const Plane& other) {
        for (int word = 0; word < Words; ++word) {
            (*this)[word] &= other[word];
        }
    }
    void operator-=(const Plane& other) {
        for (int word = 0; word < Words; ++word) {
            (*this)[word] &= ~other[word];
        }
    }
    friend Plane operator|(const Plane& one, const Plane& other) {
        Plane plane = one;
        plane |= other;
        return plane;
    }
    friend Plane operator&(const Plane& one, const Plane& other) {
        Plane plane = one;
        plane &= other;
        return plane;
    }
    friend Plane operator-(const Plane& one, const Plane& other) {
        Plane plane = one;
        plane -= other;
        return plane;
    }

    [[nodiscard]] bool any() const {
        Lanes all{};
        for (int word = 0; word < Words; ++word) {
            all |= (*this)[word];
        }
        all |= __builtin_shufflevector(all, all, 2, 3, 0, 1);
        return (all[0] | all[1]) != 0;
    }

    [[nodiscard]] int count() const {
        int total = 0;
        for (int word = 0; word < Words; ++word) {
            for (int facing = 0; facing < rules::facingCount; ++facing) {
                total += std::popcount((*this)[word][facing]);
            }
        }
        return total;
    }

    /// Visits the positions of one facing that are in the lowest `rowCount` rows.
    template <typename Visitor>
    void forEach(int facing, int rowCount, Visitor visit) const {
        for (int word = 0; word < Words && word * rowsPerWord < rowCount; ++word) {
            const int bitCount =
                std::min(rowCount - word * rowsPerWord, rowsPerWord) * rules::standardWidth;
            const std::uint64_t wanted = (std::uint64_t{1} << bitCount) - 1;
            for (std::uint64_t bits = (*this)[word][facing] & wanted; bits != 0; bits &= bits - 1) {
                const int bit = std::countr_zero(bits);
                visit(rules::Cell{bit % rules::standardWidth,
                                  word * rowsPerWord + bit / rules::standardWidth});
            }
        }
    }

private:
    static constexpr int lastRow = bitsPerWord - rules::standardWidth;

    Lanes& operator[](int word) { return m_words[word].lanes; }
    const Lanes& operator[](int word) const { return m_words[word].lanes; }

    /// Only `Plane{}` is empty: most planes are filled at once, and clearing them first is slow.
    std::array<Word, Words> m_words;
};

} // namespace bot
