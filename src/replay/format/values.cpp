#include "replay/format/values.hpp"

#include "replay/format/fields.hpp"

namespace replay {

std::string bytesOf(const rules::Handling& handling) {
    std::string bytes;
    putNumberField(bytes, "das", handling.das);
    putNumberField(bytes, "arr", handling.arr);
    putNumberField(bytes, "guard", handling.dropGuard);
    putNumberField(bytes, "soft", handling.softDrop);
    putNumberField(bytes, "carry", handling.carriesShift);
    putNumberField(bytes, "carry_soft", handling.carriesSoftDrop);
    putNumberField(bytes, "dcd", handling.dcd);
    putNumberField(bytes, "priority", handling.priority);
    putNumberField(bytes, "retry", handling.retriesShift);
    putNumberField(bytes, "irs", handling.irs);
    putNumberField(bytes, "ihs", handling.ihs);
    return bytes;
}

rules::Handling handlingIn(std::string_view bytes) {
    constexpr rules::Time longest = 500;
    rules::Handling handling;
    FieldReader fields(bytes);
    fields.takeNumber("das", longest, handling.das);
    fields.takeNumber("arr", longest, handling.arr);
    fields.takeNumber("guard", longest, handling.dropGuard);
    fields.takeNumber("soft", longest, handling.softDrop);
    fields.takeNumber("carry", true, handling.carriesShift);
    fields.takeNumber("carry_soft", true, handling.carriesSoftDrop);
    fields.takeNumber("dcd", longest, handling.dcd);
    fields.takeNumber("priority", rules::Priority::Shift, handling.priority);
    fields.takeNumber("retry", true, handling.retriesShift);
    fields.takeNumber("irs", true, handling.irs);
    fields.takeNumber("ihs", true, handling.ihs);
    fields.finish();
    return handling;
}

std::string bytesOf(const rules::Position& position) {
    const rules::Well& well = position.well;
    std::string bytes;
    putNumbers(bytes, position.hold ? blockOf(*position.hold) : rules::Block::Empty);
    putText(bytes, bytesOf(position.pieces()));
    putNumbers(bytes, well.width(), well.stackHeight());
    for (int y = 0; y < well.stackHeight(); ++y) {
        for (int x = 0; x < well.width(); ++x) {
            putNumbers(bytes, well.at({x, y}));
        }
    }
    return bytes;
}

rules::Position positionIn(std::string_view bytes) {
    ByteReader reader(bytes);
    rules::Position position;
    const rules::Block held = reader.upTo(rules::Block::Empty, "hold");
    if (held < rules::Block::Garbage) {
        position.hold = static_cast<rules::PieceKind>(held);
    }
    for (const rules::PieceKind kind : piecesIn(reader.text(), position.queue.size())) {
        position.addToQueue(kind);
    }
    const int width = reader.upTo(rules::maxWidth, "width");
    if (width < rules::minWidth) {
        throw Error("is damaged: it has an impossible width");
    }
    position.well = rules::Well(width);
    const int height = reader.upTo(rules::wellRows, "stack");
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            position.well.set({x, y}, reader.upTo(rules::Block::Empty, "block"));
        }
    }
    return position;
}

std::string bytesOf(std::span<const rules::PieceKind> pieces) {
    std::string bytes;
    for (const rules::PieceKind kind : pieces) {
        putNumbers(bytes, kind);
    }
    return bytes;
}

std::vector<rules::PieceKind> piecesIn(std::string_view bytes, std::size_t most) {
    if (bytes.size() > most) {
        throw Error("is damaged: it has an impossible queue");
    }
    std::vector<rules::PieceKind> pieces;
    ByteReader reader(bytes);
    while (!reader.isAtEnd()) {
        pieces.push_back(reader.upTo(rules::PieceKind::Z, "piece"));
    }
    return pieces;
}

} // namespace replay
