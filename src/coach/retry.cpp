#include "coach/retry.hpp"

#include "engine/sys/language.hpp"

#include <fmt/format.h>

namespace coach {
namespace {

using engine::tr;

constexpr int piecesCompared = 10;

/// A covered cell takes about two rows of digging.
int burdenOf(const Standing& standing) {
    constexpr int ofLosing = 1000;
    return standing.lost ? ofLosing : standing.height + 2 * standing.covered;
}

std::string summaryOf(const Standing& standing) {
    return standing.lost
               ? tr("topped out")
               : tr("{} high, {} covered", engine::counted(standing.height, "{} row", "{} rows"),
                    standing.covered);
}

} // namespace

Retry::Retry(const Review& review, const TurningPoint& point)
    : m_start(review.replay()), m_comparedAt(std::min(point.piece() + piecesCompared,
                                                      static_cast<int>(review.turns().size()))),
      m_original(review.turns()[m_comparedAt - 1].standing),
      m_piecesLeft(m_comparedAt - point.piece()) {
    m_start.skip(review.turns()[point.piece()].steps);
    if (review.header().spec.isReported) {
        m_comparedAt = m_piecesLeft; // The second try is a new game, which counts from 0.
    }
}

void Retry::follow(const rules::Game& game) {
    m_piecesLeft = m_comparedAt - game.piecesLocked();
    if (m_piecesLeft > 0 && !game.isOver()) {
        m_retried.reset();
    } else if (!m_retried) {
        m_retried = Standing::of(game);
    }
}

std::optional<Retry::Verdict> Retry::verdict() const {
    if (!m_retried) {
        return std::nullopt;
    }
    if (burdenOf(*m_retried) == burdenOf(m_original)) {
        return Verdict::Same;
    }
    return burdenOf(*m_retried) < burdenOf(m_original) ? Verdict::Better : Verdict::Worse;
}

std::pair<std::string, std::string> Retry::words() const {
    if (!m_retried) {
        return {tr("Second try"), engine::counted(m_piecesLeft, "{} piece until it is compared.",
                                                  "{} pieces until it is compared.")};
    }
    const std::array headings{tr("Better!"), tr("Much the same"), tr("Not better")};
    return {headings.at(static_cast<int>(verdict().value())),
            tr("Now: {}. Before: {}.", summaryOf(*m_retried), summaryOf(m_original))};
}

} // namespace coach
