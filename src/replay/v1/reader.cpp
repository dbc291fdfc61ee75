#include "replay/v1/reader.hpp"

#include "replay/format/blocks.hpp"
#include "replay/format/header_fields.hpp"
#include "replay/format/layout.hpp"
#include "replay/format/log.hpp"
#include "replay/v1/modes.hpp"

#include <array>
#include <limits>

namespace replay::v1 {
namespace {

using rules::Action;

constexpr int rulesOfVersion1 = 1;
constexpr int actionsOfVersion1 = 8;
constexpr int columnsOfVersion1 = 10;
constexpr int seatsOfVersion1 = 2;
constexpr std::array rotationActions{Action::Clockwise, Action::Anticlockwise, Action::HalfTurn};

/// The codes below these are key events: the action, plus 8 times the change.
enum class RecordCode : std::uint8_t {
    Check = 24,
    Assisted,
    Undo,
    Redo,
    Resign,
    Handling,
    Position,
    Garbage
};

/// An entry of a match begins with its seat plus twice one of these.
enum class Tag : std::uint8_t { Record, LeftRound, Forfeit };

rules::Handling takeHandling(ByteReader& reader) {
    constexpr rules::Time longest = 500;
    return {.das = reader.upTo(longest, "handling"),
            .arr = reader.upTo(longest, "handling"),
            .dropGuard = reader.upTo(longest, "handling"),
            .softDrop = reader.upTo(longest, "handling"),
            .carriesShift = reader.upTo(true, "handling"),
            .carriesSoftDrop = reader.upTo(true, "handling")};
}

rules::Position takePosition(ByteReader& reader) {
    rules::Position position{.well = rules::Well(columnsOfVersion1)};
    const rules::Block held = reader.upTo(rules::Block::Empty, "hold");
    if (held < rules::Block::Garbage) {
        position.hold = static_cast<rules::PieceKind>(held);
    }
    const int pieces = reader.upTo(6, "queue");
    const int height = reader.upTo(rules::wellRows, "stack");
    for (int piece = 0; piece < pieces; ++piece) {
        position.addToQueue(reader.upTo(rules::PieceKind::Z, "piece"));
    }
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < columnsOfVersion1; ++x) {
            position.well.set({x, y}, reader.upTo(rules::Block::Empty, "block"));
        }
    }
    return position;
}

Header takeHeader(ByteReader& reader) {
    const std::uint64_t version = reader.number();
    if (version != rulesOfVersion1) {
        throw Error("was played under version " + std::to_string(version) +
                    " of the rules; a newer Ninewell is needed");
    }
    const rules::Mode* const mode = modeNumbered(reader.number());
    if (mode == nullptr) {
        throw Error("is damaged: it has an impossible mode");
    }
    Header header{{.mode = mode, .version = rulesOfVersion1}};
    header.spec.start.seed = reader.number();
    header.spec.start.level = reader.upTo(rules::maxLevel, "level");
    const bool isEndless = reader.upTo(true, "variant");
    if (isEndless) {
        header.spec.goal = {};
    }
    header.spec.start.handicap = reader.upTo(rules::mostHandicap, "handicap");
    header.handling = takeHandling(reader);
    for (const Action rotation : rotationActions) {
        header.coaching.rotations.set(rotation, reader.upTo(true, "set of rotations"));
    }
    header.coaching.drill = reader.upTo(true, "drill");
    const bool addsUndo = reader.upTo(true, "undo");
    header.kind = reader.upTo(Kind::Bot, "kind");
    header.startedAt = clampedStart(static_cast<std::int64_t>(reader.number()));
    if (!isStandard(header.spec) || (isEndless && !mode->mayBeEndless()) ||
        (header.kind == Kind::Game && addsUndo)) {
        throw Error("is damaged: it has a setup that the game does not offer");
    }
    if (addsUndo) {
        header.spec.flags.allowsUndo = true;
    }
    return header;
}

Entry takeRecord(ByteReader& reader) {
    const rules::Time wait = reader.upTo(std::numeric_limits<rules::Time>::max(), "time");
    const RecordCode code = reader.upTo(RecordCode::Garbage, "move");
    switch (code) {
    case RecordCode::Check: return {wait, Check{static_cast<std::uint32_t>(reader.fixed(4))}};
    case RecordCode::Assisted: return {wait, Assisted{}};
    case RecordCode::Undo: return {wait, rules::Undo{}};
    case RecordCode::Redo: return {wait, rules::Redo{}};
    case RecordCode::Resign: return {wait, rules::Resign{}};
    case RecordCode::Handling: return {wait, takeHandling(reader)};
    case RecordCode::Position: return {wait, takePosition(reader)};
    case RecordCode::Garbage: return {wait, rules::Garbage{reader.upTo(rules::wellRows, "attack")}};
    }
    const auto key = static_cast<int>(code);
    return {wait, rules::KeyEvent{static_cast<Action>(key % actionsOfVersion1),
                                  static_cast<rules::KeyChange>(key / actionsOfVersion1)}};
}

/// Version 1 stored only the names of the two seats, so both participants come back as players.
Header takeMatchHeader(ByteReader& reader) {
    const Header first = takeHeader(reader);
    Header header{.spec = {.mode = first.spec.mode,
                           .start = {.seed = first.spec.start.seed},
                           .version = rulesOfVersion1},
                  .startedAt = first.startedAt};
    header.participants = {{.handicap = first.spec.start.handicap},
                           {.handicap = reader.upTo(rules::mostHandicap, "handicap")}};
    header.roundsToWin = reader.upTo(rules::mostRoundsToWin, "number of rounds");
    header.own = reader.upTo(seatsOfVersion1 - 1, "seat");
    for (Participant& participant : header.participants) {
        participant.name = reader.take(reader.upTo(nameSize, "name"));
    }
    if (!header.spec.flags.contested || header.roundsToWin == 0) {
        throw Error("is damaged: it has a match that the game does not offer");
    }
    return header;
}

Entry takeMatchEntry(ByteReader& reader) {
    const int number = reader.upTo(5, "entry");
    const rules::Seat seat = number % seatsOfVersion1;
    const auto tag = static_cast<Tag>(number / seatsOfVersion1);
    if (tag == Tag::LeftRound) {
        return {0, LeftRound{}, seat};
    }
    if (tag == Tag::Forfeit) {
        return {0, reader.upTo(rules::Forfeit::Cause::Crashed, "forfeit"), seat};
    }
    Entry entry = takeRecord(reader);
    entry.seat = seat;
    return entry;
}

// These are the first bytes of its blocks.
constexpr char headerBlock = 'H';
constexpr char matchBlock = 'M';
constexpr char recordsBlock = 'R';
constexpr char matchEntriesBlock = 'E';
constexpr char sealBlock = 'S';

/// Version 1 stored no more than the names, and went by them itself. Only a guest sat in seat 1,
/// but a host's opponent could as well have been an outside bot.
void guessParticipants(Header& header) {
    constexpr int botLevels = 8;
    Participant& first = header.participants[0];
    Participant& second = header.participants[1];
    if (header.own == 1) {
        first.kind = Participant::Kind::Remote;
        return;
    }
    if (first.name == "Player 1" && second.name == "Player 2") {
        first.kind = Participant::Kind::Numbered;
        second.kind = Participant::Kind::Numbered;
        return;
    }
    second.kind = Participant::Kind::Remote;
    for (int level = 1; level <= botLevels; ++level) {
        if (second.name == "Bot level " + std::to_string(level)) {
            second.kind = Participant::Kind::Bot;
            second.level = level;
        }
    }
}

void appendAsLog(std::string& file, ByteReader& block, bool isMatch) {
    std::string log;
    while (!block.isAtEnd()) {
        putEntry(log, isMatch ? takeMatchEntry(block) : takeRecord(block));
        if (block.isAtEnd() || log.size() > fullBlockSize) {
            file += logBlockOf(log);
            log.clear();
        }
    }
}

} // namespace

Header takeOpening(std::string_view& blocks) {
    const std::optional<std::string_view> first = takeBlock(blocks);
    if (!first) {
        throw Error("is damaged: it ends before its setup does");
    }
    if (!first->starts_with(headerBlock)) {
        throw Error("is damaged: it has no setup");
    }
    ByteReader reader(first->substr(1));
    Header header = takeHeader(reader);
    const bool mayBeMatch = header.spec.flags.contested && header.kind == Kind::Game;
    std::string_view afterSecond = blocks;
    const std::string_view second = mayBeMatch ? takeBlock(afterSecond).value_or("") : "";
    if (second.starts_with(matchBlock)) {
        blocks = afterSecond;
        reader = ByteReader(second.substr(1));
        header = takeMatchHeader(reader);
        guessParticipants(header);
    }
    return header;
}

std::string upgraded(std::string_view blocks) {
    const Header header = takeOpening(blocks);
    std::string file = openingOf(header);
    while (const std::optional<std::string_view> block = takeBlock(blocks)) {
        ByteReader reader(*block);
        const char type = reader.take(1).front();
        if (type == sealBlock) {
            // Whatever follows a seal is passed on, to be refused as in any other file.
            return file + sealBlockOf(takeSeal(reader)) + std::string(blocks);
        }
        if (type != (header.isMatch() ? matchEntriesBlock : recordsBlock)) {
            throw Error("is damaged: it has a block of an unknown type");
        }
        appendAsLog(file, reader, header.isMatch());
    }
    return file;
}

} // namespace replay::v1
