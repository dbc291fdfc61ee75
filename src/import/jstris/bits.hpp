#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace importing::jstris {

/// The bits of a text in which each character stands for six, the highest first. Both base64 and
/// the alphabet of lz-string are such texts. Everything here throws Error.
class Bits {
public:
    explicit Bits(std::string_view text);

    [[nodiscard]] std::size_t left() const { return 6 * m_sextets.size() - m_taken; }
    std::uint32_t takeHighestFirst(int count);
    std::uint32_t takeLowestFirst(int count);

private:
    std::vector<std::uint8_t> m_sextets;
    std::size_t m_taken = 0;
};

/// A code may not grow beyond this.
inline constexpr std::size_t longestExpansion = std::size_t{4} << 20;

/// Undoes lz-string's compression for URIs. A replay is all ASCII, so any other character becomes a
/// question mark. Throws Error.
std::string expanded(std::string_view code);

} // namespace importing::jstris
