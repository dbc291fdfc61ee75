#include "bot/solver/setup.hpp"

#include "bot/moves/geometry.hpp"
#include "notation/notation.hpp"
#include "rules/board/mirror.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace bot {

namespace {

using rules::Block;

/// Finds the ways to cover what a picture has more than a stack, from the floor up. A grey cell
/// takes any piece, and a coloured one only its own.
class Tiler {
public:
    Tiler(const rules::Well& stack, const rules::Well& picture, const PieceCounts& counts,
          std::function<void(const Setup&)> visit)
        : m_setup{stack}, m_open(picture), m_counts(counts), m_visit(std::move(visit)),
          m_height(picture.stackHeight()) {
        for (int y = 0; y < m_height; ++y) {
            m_isFull.at(y) = !picture.rows()[y].has(Block::Empty, picture.width());
            for (int x = 0; x < stack.width(); ++x) {
                if (!stack.isFree({x, y})) {
                    m_open.set({x, y}, Block::Empty);
                }
            }
        }
    }

    /// Every cell before this one is covered.
    void coverFrom(rules::Cell cell) {
        constexpr int mostSteps = 5'000'000;
        if (++m_steps > mostSteps) {
            throw std::invalid_argument("there are too many ways to try; place some pieces first");
        }
        while (cell.y < m_height && m_open.at(cell) == Block::Empty) {
            cell = cell.x + 1 < m_open.width() ? rules::Cell{cell.x + 1, cell.y}
                                               : rules::Cell{0, cell.y + 1};
        }
        if (cell.y == m_height) {
            m_visit(m_setup);
            return;
        }
        for (const rules::PieceKind kind : rules::allPieceKinds) {
            const bool isOnOffer = m_counts.at(static_cast<int>(kind)) > 0 && takes(cell, kind);
            for (int facing = 0; isOnOffer && facing < shapesOf(kind); ++facing) {
                const rules::Piece shape{kind, static_cast<rules::Facing>(facing), {}};
                extend({kind, {cell}}, shape.cells(), 1);
            }
        }
    }

private:
    [[nodiscard]] bool takes(rules::Cell cell, rules::PieceKind kind) const {
        return cell.x >= 0 && cell.x < m_open.width() && cell.y < m_height &&
               (m_open.at(cell) == Block::Garbage || m_open.at(cell) == blockOf(kind));
    }

    /// The part has its first `count` cells.
    void extend(Part part, const rules::PieceCells& shape, std::size_t count) {
        if (count == shape.size()) {
            coverWith(part);
            return;
        }
        const rules::Cell step = shape.at(count) - shape.at(count - 1);
        rules::Cell& cell = part.cells.at(count);
        for (cell = part.cells.at(count - 1) + step; cell.y < m_height; ++cell.y) {
            if (takes(cell, part.kind)) {
                extend(part, shape, count + 1);
            }
            // A piece may reach across rows that will have been cleared.
            if (step.y == 0 || !m_isFull.at(cell.y)) {
                return;
            }
        }
    }

    void coverWith(const Part& part) {
        std::array<Block, 4> colours{};
        for (std::size_t index = 0; index < colours.size(); ++index) {
            colours.at(index) = m_open.at(part.cells.at(index));
            m_open.set(part.cells.at(index), Block::Empty);
        }
        --m_counts.at(static_cast<int>(part.kind));
        m_setup.parts.push_back(part);
        coverFrom(part.cells.front());
        m_setup.parts.pop_back();
        ++m_counts.at(static_cast<int>(part.kind));
        for (std::size_t index = 0; index < colours.size(); ++index) {
            m_open.set(part.cells.at(index), colours.at(index));
        }
    }

    Setup m_setup;
    /// This has the cells that are still to cover.
    rules::Well m_open;
    PieceCounts m_counts;
    std::function<void(const Setup&)> m_visit;
    int m_height;
    std::array<bool, rules::wellRows> m_isFull{};
    int m_steps = 0;
};

void checkCountOfParts(std::size_t count) {
    if (count == 0 || count > Setup::mostParts) {
        throw std::invalid_argument("a setup has 1 to 32 pieces, each in its own colour or letter");
    }
}

} // namespace

rules::Well Setup::picture() const {
    rules::Well well = stack;
    for (const Part& part : parts) {
        for (const rules::Cell cell : part.cells) {
            well.set(cell, blockOf(part.kind));
        }
    }
    return well;
}

Setup mirrored(const Setup& setup) {
    Setup image{mirrored(setup.stack), setup.parts};
    for (Part& part : image.parts) {
        part.kind = mirrored(part.kind);
        for (rules::Cell& cell : part.cells) {
            cell.x = setup.stack.width() - 1 - cell.x;
        }
        rules::sortFromFloor(part.cells);
    }
    return image;
}

Setup setupOf(const rules::Well& stack, std::span<const rules::Piece> pieces) {
    checkCountOfParts(pieces.size());
    Setup setup{stack};
    rules::Well well = stack;
    // This has the height in the setup of each row that is still in the well.
    std::vector<int> heights(rules::wellRows);
    std::iota(heights.begin(), heights.end(), 0);
    for (const rules::Piece& piece : pieces) {
        if (!well.fits(piece) || piece.cells().back().y >= std::ssize(heights)) {
            throw std::invalid_argument("a piece of the setup does not fit where it is");
        }
        Part& part = setup.parts.emplace_back(Part{piece.kind, piece.cells()});
        for (rules::Cell& cell : part.cells) {
            cell.y = heights[cell.y];
        }
        const rules::ClearedRows cleared = well.lock(piece);
        for (int index = cleared.count - 1; index >= 0; --index) {
            heights.erase(heights.begin() + cleared.heights.at(index));
        }
    }
    return setup;
}

std::vector<Setup> setupsIn(const rules::Well& picture) {
    rules::Well stack(picture.width());
    PieceCounts counts{};
    for (int y = 0; y < picture.stackHeight(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const Block block = picture.at({x, y}); block < Block::Garbage) {
                ++counts.at(static_cast<int>(block));
            } else {
                stack.set({x, y}, block);
            }
        }
    }
    for (const rules::PieceKind kind : rules::allPieceKinds) {
        int& count = counts.at(static_cast<int>(kind));
        if (count % 4 != 0) {
            throw std::invalid_argument(std::string("the blocks of ") + notation::letterOf(kind) +
                                        " do not come in fours");
        }
        count /= 4;
    }
    checkCountOfParts(std::reduce(counts.begin(), counts.end()));
    std::vector<Setup> setups;
    const auto keep = [&setups](const Setup& setup) {
        constexpr std::size_t mostWays = 1000;
        if (setups.size() == mostWays) {
            throw std::invalid_argument("the blocks divide into pieces in over 1,000 ways");
        }
        setups.push_back(setup);
    };
    Tiler(stack, picture, counts, keep).coverFrom({});
    if (setups.empty()) {
        throw std::invalid_argument("some blocks do not have the shape that their colour has");
    }
    return setups;
}

void forEachFilling(const rules::Well& stack, int rows, const PieceCounts& counts,
                    const std::function<void(const Setup&)>& visit) {
    rules::Well picture(stack.width());
    for (int cell = 0; cell < rows * stack.width(); ++cell) {
        picture.set({cell % stack.width(), cell / stack.width()}, Block::Garbage);
    }
    Tiler(stack, picture, counts, visit).coverFrom({});
}

} // namespace bot
