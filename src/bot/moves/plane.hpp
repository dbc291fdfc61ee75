#pragma once

#include "bot/moves/field.hpp"

namespace bot {

/// A band is two words, each with six rows of ten cells. Every 64-bit processor has vector
/// registers of this size.
using Band = std::uint64_t __attribute__((vector_size(16)));

inline constexpr int rowsPerWord = 6;
inline constexpr int rowsPerBand = 2 * rowsPerWord;
inline constexpr int bitsPerWord = rowsPerWord * rules::standardWidth;
/// This mask has bit 0 of each row of a word, so multiplying a row by it repeats that row six
/// times.
inline constexpr std::uint64_t firstColumn = ((1ULL << bitsPerWord) - 1) / fullRow;

/// A move by a few cells, with its bit shifts and its mask worked out in advance.
struct Offset {
    constexpr Offset(rules::Cell by = {}) // NOLINT(google-explicit-constructor)
        : Offset(by.y * rules::standardWidth + by.x,
                 (by.x < 0 ? fullRow >> -by.x : fullRow << by.x) & fullRow) {}

    constexpr Offset(int bits, std::uint64_t columns)
        : upward(bits >= 0), within(upward ? bits : -bits),
          across(bitsPerWord - within), kept{columns * firstColumn, columns * firstColumn} {}

    bool upward;
    /// A word's own bits shift by `within`, and those that come from its neighbour by `across`.
    std::uint64_t within;
    std::uint64_t across;
    /// This mask leaves out the columns that would wrap around into another row.
    Band kept;
};

/// A set of cells as a bitboard, so that a few instructions move or combine all of them at once. A
/// low stack needs few bands, and is that much faster.
template <int Bands>
class Plane {
public:
    static constexpr int rows = Bands * rowsPerBand;

    /// Makes a plane with the same columns in every row.
    static Plane ofColumns(unsigned columns) {
        return generated([columns](int) { return Band{} + (columns & fullRow) * firstColumn; });
    }

    /// `columnsOf` gives the bits of each row.
    template <typename Rows>
    static Plane ofRows(Rows columnsOf) {
        const auto word = [&columnsOf](int first) {
            std::uint64_t bits = 0;
            for (int y = 0; y < rowsPerWord; ++y) {
                bits |= std::uint64_t{columnsOf(first + y)} << (y * rules::standardWidth);
            }
            return bits;
        };
        return generated([&word](int band) {
            return Band{word(band * rowsPerBand), word(band * rowsPerBand + rowsPerWord)};
        });
    }

    /// Cells that move over any edge are dropped.
    [[nodiscard, gnu::always_inline]] Plane moved(const Offset& by) const {
        Plane plane;
        for (int band = 0; band < Bands; ++band) {
            const Band own = m_bands[band];
            if (by.upward) {
                const Band below{band > 0 ? m_bands[band - 1][1] : 0, own[0]};
                plane.m_bands[band] = (own << by.within | below >> by.across) & by.kept;
            } else {
                const Band above{own[1], band + 1 < Bands ? m_bands[band + 1][0] : 0};
                plane.m_bands[band] = (own >> by.within | above << by.across) & by.kept;
            }
        }
        return plane;
    }

    /// Adds every cell that lies below one of the plane's cells.
    [[nodiscard]] Plane withShadow() const {
        Plane plane;
        std::uint64_t above = 0;
        for (int band = Bands - 1; band >= 0; --band) {
            Band bits = m_bands[band];
            bits |= bits >> rules::standardWidth;
            bits |= bits >> 2 * rules::standardWidth;
            bits |= bits >> 4 * rules::standardWidth;
            const std::uint64_t aboveLower = (above | bits[1]) & fullRow;
            plane.m_bands[band] = bits | Band{aboveLower * firstColumn, above * firstColumn};
            above = (aboveLower | bits[0]) & fullRow;
        }
        return plane;
    }

    Plane operator|(const Plane& other) const {
        return generated([&](int band) { return m_bands[band] | other.m_bands[band]; });
    }

    Plane operator&(const Plane& other) const {
        return generated([&](int band) { return m_bands[band] & other.m_bands[band]; });
    }

    Plane operator-(const Plane& other) const {
        return generated([&](int band) { return m_bands[band] & ~other.m_bands[band]; });
    }

    void operator|=(const Plane& other) { *this = *this | other; }

    [[nodiscard]] bool any() const {
        Band all{};
        for (const Band band : m_bands) {
            all |= band;
        }
        return (all[0] | all[1]) != 0;
    }

    /// The bits are added up in parallel, since not every x86-64 has a popcount instruction.
    [[nodiscard]] int count() const {
        Band bytes{};
        for (Band band : m_bands) {
            band -= band >> 1 & 0x5555'5555'5555'5555;
            band = (band & 0x3333'3333'3333'3333) + (band >> 2 & 0x3333'3333'3333'3333);
            bytes += (band + (band >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
        }
        return static_cast<int>((bytes[0] + bytes[1]) * 0x0101'0101'0101'0101 >> 56);
    }

    template <typename Visitor>
    void forEach(Visitor visit) const {
        for (int word = 0; word < 2 * Bands; ++word) {
            for (std::uint64_t bits = m_bands[word / 2][word % 2]; bits != 0; bits &= bits - 1) {
                const int bit = std::countr_zero(bits);
                visit(rules::Cell{bit % rules::standardWidth,
                                  word * rowsPerWord + bit / rules::standardWidth});
            }
        }
    }

private:
    template <typename Maker>
    static Plane generated(Maker make) {
        Plane plane;
        for (int band = 0; band < Bands; ++band) {
            plane.m_bands[band] = make(band);
        }
        return plane;
    }

    /// Only `Plane{}` is empty: most planes are filled at once, and clearing them first is slow.
    std::array<Band, Bands> m_bands;
};

} // namespace bot
