#include "bot/tbp/json.hpp"

#include "notation/notation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bot::tbp {
namespace {

[[noreturn]] void expected(std::string_view what) {
    throw std::invalid_argument(fmt::format("expected {}", what));
}

/// Gives the offset from the corner of a piece's box to the cell by which the protocol names it.
rules::Cell centreOf(rules::PieceKind kind, rules::Facing facing) {
    constexpr std::array<rules::Cell, 4> ofI{{{1, 2}, {2, 2}, {2, 1}, {1, 1}}};
    constexpr std::array<rules::Cell, 4> ofO{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    switch (kind) {
    case rules::PieceKind::I: return ofI[static_cast<int>(facing)];
    case rules::PieceKind::O: return ofO[static_cast<int>(facing)];
    default: return {1, 1};
    }
}

int numberAt(const Json& object, const char* name, int most) {
    const Json& number = fieldOf(object, name);
    if (!number.is_number_integer() || number < 0 || number > most) {
        expected(fmt::format("a whole number from 0 to {} in \"{}\"", most, name));
    }
    return number;
}

template <typename Enum>
Enum wordAt(const Json& object, const char* name, Enum last) {
    std::vector<std::string_view> words;
    for (int index = 0; index <= static_cast<int>(last); ++index) {
        words.push_back(notation::nameOf(static_cast<Enum>(index)));
        if (fieldOf(object, name) == words.back()) {
            return static_cast<Enum>(index);
        }
    }
    expected(fmt::format("one of {} in \"{}\"", fmt::join(words, ", "), name));
}

rules::Well wellIn(const Json& board) {
    const auto isRow = [](const Json& row) {
        return row.is_array() && row.size() == rules::standardWidth;
    };
    if (!board.is_array() || board.size() != rules::wellRows ||
        !std::all_of(board.begin(), board.end(), isRow)) {
        expected("40 rows of 10 cells in \"board\"");
    }
    rules::Well well(rules::standardWidth);
    for (int y = 0; y < rules::wellRows; ++y) {
        for (int x = 0; x < rules::standardWidth; ++x) {
            const Json& cell = board[y][x];
            if (!cell.is_null() && !cell.is_string()) {
                expected("null or a letter in each cell of \"board\"");
            }
            well.set({x, y}, cell.is_null() ? rules::Block::Empty : rules::Block::Garbage);
        }
    }
    well.removeFullRows();
    return well;
}

Json boardOf(const rules::Well& well) {
    Json board = Json::array();
    for (const rules::Row& row : well.rows()) {
        Json& cells = board.emplace_back();
        for (int x = 0; x < well.width(); ++x) {
            const rules::Block block = row[x];
            const char letter = block == rules::Block::Garbage ? 'G' : notation::letterOf(block);
            cells.push_back(block == rules::Block::Empty ? Json() : Json(std::string{letter}));
        }
    }
    return board;
}

} // namespace

Json messageIn(std::string_view line) {
    Json message = Json::parse(line, nullptr, /*allow_exceptions=*/false);
    if (message.is_discarded()) {
        expected("JSON");
    }
    if (!fieldOf(message, "type").is_string()) {
        expected("a string in \"type\"");
    }
    return message;
}

const Json& fieldOf(const Json& object, const char* name) {
    if (!object.contains(name)) {
        expected(fmt::format("an object with \"{}\"", name));
    }
    return object[name];
}

rules::PieceKind kindIn(const Json& letter) {
    const auto* const text = letter.get_ptr<const std::string*>();
    const auto kind =
        text != nullptr && text->size() == 1 ? notation::pieceKindOf(text->front()) : std::nullopt;
    if (!kind) {
        expected("a piece: I, O, T, J, L, S or Z");
    }
    return *kind;
}

Json jsonOf(rules::PieceKind kind) {
    return std::string{notation::letterOf(kind)};
}

Placement moveIn(const Json& move) {
    const Json& location = fieldOf(move, "location");
    const rules::PieceKind kind = kindIn(fieldOf(location, "type"));
    const rules::Facing facing = wordAt(location, "orientation", rules::Facing::West);
    const rules::Cell centre{numberAt(location, "x", rules::standardWidth - 1),
                             numberAt(location, "y", rules::wellRows - 1)};
    const rules::Piece piece{kind, facing, centre - centreOf(kind, facing)};
    if (!rules::Well(rules::standardWidth).fits(piece)) {
        expected("a move inside the well");
    }
    return {piece,
            move.contains("spin") ? wordAt(move, "spin", rules::Spin::Full) : rules::Spin::None};
}

Json jsonOf(const Placement& placement) {
    const rules::Piece& piece = placement.piece;
    const rules::Cell centre = piece.box + centreOf(piece.kind, piece.facing);
    return {{"location",
             {{"type", jsonOf(piece.kind)},
              {"orientation", notation::nameOf(piece.facing)},
              {"x", centre.x},
              {"y", centre.y}}},
            {"spin", notation::nameOf(placement.spin)}};
}

Situation situationIn(const Json& start) {
    constexpr int longestCombo = 1'000'000;
    Situation situation{.field = Field(wellIn(fieldOf(start, "board")))};
    const Json& queue = fieldOf(start, "queue");
    if (!queue.is_array()) {
        expected("a list in \"queue\"");
    }
    std::transform(queue.begin(), queue.end(), std::back_inserter(situation.queue), kindIn);
    if (const Json& hold = fieldOf(start, "hold"); !hold.is_null()) {
        situation.hold = kindIn(hold);
    }
    situation.streaks.clearsInARow = numberAt(start, "combo", longestCombo);
    if (!fieldOf(start, "back_to_back").is_boolean()) {
        expected("true or false in \"back_to_back\"");
    }
    situation.streaks.lastClearWasDifficult = start["back_to_back"];
    return situation;
}

std::string_view randomiserNameOf(const rules::Game& game) {
    // The state of the bag is known only after the last piece that the game has drawn.
    const bool isKnown = game.rules().randomiser == &rules::bagRandomiser &&
                         std::ssize(game.previews()) == rules::maxPreviews;
    return isKnown ? "seven_bag" : "unknown";
}

Json randomiserOf(const rules::Game& game) {
    Json json{{"type", randomiserNameOf(game)}};
    if (json["type"] == "seven_bag") {
        const rules::RandomiserState& bag = game.data().queue.randomiser;
        const int left = bag.count == 0 ? rules::pieceKindCount : bag.count;
        for (const rules::PieceKind kind : std::span(bag.pieces).first(left)) {
            json["bag_state"].push_back(jsonOf(kind));
        }
    }
    return json;
}

Json startMessageOf(const rules::Game& game) {
    const Situation situation = situationOf(game);
    Json queue = Json::array();
    for (const rules::PieceKind kind : situation.queue) {
        queue.push_back(jsonOf(kind));
    }
    return {{"type", "start"},
            {"randomizer", randomiserOf(game)},
            {"hold", situation.hold ? jsonOf(*situation.hold) : Json()},
            {"queue", queue},
            {"combo", situation.streaks.clearsInARow},
            {"back_to_back", situation.streaks.lastClearWasDifficult},
            {"board", boardOf(game.well())}};
}

} // namespace bot::tbp
