#include "bot/search/search.hpp"

#include "bot/search/evaluation.hpp"
#include "rules/rule_set/rotation.hpp"

#include <cassert>
#include <utility>

namespace bot {
namespace {

using rules::PieceKind;
using rules::Spin;

constexpr int goalReward = 1'000'000;

Term termOfClear(int rows, Spin spin) {
    const Term single = spin == Spin::Full ? Term::SpinSingle : Term::Single;
    return spin == Spin::Mini ? Term::Mini : static_cast<Term>(static_cast<int>(single) + rows - 1);
}

unsigned spawnColumnsOf(const rules::RuleSet& rules) {
    unsigned columns = 0;
    for (const PieceKind kind : rules::allPieceKinds) {
        for (const rules::Cell cell : spawnOf(kind, rules).cells()) {
            columns |= 1U << cell.x;
        }
    }
    return columns;
}

/// Whether a block in the spawn columns, pushed up by `lift`, could be in the way of a new piece.
bool blocksSpawn(const Field& field, int spawnRow, unsigned spawnColumns, int lift) {
    unsigned blocks = field.row(spawnRow) | field.row(spawnRow + 1);
    for (int y = std::max(spawnRow - lift, 0); y < spawnRow; ++y) {
        blocks |= field.row(y);
    }
    return (blocks & spawnColumns) != 0;
}

} // namespace

Search::Search(const Situation& situation, const Weights& weights, Effort effort,
               std::optional<Placement> only)
    : m_rules(situation.rules), m_freedom(freedomUnder(m_rules)), m_descent(situation.descent),
      m_spawnColumns(spawnColumnsOf(m_rules)), m_weights(weights), m_effort(effort), m_only(only),
      m_linesToGo(situation.linesToGo), m_holdUsed(situation.holdUsed), m_pieces(situation.queue),
      m_visits(std::bit_ceil(std::size_t{64} * effort.width)) {
    assert(!situation.queue.empty());
    Node root{situation.field, situation.hold, situation.streaks, situation.incoming};
    // Half turns seldom find more, and other games, for which we may be playing, have none.
    m_freedom.halfTurn = false;
    if (!m_holdUsed && !root.reserve && m_rules.hasHold() && m_pieces.size() > 1) {
        root.reserve = m_pieces.front();
        m_pieces.erase(m_pieces.begin());
    }
    m_effort.depth = std::min(effort.depth, static_cast<int>(m_pieces.size()));
    m_parents.push_back(root);
    m_children.reserve(2 * static_cast<std::size_t>(effort.width));
}

bool Search::work(Deadline deadline) {
    while (!m_parents.empty()) {
        expand(m_parents.back());
        m_parents.pop_back();
        if (m_parents.empty()) {
            beginNextLayer();
        }
        if (hasCome(deadline)) {
            break;
        }
    }
    return m_parents.empty();
}

std::vector<Search::Choice> Search::choices() const {
    std::vector<Choice> choices = m_choices;
    std::ranges::stable_sort(choices, std::greater(), [](const Choice& choice) {
        return std::pair(choice.depth, choice.value);
    });
    return choices;
}

Line Search::lineOf(const Choice& choice) const {
    Line line(choice.depth);
    std::size_t index = choice.lineEnd;
    for (auto placement = line.rbegin(); placement != line.rend(); ++placement) {
        *placement = m_trail[index].placement;
        index = m_trail[index].before;
    }
    return line;
}

/// After the last layer this leaves no parents, which ends the search.
void Search::beginNextLayer() {
    ++m_depth;
    if (m_depth < m_effort.depth) {
        keepBest();
        m_parents.swap(m_children);
        m_cutOff = std::numeric_limits<int>::min();
    }
}

void Search::expand(const Node& parent) {
    const PieceKind next = m_pieces[m_depth];
    tryPiece(parent, next, parent.reserve);
    const bool mayHold = m_depth > 0 || !m_holdUsed;
    if (mayHold && parent.reserve && parent.reserve != next) {
        tryPiece(parent, *parent.reserve, next);
    }
}

void Search::tryPiece(const Node& parent, PieceKind kind, std::optional<PieceKind> reserve) {
    m_placements.clear();
    if (m_depth > 0 || !m_only) {
        addPlacementsInPlay(parent.field, kind, {m_rules, m_freedom, m_descent}, m_placements);
    } else if (m_only->piece.kind == kind) {
        m_placements.push_back(*m_only);
    }

    for (const Placement& placement : m_placements) {
        Node child = parent;
        child.reserve = reserve;
        const bool survives = play(child, placement);
        if (!survives) {
            continue;
        }
        if (m_depth == 0) {
            child.choice = m_choices.size();
            m_choices.push_back({placement});
        } else {
            const bool isNew = recordVisit(child);
            if (!isNew) {
                continue;
            }
        }
        consider(child, placement);
    }
}

bool Search::play(Node& node, const Placement& placement) const {
    const rules::PieceCells cells = placement.piece.cells();
    const int rows = node.field.lock(placement.piece);
    node.reward += m_weights[Term::LandingHeight] * (cells.front().y + cells.back().y) / 2;
    if (placement.piece.kind == PieceKind::T && (rows == 0 || placement.spin != Spin::Full)) {
        node.reward += m_weights[Term::WastedT];
    }
    if (rows > 0) {
        node.reward += rewardForClear(node, rows, placement.spin);
    } else {
        node.streaks.clearsInARow = 0;
        const int rising = std::min(node.incoming, rules::GarbageQueue::mostRowsALock);
        node.incoming -= rising;
        node.risen += rising;
    }
    return cells.front().y < rules::visibleRows &&
           !blocksSpawn(node.field, m_rules.spawnRow, m_spawnColumns, node.risen);
}

int Search::rewardForClear(Node& node, int rows, Spin spin) const {
    const rules::LockValue value =
        valueOfLock(m_rules, node.streaks, {rows, spin, node.field.height() == 0});
    const int attack = value.attack;
    // Where every piece can spin, a mini is the cheap way to keep a back-to-back chain alive.
    const bool isWelcome = spin == Spin::Mini && m_rules.spins == rules::SpinRule::AllMini;
    int reward = m_weights[isWelcome ? Term::SpinSingle : termOfClear(rows, spin)] +
                 m_weights[Term::ComboAttack] * value.comboAttack;
    // Where streaks earn nothing, two lines of play that differ only in them count as the same.
    if (m_rules.scoring.hasBonuses) {
        node.streaks = value.streaks;
    }
    node.incoming = std::max(node.incoming - attack, 0);
    if (node.lines < m_linesToGo && node.lines + rows >= m_linesToGo) {
        reward += goalReward * (m_effort.depth - m_depth);
    }
    node.lines += rows;
    return reward + m_weights[Term::Attack] * attack;
}

/// Enters the node in the transposition table, since the same pieces in another order often give
/// the same field. Returns false if that state was already reached with as good a reward. A clash
/// in the table only wastes work.
bool Search::recordVisit(const Node& node) {
    // An outside program may claim any combo, so this must be free to wrap round.
    std::uint64_t state = node.streaks.clearsInARow;
    state = state * 64 + node.risen;
    state = state * 64 + m_depth;
    state = state * 8 + static_cast<int>(node.reserve.value_or(PieceKind::I));
    state = state * 2 + (node.streaks.lastClearWasDifficult ? 1 : 0);
    const std::uint64_t hash = (std::rotl(node.field.hash(), 23) ^ state) * 0x9e37'79b9'7f4a'7c15;
    const auto key = static_cast<std::uint32_t>(hash >> 16);
    Visit& visit = m_visits[(hash >> 48) & (m_visits.size() - 1)];
    if (visit.key == key && visit.reward >= node.reward) {
        return false;
    }
    visit = {key, node.reward};
    return true;
}

int Search::evaluate(const Node& node) const {
    const bool holdsT = node.reserve == PieceKind::T;
    int slotsWanted = 0;
    if (m_rules.spins != rules::SpinRule::None && m_weights[Term::Slot2] > 0) {
        slotsWanted = holdsT ? 2 : 1;
    }
    int value =
        node.reward + valueOf(node.field, node.risen + node.incoming, slotsWanted, m_weights);
    value += m_weights[Term::Garbage] * (node.risen + node.incoming);
    if (node.streaks.lastClearWasDifficult) {
        value += m_weights[Term::BackToBack];
    }
    if (holdsT) {
        value += m_weights[Term::HoldsT];
    }
    if (node.reserve == PieceKind::I) {
        value += m_weights[Term::HoldsI];
    }
    return value;
}

/// Credits the node to its first placement, and offers it to the next beam.
void Search::consider(Node& node, const Placement& placement) {
    ++m_nodes;
    node.value = evaluate(node);
    Choice& choice = m_choices[node.choice];
    const bool isBestOfChoice = choice.depth <= m_depth || node.value > choice.value;
    const bool entersBeam = node.value > m_cutOff && m_depth + 1 < m_effort.depth;
    if (isBestOfChoice || entersBeam) {
        m_trail.push_back({placement, node.lastMove});
        node.lastMove = m_trail.size() - 1;
    }
    if (isBestOfChoice) {
        choice = {choice.placement, m_depth + 1, node.value, node.lastMove};
    }
    if (entersBeam) {
        m_children.push_back(node);
        if (std::ssize(m_children) == 2 * m_effort.width) {
            keepBest();
        }
    }
}

/// Cuts the children down to the beam's width. They keep their order, and of equal ones the
/// earliest stay, because how a standard library sorts must not change a game.
void Search::keepBest() {
    if (std::ssize(m_children) <= m_effort.width) {
        return;
    }
    std::vector<int> values(m_children.size());
    std::ranges::transform(m_children, values.begin(), &Node::value);
    std::ranges::nth_element(values, values.begin() + m_effort.width - 1, std::greater());
    m_cutOff = values[m_effort.width - 1];
    const auto aboveCutOff =
        std::ranges::count_if(values, [this](int value) { return value > m_cutOff; });
    auto roomForTies = m_effort.width - aboveCutOff;
    std::size_t kept = 0;
    for (const Node& child : m_children) {
        const bool keepsTie = child.value == m_cutOff && roomForTies > 0;
        if (keepsTie) {
            --roomForTies;
        }
        if (keepsTie || child.value > m_cutOff) {
            m_children[kept] = child;
            ++kept;
        }
    }
    m_children.erase(m_children.begin() + static_cast<std::ptrdiff_t>(kept), m_children.end());
}

} // namespace bot
