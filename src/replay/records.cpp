#include "replay/records.hpp"

#include "replay/v1/modes.hpp"

#include <algorithm>
#include <limits>

namespace replay {
namespace {

using rules::Action;

/// Below these are the strikes: the action, plus 8 times the stroke.
enum class Code : std::uint8_t {
    Check = 24,
    Assisted,
    Undo,
    Redo,
    Resign,
    Handling,
    Position,
    Garbage
};

constexpr std::array turnActions{Action::Clockwise, Action::Anticlockwise, Action::HalfTurn};

constexpr rules::Time longestHandling = 500;
/// The end of the year 2999; Windows has no local time much beyond it.
constexpr std::int64_t latestStart = 32'503'679'999;

/// A clock may be set to any date, and that is no reason to refuse a game.
std::int64_t clampedStart(std::int64_t secondsSince1970) {
    return std::clamp<std::int64_t>(secondsSince1970, 0, latestStart);
}

template <typename... Values>
void putNumbers(std::string& bytes, Values... values) {
    (putNumber(bytes, static_cast<std::uint64_t>(values)), ...);
}

void putHandling(std::string& bytes, const rules::Handling& handling) {
    putNumbers(bytes, handling.das, handling.arr, handling.dropGuard, handling.softDrop,
               handling.carriesShift, handling.carriesSoftDrop);
}

rules::Handling takeHandling(ByteReader& reader) {
    const auto time = [&reader] { return reader.upTo(longestHandling, "handling"); };
    return {time(),
            time(),
            time(),
            time(),
            reader.upTo(true, "handling"),
            reader.upTo(true, "handling")};
}

void putPosition(std::string& bytes, const rules::Position& position) {
    putNumbers(bytes, position.hold ? blockOf(*position.hold) : rules::Block::Empty,
               position.queueLength, position.well.stackHeight());
    for (const rules::PieceKind kind : position.pieces()) {
        putNumbers(bytes, kind);
    }
    for (int y = 0; y < position.well.stackHeight(); ++y) {
        for (const rules::Block block : position.well.rows()[y]) {
            putNumbers(bytes, block);
        }
    }
}

rules::Position takePosition(ByteReader& reader) {
    rules::Position position;
    if (const rules::Block held = reader.upTo(rules::Block::Empty, "hold");
        held < rules::Block::Garbage) {
        position.hold = static_cast<rules::PieceKind>(held);
    }
    const std::size_t pieces = reader.upTo(position.queue.size(), "queue");
    const int height = reader.upTo(rules::wellRows, "stack");
    while (position.pieces().size() < pieces) {
        position.addToQueue(reader.upTo(rules::PieceKind::Z, "piece"));
    }
    for (int cell = 0; cell < height * rules::maxWidth; ++cell) {
        position.well.set({cell % rules::maxWidth, cell / rules::maxWidth},
                          reader.upTo(rules::Block::Empty, "block"));
    }
    return position;
}

struct RecordWriter {
    void operator()(const rules::Move& move) const { std::visit(*this, move); }
    void operator()(rules::KeyEvent strike) const {
        putNumbers(bytes, static_cast<int>(strike.action) +
                              rules::actionCount * static_cast<int>(strike.change));
    }
    void operator()(Check check) const {
        putNumbers(bytes, Code::Check);
        putFixed(bytes, check.fingerprint, 4);
    }
    void operator()(Assisted /*assisted*/) const { putNumbers(bytes, Code::Assisted); }
    void operator()(rules::Undo /*undo*/) const { putNumbers(bytes, Code::Undo); }
    void operator()(rules::Redo /*redo*/) const { putNumbers(bytes, Code::Redo); }
    void operator()(rules::Resign /*resign*/) const { putNumbers(bytes, Code::Resign); }
    void operator()(rules::Garbage garbage) const {
        putNumbers(bytes, Code::Garbage, garbage.rows);
    }
    void operator()(const rules::Handling& handling) const {
        putNumbers(bytes, Code::Handling);
        putHandling(bytes, handling);
    }

    void operator()(const rules::Position& position) const {
        putNumbers(bytes, Code::Position);
        putPosition(bytes, position);
    }

    std::string& bytes;
};

} // namespace

void put(std::string& bytes, const Header& header) {
    const rules::GameSpec& spec = header.spec;
    putNumbers(bytes, rulesVersion, v1::numberOf(spec.mode), spec.start.seed, spec.start.level,
               spec.isEndless(), spec.start.handicap);
    putHandling(bytes, header.handling);
    for (const Action turn : turnActions) {
        putNumbers(bytes, header.coaching.rotations.contains(turn));
    }
    putNumbers(bytes, header.coaching.drill, spec.flags.allowsUndo && !spec.mode->flags.allowsUndo,
               header.kind, clampedStart(header.startedAt));
}

Header takeHeader(ByteReader& reader) {
    if (const std::uint64_t version = reader.number(); version != rulesVersion) {
        throw Error("was played under version " + std::to_string(version) +
                    " of the rules; a newer Ninewell is needed");
    }
    const rules::Mode* const mode = v1::modeNumbered(reader.number());
    if (mode == nullptr) {
        throw Error("is damaged: it has an impossible mode");
    }
    Header header{{mode, {reader.number(), reader.upTo(rules::maxLevel, "level")}}};
    const bool isEndless = reader.upTo(true, "variant");
    if (isEndless) {
        header.spec.goal = {};
    }
    header.spec.start.handicap = reader.upTo(rules::mostHandicap, "handicap");
    header.handling = takeHandling(reader);
    for (const Action turn : turnActions) {
        header.coaching.rotations.set(turn, reader.upTo(true, "set of turns"));
    }
    header.coaching.drill = reader.upTo(true, "drill");
    const bool addsUndo = reader.upTo(true, "undo");
    header.kind = reader.upTo(Kind::Bot, "kind");
    header.startedAt = clampedStart(static_cast<std::int64_t>(reader.number()));
    // Or a forged header could make a ranked game easier.
    if (!isStandard(header.spec) || (isEndless && !mode->mayBeEndless) ||
        (header.kind == Kind::Game && addsUndo)) {
        throw Error("is damaged: it has a setup that the game does not offer");
    }
    header.spec.flags.allowsUndo |= addsUndo;
    return header;
}

void put(std::string& bytes, const Record& record) {
    putNumber(bytes, record.wait);
    std::visit(RecordWriter{bytes}, record.what);
}

Record takeRecord(ByteReader& reader) {
    const rules::Time wait = reader.upTo(std::numeric_limits<rules::Time>::max(), "time");
    switch (const Code code = reader.upTo(Code::Garbage, "move")) {
    case Code::Check: return {wait, Check{static_cast<std::uint32_t>(reader.fixed(4))}};
    case Code::Assisted: return {wait, Assisted{}};
    case Code::Undo: return {wait, rules::Undo{}};
    case Code::Redo: return {wait, rules::Redo{}};
    case Code::Resign: return {wait, rules::Resign{}};
    case Code::Handling: return {wait, takeHandling(reader)};
    case Code::Position: return {wait, takePosition(reader)};
    case Code::Garbage: return {wait, rules::Garbage{reader.upTo(rules::wellRows, "attack")}};
    default:
        return {wait,
                rules::KeyEvent{
                    static_cast<Action>(static_cast<int>(code) % rules::actionCount),
                    static_cast<rules::KeyChange>(static_cast<int>(code) / rules::actionCount)}};
    }
}

void put(std::string& bytes, const Seal& seal) {
    const Result& result = seal.result;
    putNumbers(bytes, result.kind, result.state);
    putFixed(bytes, result.score, 8);
    putFixed(bytes, result.lines, 4);
    putFixed(bytes, result.pieces, 4);
    putFixed(bytes, result.time, 4);
    std::string name = seal.name;
    name.resize(nameSize);
    bytes += name;
}

Seal takeSeal(ByteReader& reader) {
    const Result result{reader.upTo(Kind::Bot, "kind"),
                        reader.upTo(rules::State::Lost, "ending"),
                        static_cast<rules::Points>(reader.fixed(8)),
                        static_cast<int>(reader.fixed(4)),
                        static_cast<int>(reader.fixed(4)),
                        static_cast<rules::Time>(reader.fixed(4))};
    // Far beyond any game, and low enough that the totals of a history cannot overflow.
    if (static_cast<std::uint64_t>(result.score) >> 40 != 0 || result.lines < 0 ||
        result.pieces < 0) {
        throw Error("is damaged: it has an impossible result");
    }
    const std::string_view name = reader.take(nameSize);
    return {result, std::string(name.substr(0, name.find('\0')))};
}

bool changesNothing(const rules::Move& move, const rules::Game& game) {
    if (const auto* const strike = std::get_if<rules::KeyEvent>(&move)) {
        return !game.respondsTo(strike->action, strike->change);
    }
    const auto* const handling = std::get_if<rules::Handling>(&move);
    return handling != nullptr && *handling == game.handling();
}

} // namespace replay
