#pragma once

#include "rules/board/piece.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace importing::jstris {

/// Deals bags with the generator Alea, which works in doubles.
class Dealer {
public:
    explicit Dealer(std::string_view seed);

    rules::PieceKind deal();

private:
    double hash(std::string_view text);
    double draw();

    double m_hashState = 4'022'871'197;
    std::array<double, 3> m_states{};
    double m_carry = 1;
    std::vector<rules::PieceKind> m_bag;
};

} // namespace importing::jstris
