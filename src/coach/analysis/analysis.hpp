#pragma once

#include "coach/moment.hpp"
#include "coach/reasons.hpp"

#include <functional>
#include <memory>
#include <string>

namespace coach {

/// What the coach has said of a move of the game.
struct Mark {
    Reason::Kind fault;
    bool isGrave = false;
    std::string advice{};

    bool operator==(const Mark&) const = default;
};

/// One position of an analysis, and the way to it from the one before.
struct Node {
    static constexpr int none = -1;

    int parent = none;
    Moment moment{};
    /// Nodes share this, until one of them has its pieces edited.
    std::shared_ptr<const Future> future{};
    /// A position that was set up has no move.
    std::optional<rules::Locked> move{};
    int level = 1;
    bool isOfGame = false;
    std::optional<Mark> mark{};
    std::string comment{};

    [[nodiscard]] std::vector<rules::PieceKind> queue(std::size_t previews) const {
        return queueOf(moment, *future, previews);
    }
    /// Returns the rows of garbage that come while this piece is in play.
    [[nodiscard]] int arriving() const { return future->arrivalAt(moment.turn).rows; }
};

/// A tree of positions, with a place in it. Of a node's children, the oldest goes on with its line
/// and the others are branches. Nodes never change once they are made, so a copy costs little, and
/// can serve for an undo or go to another thread.
class Analysis {
public:
    static constexpr int mostNodes = 30'000;

    /// Only the spec's mode, rules, flags and seed count.
    Analysis(const rules::GameSpec& spec, Node root);

    /// Begins with an empty well.
    explicit Analysis(const rules::GameSpec& spec);
    /// The game is the first line, and the place is before the piece with this number, from 0.
    Analysis(const Transcript& transcript, int piece);

    [[nodiscard]] const rules::GameSpec& spec() const { return *m_spec; }
    [[nodiscard]] int size() const { return static_cast<int>(m_nodes.size()); }
    /// A node comes after its parent, and the root is the first.
    [[nodiscard]] const Node& at(int index) const { return *m_nodes.at(index); }
    [[nodiscard]] int place() const { return m_place; }
    [[nodiscard]] const Node& here() const { return at(m_place); }

    /// Lists the line that runs through this place, from the root to its end. Where that has a
    /// choice, it goes the way that was last visited.
    [[nodiscard]] std::vector<int> line() const;

    struct Row {
        int node;
        /// The first line has depth 0, and a branch one more than the line that it leaves.
        int depth;
        bool beginsBranch;
    };

    /// Lists every node, with each branch after the move that it replaces.
    [[nodiscard]] std::vector<Row> rows() const;

    void goTo(int index);
    /// Goes so many moves along the line, or back, as far as there are any.
    void step(int moves);
    /// Goes to the next branch from the latest position that has more than one.
    void goToNextBranch();

    // What adds a node throws std::length_error, with a sentence, if there are too many.

    /// Goes to the new node. Its parent must exist.
    void add(Node node);
    /// Goes to the node of this move, which is added unless it is there. The piece must be at hand.
    void play(const bot::Placement& placement);
    /// Returns the node that the move would lead to from another.
    [[nodiscard]] Node after(int index, const bot::Placement& placement) const;

    /// Changes the position, in a new node unless this one was set up and has nothing after it.
    void edit(const std::function<void(Moment&, Future&)>& change);
    /// Adds a node in which the position is the same, and goes there.
    void branch();

    void setComment(std::string comment);
    void setMark(int index, Mark mark);
    /// Removes this node and all after it, and goes back. The root stays.
    void removeBranch();

    /// Returns the game that goes on from here. There is none without a piece in play.
    [[nodiscard]] std::optional<rules::GameSpec> resumedGame() const;

private:
    /// For each node, this lists those that follow it, the oldest first.
    using Children = std::vector<std::vector<int>>;

    [[nodiscard]] Children childrenOfAll() const;
    [[nodiscard]] std::vector<int> childrenOf(int parent) const;
    void replace(int index, Node node) {
        m_nodes.at(index) = std::make_shared<const Node>(std::move(node));
    }

    std::shared_ptr<const rules::GameSpec> m_spec;
    std::vector<std::shared_ptr<const Node>> m_nodes;
    int m_place = 0;
    /// This is the furthest node of the line that has been visited.
    int m_furthest = 0;
};

} // namespace coach
