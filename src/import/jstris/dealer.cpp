#include "import/jstris/dealer.hpp"

#include <cmath>

namespace importing::jstris {
namespace {

constexpr double twoTo32 = 4'294'967'296;

double wholePartOf(double number) {
    return std::fmod(std::floor(number), twoTo32);
}

} // namespace

Dealer::Dealer(std::string_view seed) {
    for (double& state : m_states) {
        state = hash(" ");
    }
    for (double& state : m_states) {
        state -= hash(seed);
        if (state < 0) {
            state += 1;
        }
    }
}

rules::PieceKind Dealer::deal() {
    using enum rules::PieceKind;
    if (m_bag.empty()) {
        m_bag = {I, O, T, L, J, S, Z};
    }
    const auto place = m_bag.begin() + static_cast<int>(draw() * static_cast<double>(m_bag.size()));
    const rules::PieceKind kind = *place;
    m_bag.erase(place);
    return kind;
}

double Dealer::hash(std::string_view text) {
    for (const char letter : text) {
        m_hashState += static_cast<unsigned char>(letter);
        double product = 0.025'196'032'824'169'38 * m_hashState;
        m_hashState = wholePartOf(product);
        product = (product - m_hashState) * m_hashState;
        m_hashState = wholePartOf(product);
        m_hashState += (product - m_hashState) * twoTo32;
    }
    return wholePartOf(m_hashState) / twoTo32;
}

double Dealer::draw() {
    const double sum = 2'091'639 * m_states[0] + m_carry / twoTo32;
    m_carry = std::floor(sum);
    m_states = {m_states[1], m_states[2], sum - m_carry};
    return m_states[2];
}

} // namespace importing::jstris
