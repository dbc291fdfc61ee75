#include "coach/analysis/analysis.hpp"

#include "coach/analysis/dealing.hpp"
#include "engine/sys/language.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace coach {

namespace {

Node emptyRootOf(const rules::GameSpec& spec) {
    Node root{.moment = {rules::Well(spec.rules.width)}, .level = spec.start.level};
    Future future;
    dealTyped({}, spec, root.moment, future);
    root.future = std::make_shared<const Future>(std::move(future));
    return root;
}

int levelBefore(const Transcript& transcript, int turn) {
    const rules::Game& game = transcript.before(turn);
    return game.flags().levelRises ? game.level() : game.spec().start.level;
}

/// Of a very long game, only the part around the piece is taken, which leaves room for branches.
constexpr int mostTurnsEachWay = Analysis::mostNodes / 3;

Node rootNear(const Transcript& transcript, int piece) {
    const int turn = std::max(piece - mostTurnsEachWay, 0);
    return {.moment = momentOf(transcript, turn),
            .future = std::make_shared<const Future>(longFutureOf(transcript)),
            .level = levelBefore(transcript, turn),
            .isOfGame = true};
}

} // namespace

Analysis::Analysis(const rules::GameSpec& spec, Node root)
    : m_spec(std::make_shared<const rules::GameSpec>(
          rules::GameSpec{.mode = spec.mode,
                          .start = {spec.start.seed, spec.rules.levels.first},
                          .rules = spec.rules,
                          .goal = {},
                          .flags = spec.flags,
                          .title = spec.title})),
      m_nodes{std::make_shared<const Node>(std::move(root))} {}

Analysis::Analysis(const rules::GameSpec& spec) : Analysis(spec, emptyRootOf(spec)) {}

Analysis::Analysis(const Transcript& transcript, int piece)
    : Analysis(transcript.last.spec(), rootNear(transcript, piece)) {
    const int first = here().moment.turn;
    const int end = std::min(static_cast<int>(transcript.turns.size()), piece + mostTurnsEachWay);
    for (int turn = first; turn < end; ++turn) {
        Node node{.parent = m_place,
                  .moment = momentOf(transcript, turn + 1),
                  .future = here().future,
                  .move = transcript.turns[turn].lock,
                  .level = levelBefore(transcript, turn + 1),
                  .isOfGame = true};
        // A game that has ended, or is between two pieces, has none in play, but the board has.
        if (!node.moment.inPlay && here().moment.inPlay && !transcript.turns[turn].standing.lost) {
            const Moment played = coach::play(here().moment, {transcript.turns[turn].lock.piece},
                                              *node.future, spec().rules)
                                      .after;
            node.moment.inPlay = played.inPlay;
            node.moment.hold = played.hold;
            node.moment.dealt = played.dealt;
        }
        add(std::move(node));
    }
    goTo(std::min(piece, end) - first);
}

std::vector<int> Analysis::line() const {
    std::vector<int> line;
    for (int index = m_furthest; index != Node::none; index = at(index).parent) {
        line.push_back(index);
    }
    std::ranges::reverse(line);
    for (int index = m_furthest + 1; index < size(); ++index) {
        if (at(index).parent == line.back()) {
            line.push_back(index);
        }
    }
    return line;
}

std::vector<Analysis::Row> Analysis::rows() const {
    const Children children = childrenOfAll();
    std::vector<Row> rows;
    std::vector<Row> waiting{{0, 0, false}};
    while (!waiting.empty()) {
        const Row row = rows.emplace_back(waiting.back());
        waiting.pop_back();
        if (!children[row.node].empty()) {
            waiting.push_back({children[row.node].front(), row.depth, false});
        }
        if (row.node != 0 && !row.beginsBranch) {
            const std::vector<int>& siblings = children[at(row.node).parent];
            for (std::size_t sibling = siblings.size() - 1; sibling > 0; --sibling) {
                waiting.push_back({siblings[sibling], row.depth + 1, true});
            }
        }
    }
    return rows;
}

void Analysis::goTo(int index) {
    int ancestor = m_furthest;
    while (ancestor > index) {
        ancestor = at(ancestor).parent;
    }
    m_place = index;
    m_furthest = ancestor == index ? m_furthest : index;
}

void Analysis::step(int moves) {
    const std::vector<int> nodes = line();
    const auto now = std::ranges::find(nodes, m_place) - nodes.begin();
    goTo(nodes[std::clamp<std::ptrdiff_t>(now + moves, 0, std::ssize(nodes) - 1)]);
}

void Analysis::goToNextBranch() {
    const Children children = childrenOfAll();
    if (children[m_place].size() > 1) {
        goTo(children[m_place][1]);
        return;
    }
    for (int index = m_place; index != 0; index = at(index).parent) {
        const std::vector<int>& siblings = children[at(index).parent];
        if (siblings.size() > 1) {
            const auto next = std::ranges::upper_bound(siblings, index);
            goTo(next == siblings.end() ? siblings.front() : *next);
            return;
        }
    }
}

void Analysis::add(Node node) {
    if (size() == mostNodes) {
        throw std::length_error(engine::tr("This study is full. Delete a branch to make room."));
    }
    m_nodes.push_back(std::make_shared<const Node>(std::move(node)));
    m_place = size() - 1;
    m_furthest = m_place;
}

void Analysis::play(const bot::Placement& placement) {
    for (const int child : childrenOf(m_place)) {
        const std::optional<rules::Locked>& move = at(child).move;
        if (move && bot::Placement{move->piece, move->spin} == placement) {
            goTo(child);
            return;
        }
    }
    add(after(m_place, placement));
}

Node Analysis::after(int index, const bot::Placement& placement) const {
    const Node& before = at(index);
    Outcome outcome = coach::play(before.moment, placement, *before.future, spec().rules);
    // A position that was set up may have had full rows.
    outcome.after.well.removeFullRows();
    return {index, outcome.after, before.future, outcome.lock, before.level};
}

void Analysis::edit(const std::function<void(Moment&, Future&)>& change) {
    Node node = here();
    Future future = *node.future;
    change(node.moment, future);
    if (future == *node.future && node.moment == here().moment) {
        return;
    }
    // A position that was lost gets its piece back, since the edit may have made room for it.
    if (!node.moment.inPlay && node.moment.dealt > 0) {
        node.moment.inPlay = future.pieces.at(node.moment.dealt - 1);
    }
    if (future != *node.future) {
        node.future = std::make_shared<const Future>(std::move(future));
    }
    if (node.move || !childrenOf(m_place).empty()) {
        add({m_place, node.moment, node.future, std::nullopt, node.level});
    } else {
        replace(m_place, std::move(node));
    }
}

void Analysis::branch() {
    add({m_place, here().moment, here().future, std::nullopt, here().level});
}

void Analysis::setComment(std::string comment) {
    Node node = here();
    node.comment = std::move(comment);
    replace(m_place, std::move(node));
}

void Analysis::setMark(int index, Mark mark) {
    Node node = at(index);
    node.mark = std::move(mark);
    replace(index, std::move(node));
}

void Analysis::removeBranch() {
    if (m_place == 0) {
        return;
    }
    const int parent = here().parent;
    const std::vector<std::shared_ptr<const Node>> all = std::exchange(m_nodes, {});
    std::vector<int> newIndices(all.size(), Node::none);
    for (int index = 0; index < std::ssize(all); ++index) {
        Node node = *all[index];
        if (index > 0) {
            node.parent = newIndices[node.parent];
        }
        if (index == 0 || (index != m_place && node.parent != Node::none)) {
            newIndices[index] = size();
            m_nodes.push_back(std::make_shared<const Node>(std::move(node)));
        }
    }
    m_place = parent;
    m_furthest = parent;
}

std::optional<rules::GameSpec> Analysis::resumedGame() const {
    const Node& node = here();
    if (!node.moment.inPlay) {
        return std::nullopt;
    }
    // The queue ends where a bag does, so that the game's own bags can follow it.
    constexpr int wholeBags = rules::longestQueue / rules::pieceKindCount - 1;
    const int previews =
        piecesLeftInBag(*node.future, node.moment.dealt) + wholeBags * rules::pieceKindCount;
    rules::GameSpec game = spec();
    game.start = {.seed = game.start.seed,
                  .level = node.level,
                  .position = rules::Position{node.moment.well, node.moment.hold},
                  .queue = node.queue(previews),
                  .resumption = rules::Resumption{node.moment.streaks, node.moment.waiting}};
    return game;
}

std::vector<int> Analysis::childrenOf(int parent) const {
    std::vector<int> children;
    for (int index = parent + 1; index < size(); ++index) {
        if (at(index).parent == parent) {
            children.push_back(index);
        }
    }
    return children;
}

Analysis::Children Analysis::childrenOfAll() const {
    Children children(m_nodes.size());
    for (int index = 1; index < size(); ++index) {
        children[at(index).parent].push_back(index);
    }
    return children;
}

} // namespace coach
