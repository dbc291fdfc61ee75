#include "replay/format/log.hpp"

#include "replay/format/reports.hpp"
#include "replay/format/values.hpp"

#include <limits>
#include <variant>

namespace replay {
namespace {

/// An entry is its wait, its seat unless that is 0, its code and the code's data. The numbers below
/// these codes are the seats. There is room for more codes below the keys, and more keys above
/// them.
enum class Code : std::uint8_t {
    Check = rules::mostSeats,
    Assisted,
    Undo,
    Redo,
    Resign,
    Handling,
    Position,
    Garbage,
    LeftRound,
    Forfeit,
    Report,
    FirstKey = 64,
};

constexpr int codesForEachAction = 3;
constexpr int firstKeyCode = static_cast<int>(Code::FirstKey);
constexpr int lastKeyCode = firstKeyCode + rules::actionCount * codesForEachAction - 1;

struct EntryWriter {
    void operator()(const rules::Move& move) const { std::visit(*this, move); }
    void operator()(rules::KeyEvent key) const {
        putNumbers(bytes, firstKeyCode + codesForEachAction * static_cast<int>(key.action) +
                              static_cast<int>(key.change));
    }
    void operator()(Check check) const {
        putNumbers(bytes, Code::Check);
        putFixed(bytes, check.fingerprint, 4);
    }
    void operator()(Assisted /*assisted*/) const { putNumbers(bytes, Code::Assisted); }
    void operator()(rules::Undo /*undo*/) const { putNumbers(bytes, Code::Undo); }
    void operator()(rules::Redo /*redo*/) const { putNumbers(bytes, Code::Redo); }
    void operator()(rules::Resign /*resign*/) const { putNumbers(bytes, Code::Resign); }
    void operator()(const rules::Handling& handling) const {
        putNumbers(bytes, Code::Handling);
        putText(bytes, bytesOf(handling));
    }
    void operator()(const rules::Position& position) const {
        putNumbers(bytes, Code::Position);
        putText(bytes, bytesOf(position));
    }
    void operator()(rules::Garbage garbage) const {
        putNumbers(bytes, Code::Garbage, garbage.rows);
    }
    void operator()(const rules::Report& report) const {
        putNumbers(bytes, Code::Report);
        putReport(bytes, report);
    }
    void operator()(LeftRound /*left*/) const { putNumbers(bytes, Code::LeftRound); }
    void operator()(rules::Forfeit::Cause cause) const { putNumbers(bytes, Code::Forfeit, cause); }

    std::string& bytes;
};

Entry::What takeWhat(int code, ByteReader& reader) {
    if (code >= firstKeyCode) {
        const int key = code - firstKeyCode;
        return rules::KeyEvent{static_cast<rules::Action>(key / codesForEachAction),
                               static_cast<rules::KeyChange>(key % codesForEachAction)};
    }
    switch (static_cast<Code>(code)) {
    case Code::Check: return Check{static_cast<std::uint32_t>(reader.fixed(4))};
    case Code::Assisted: return Assisted{};
    case Code::Undo: return rules::Undo{};
    case Code::Redo: return rules::Redo{};
    case Code::Resign: return rules::Resign{};
    case Code::Handling: return handlingIn(reader.text());
    case Code::Position: return positionIn(reader.text());
    case Code::Garbage: return rules::Garbage{reader.upTo(rules::wellRows, "attack")};
    case Code::Report: return takeReport(reader);
    case Code::LeftRound: return LeftRound{};
    case Code::Forfeit: return reader.upTo(rules::Forfeit::Cause::Crashed, "forfeit");
    default: throw Error("is damaged: it has an impossible move");
    }
}

} // namespace

void putEntry(std::string& bytes, const Entry& entry) {
    putNumber(bytes, entry.wait);
    if (entry.seat != 0) {
        putNumbers(bytes, entry.seat);
    }
    std::visit(EntryWriter{bytes}, entry.what);
}

Entry takeEntry(ByteReader& reader) {
    const rules::Time wait = reader.upTo(std::numeric_limits<rules::Time>::max(), "time");
    rules::Seat seat = 0;
    int code = reader.upTo(lastKeyCode, "move");
    if (code < rules::mostSeats) {
        seat = code;
        code = reader.upTo(lastKeyCode, "move");
    }
    return {wait, takeWhat(code, reader), seat};
}

} // namespace replay
