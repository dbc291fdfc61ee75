#include "notation/notation.hpp"

#include <stdexcept>

namespace notation {

using namespace rules;

namespace {

constexpr std::string_view blockLetters = "IOTJLSZ#.";

std::optional<Block> blockOfLetter(char letter) {
    // solution-finder writes a block and an empty cell like this.
    if (letter == 'X' || letter == 'x' || letter == '_') {
        return letter == '_' ? Block::Empty : Block::Garbage;
    }
    const bool lowerCase = letter >= 'a' && letter <= 'z';
    const auto index =
        blockLetters.find(lowerCase ? static_cast<char>(letter - 'a' + 'A') : letter);
    return index == std::string_view::npos ? std::nullopt
                                           : std::optional(static_cast<Block>(index));
}

} // namespace

std::string_view nameOf(Facing facing) {
    return facingNames[static_cast<int>(facing)];
}

std::string_view nameOf(Action action) {
    return actionNames[static_cast<int>(action)];
}

std::string_view nameOf(State state) {
    constexpr std::array<std::string_view, 3> names{"playing", "won", "lost"};
    return names[static_cast<int>(state)];
}

std::string_view nameOf(Spin spin) {
    constexpr std::array<std::string_view, 3> names{"none", "mini", "full"};
    return names[static_cast<int>(spin)];
}

std::string nameOfClear(Spin spin, int rows) {
    constexpr ByRows<const char*> plain{"", "Single", "Double", "Triple", "Quad"};
    constexpr ByRows<const char*> afterSpin{"", " single", " double", " triple", ""};
    if (spin == Spin::None) {
        return plain.at(rows);
    }
    return std::string(spin == Spin::Mini ? "Mini T-spin" : "T-spin") + afterSpin.at(rows);
}

std::string_view reasonFor(Ending ending) {
    switch (ending) {
    case Ending::GoalReached: return "You reached the goal.";
    case Ending::TimeUp: return "The time is up.";
    case Ending::BlockedOut: return "The next piece had no room.";
    case Ending::LockedOut: return "A piece locked above the well.";
    case Ending::OutOfTime: return "The time ran out before you reached the goal.";
    case Ending::OutOfPieces: return "The pieces ran out.";
    case Ending::Resigned: return "You ended the game.";
    default: return "The stack was pushed out of the top.";
    }
}

std::vector<std::string_view> soloModeNames() {
    std::vector<std::string_view> names;
    for (const Mode* const mode : soloModes()) {
        names.push_back(mode->name);
    }
    return names;
}

const Mode* soloModeNamed(std::string_view name) {
    const Mode* const mode = modeNamed(name);
    return mode != nullptr && !mode->flags.contested && !mode->isCustom ? mode : nullptr;
}

char letterOf(Block block) {
    return blockLetters[static_cast<int>(block)];
}

char letterOf(PieceKind kind) {
    return letterOf(blockOf(kind));
}

std::optional<PieceKind> pieceKindOf(char letter) {
    const std::optional<Block> block = blockOfLetter(letter);
    if (!block || *block == Block::Garbage || *block == Block::Empty) {
        return std::nullopt;
    }
    return static_cast<PieceKind>(*block);
}

char letterOf(std::optional<rules::PieceKind> kind) {
    return kind ? letterOf(*kind) : '-';
}

std::string lettersOf(std::span<const PieceKind> kinds) {
    std::string letters;
    for (const PieceKind kind : kinds) {
        letters += letterOf(kind);
    }
    return letters;
}

std::string textOf(const Piece& piece) {
    std::string text{letterOf(piece.kind), ' '};
    text += nameOf(piece.facing);
    for (const Cell cell : piece.cells()) {
        text += ' ' + std::to_string(cell.x) + ',' + std::to_string(cell.y);
    }
    return text;
}

std::vector<std::string> rowsOf(const Well& well, int rows) {
    std::vector<std::string> text;
    for (int y = rows - 1; y >= 0; --y) {
        std::string& row = text.emplace_back();
        for (int x = 0; x < well.width(); ++x) {
            row += letterOf(well.at({x, y}));
        }
    }
    return text;
}

Well wellFromRows(const std::vector<std::string_view>& rows, int width) {
    const auto height = static_cast<int>(rows.size());
    if (height > wellRows) {
        throw std::invalid_argument("expected at most " + std::to_string(wellRows) + " rows");
    }
    Well well(width);
    for (int index = 0; index < height; ++index) {
        const std::string_view row = rows[index];
        const auto fail = [index](const std::string& expected) {
            throw std::invalid_argument("expected " + expected + " in row " +
                                        std::to_string(index + 1));
        };
        if (std::ssize(row) != width) {
            fail(std::to_string(width) + " cells");
        }
        for (int x = 0; x < width; ++x) {
            const std::optional<Block> block = blockOfLetter(row[x]);
            if (!block) {
                fail("only '.' or '_', '#' or 'X', and piece letters");
            }
            well.set({x, height - 1 - index}, *block);
        }
    }
    return well;
}

} // namespace notation
