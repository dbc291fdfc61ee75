#include "learn/exercise/goal.hpp"

#include "engine/sys/text.hpp"
#include "profile/option_text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace learn {
namespace {

/// These are in the order of Demand::Kind.
constexpr std::array<std::string_view, Demand::kindCount> demandNames{
    "lines",         "quad",  "t-spin-mini",  "t-spin-single", "t-spin-double", "t-spin-triple",
    "perfect-clear", "combo", "back-to-back", "attack",        "dig",           "holes",
    "height",        "burns", "finesse",      "outline",       "sound"};

Demand demandIn(std::string_view text) {
    constexpr int mostAmount = 999;
    const std::size_t digits = std::min(text.find_first_of("0123456789"), text.size());
    std::string name = engine::lowerCased(engine::trimmed(text.substr(0, digits)));
    std::ranges::replace_if(
        name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
    const auto* const known = std::ranges::find(demandNames, name);
    if (known == demandNames.end()) {
        throw std::invalid_argument(fmt::format("expected a goal ({}), found {}",
                                                profile::alternatives(demandNames),
                                                profile::inQuotes(text)));
    }
    Demand demand{static_cast<Demand::Kind>(known - demandNames.begin())};
    const int least = demand.isLimit() ? 0 : 1;
    const std::int64_t amount =
        digits == text.size() ? least : profile::typedInteger(text.substr(digits)).value_or(-1);
    if (amount < least || amount > mostAmount) {
        throw std::invalid_argument(fmt::format("expected a number from {} to {} in {}", least,
                                                mostAmount, profile::inQuotes(text)));
    }
    demand.amount = static_cast<int>(amount);
    return demand;
}

int coveredCellsIn(const bot::Field& field) {
    int covered = 0;
    unsigned roof = 0;
    for (int y = field.height() - 1; y >= 0; --y) {
        covered += std::popcount(roof & ~field.row(y));
        roof |= field.row(y);
    }
    return covered;
}

} // namespace

Goal goalIn(std::string_view text) {
    Goal goal;
    const std::string plainText = engine::withPlainSpaces(text);
    for (const std::string_view part : engine::split(plainText, ',')) {
        const Demand demand = demandIn(engine::trimmed(part));
        if (std::ranges::count(goal, demand.kind, &Demand::kind) > 0) {
            throw std::invalid_argument(fmt::format("{} is in the goal twice",
                                                    demandNames.at(static_cast<int>(demand.kind))));
        }
        goal.push_back(demand);
    }
    return goal;
}

std::string textOf(const Goal& goal) {
    std::vector<std::string> parts;
    for (const Demand& demand : goal) {
        parts.push_back(
            fmt::format("{} {}", demandNames.at(static_cast<int>(demand.kind)), demand.amount));
    }
    return engine::joined(parts, ", ");
}

Achievement::Achievement(const rules::Well& well) : m_field(well) {
    for (int y = 0; y < m_field.height(); ++y) {
        if (holdsGarbage(well.rows()[y])) {
            m_garbageRows |= std::uint64_t{1} << y;
        }
    }
}

void Achievement::play(const bot::Placement& placement, const rules::RuleSet& rules) {
    using enum Demand::Kind;
    removeGarbageClearedBy(placement.piece);
    const int rows = m_field.lock(placement.piece);
    const rules::LockValue value =
        valueOfLock(rules, m_streaks, {rows, placement.spin, m_field.height() == 0});
    m_streaks = value.streaks;
    if (rows == 0) {
        return;
    }
    add(Lines, rows);
    add(Attack, value.attack);
    add(BackToBack, value.backToBack ? 1 : 0);
    add(PerfectClear, m_field.height() == 0 ? 1 : 0);
    add(Combo, std::max(clearsInARow() - figureOf(Combo), 0));
    if (rows == 4) {
        add(Quad, 1);
    } else if (placement.spin == rules::Spin::Full) {
        add(Demand::spinClearing(rows), 1);
    } else {
        add(placement.spin == rules::Spin::Mini ? MiniSpin : Burns, 1);
    }
}

void Achievement::removeGarbageClearedBy(const rules::Piece& piece) {
    const rules::PieceCells cells = piece.cells();
    for (int y = cells.back().y; y >= cells.front().y && m_garbageRows != 0; --y) {
        if (std::popcount(m_field.row(y)) + std::ranges::count(cells, y, &rules::Cell::y) ==
            m_field.width()) {
            const std::uint64_t below = (std::uint64_t{1} << y) - 1;
            m_garbageRows = (m_garbageRows & below) | (m_garbageRows >> 1 & ~below);
        }
    }
}

int Achievement::figureOf(Demand::Kind kind) const {
    switch (kind) {
    case Demand::Kind::Dig: return std::popcount(m_garbageRows);
    case Demand::Kind::Holes: return coveredCellsIn(m_field);
    case Demand::Kind::Height: return m_field.height();
    default: return m_counts.at(static_cast<int>(kind));
    }
}

bool Achievement::meets(const Demand& demand) const {
    return demand.isLimit() ? figureOf(demand.kind) <= demand.amount
                            : figureOf(demand.kind) >= demand.amount;
}

bool Achievement::meets(const Goal& goal) const {
    return std::ranges::all_of(goal, [this](const Demand& demand) { return meets(demand); });
}

} // namespace learn
