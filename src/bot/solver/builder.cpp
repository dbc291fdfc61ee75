#include "bot/solver/builder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace bot {

namespace {

std::uint32_t partsWith(Part::Role role, const Setup& setup) {
    std::uint32_t parts = 0;
    for (std::size_t index = 0; index < setup.parts.size(); ++index) {
        parts |= setup.parts[index].role == role ? 1U << index : 0;
    }
    return parts;
}

/// A setup with some of its parts in place, and the full rows gone.
struct Site {
    Site(const Setup& setup, std::uint32_t placed) : field(setup.stack.width()) {
        const Field stack(setup.stack);
        std::array<unsigned, rules::wellRows> rows{};
        for (int y = 0; y < stack.height(); ++y) {
            rows.at(y) = stack.row(y);
        }
        for (; placed != 0; placed &= placed - 1) {
            for (const rules::Cell cell : setup.parts[std::countr_zero(placed)].cells) {
                rows.at(cell.y) |= 1U << cell.x;
            }
        }
        int height = 0;
        for (int y = 0; y < rules::wellRows; ++y) {
            heights.at(y) = height;
            if (rows.at(y) != field.columns()) {
                field.fillRow(height, rows.at(y));
                ++height;
            }
        }
    }

    [[nodiscard]] rules::PieceCells cellsOf(const Part& part) const {
        rules::PieceCells cells = part.cells;
        for (rules::Cell& cell : cells) {
            cell.y = heights.at(cell.y);
        }
        return cells;
    }

    /// This is a cheap test to make before a search for the way there.
    [[nodiscard]] bool supports(const rules::PieceCells& cells) const {
        return std::ranges::any_of(cells, [this](rules::Cell cell) {
            return cell.y == 0 || (field.row(cell.y - 1) >> cell.x & 1) != 0;
        });
    }

    Field field;
    /// This says where each row of the setup is now.
    std::array<int, rules::wellRows> heights{};
};

} // namespace

Builder::Builder(std::vector<Setup> stages, const SolverRules& rules)
    : m_stages(std::move(stages)), m_rules(rules), m_start(&stateOf(0, 0)) {}

bool Builder::builds(std::span<const rules::PieceKind> queue) {
    ++m_question;
    m_queue = queue;
    m_lineBackwards.clear();
    return goesOn(*m_start, 0, 1);
}

bool Builder::isPossible() {
    ++m_question;
    return goesOnSomehow(*m_start);
}

Builder::State& Builder::stateOf(std::size_t stage, std::uint32_t placed) {
    if (stage < m_stages.size()) {
        const std::uint32_t wanted = partsWith(Part::Role::Needed, m_stages[stage]) |
                                     partsWith(Part::Role::Spin, m_stages[stage]);
        if ((wanted & ~placed) == 0) {
            return stateOf(stage + 1, 0);
        }
    }
    return m_states.try_emplace(stage << Setup::mostParts | placed, State{stage, placed})
        .first->second;
}

const std::vector<Builder::Step>& Builder::stepsFrom(State& state) {
    if (state.steps) {
        return *state.steps;
    }
    std::vector<Step>& steps = state.steps.emplace();
    const Setup& setup = m_stages[state.stage];
    const Site site(setup, state.placed);
    const bool isReadyToSpin = (partsWith(Part::Role::Needed, setup) & ~state.placed) == 0;
    std::vector<Placement> placements;
    for (std::size_t index = 0; index < setup.parts.size(); ++index) {
        const Part& part = setup.parts[index];
        const rules::PieceCells cells = site.cellsOf(part);
        const bool mustSpin = part.role == Part::Role::Spin;
        if ((state.placed >> index & 1) != 0 || (mustSpin && !isReadyToSpin) ||
            !site.supports(cells)) {
            continue;
        }
        placements.clear();
        addPlacementsBelow(cells.back().y + 1, site.field, part.kind, m_rules.freedom, placements);
        // The finest spin is listed first.
        const auto placement = std::ranges::find_if(placements, [&](const Placement& each) {
            return each.piece.cells() == cells && (!mustSpin || each.spin == rules::Spin::Full);
        });
        if (placement != placements.end() &&
            (m_rules.hasSoftDrop || !liesUnderBlock(placement->piece, skylineOf(site.field)))) {
            steps.push_back({*placement, &stateOf(state.stage, state.placed | 1U << index)});
        }
    }
    return steps;
}

bool Builder::goesOn(State& state, std::size_t first, std::size_t second) {
    if (state.stage == m_stages.size()) {
        return true;
    }
    // The parts that are in place decide which pieces are left, so a state fails for good.
    if (first >= m_queue.size() || state.failedIn == m_question) {
        return false;
    }
    const bool mayHold = m_rules.hasHold && second < m_queue.size();
    for (const Step& step : stepsFrom(state)) {
        const rules::PieceKind kind = step.placement.piece.kind;
        const bool isFirst = kind == m_queue[first];
        const bool isAtHand = isFirst || (mayHold && kind == m_queue[second]);
        if (isAtHand && goesOn(*step.next, isFirst ? second : first, second + 1)) {
            m_lineBackwards.push_back(step.placement);
            return true;
        }
    }
    state.failedIn = m_question;
    return false;
}

bool Builder::goesOnSomehow(State& state) {
    if (state.stage == m_stages.size()) {
        return true;
    }
    if (std::exchange(state.failedIn, m_question) == m_question) {
        return false;
    }
    return std::ranges::any_of(stepsFrom(state),
                               [this](const Step& step) { return goesOnSomehow(*step.next); });
}

} // namespace bot
