#include "replay/format/reports.hpp"

#include "rules/board/well.hpp"

namespace replay {
namespace {

/// A piece's box can reach this far beyond a wall or the floor.
constexpr int boxOverhang = 2;

/// These are in the order of the alternatives of rules::Report.
enum class ReportCode : std::uint8_t { Enters, MovesTo, Locks, Waits, Rises, Ends };

struct ReportWriter {
    void operator()(const rules::report::Enters& enters) const {
        putNumbers(bytes, enters.isByHold, enters.piece.kind);
        (*this)(rules::report::MovesTo{enters.piece.facing, enters.piece.box});
        for (const rules::PieceKind kind : enters.next) {
            putNumbers(bytes, kind);
        }
    }
    void operator()(rules::report::MovesTo move) const {
        putNumbers(bytes, move.facing, move.box.x + boxOverhang, move.box.y + boxOverhang);
    }
    void operator()(const rules::report::Locks& lock) const {
        putNumbers(bytes, lock.spin, lock.hardDropped, lock.attack, lock.sent, lock.surge,
                   lock.points);
    }
    void operator()(rules::report::Waits waits) const {
        putNumbers(bytes, waits.rows, waits.ready);
    }
    void operator()(rules::report::Rises rise) const { putNumbers(bytes, rise.rows, rise.hole); }
    void operator()(rules::report::Ends ends) const { putNumbers(bytes, ends.ending, ends.points); }

    std::string& bytes;
};

rules::report::MovesTo takePlace(ByteReader& reader) {
    return {reader.upTo(rules::Facing::West, "facing"),
            {reader.upTo(rules::maxWidth + boxOverhang, "column") - boxOverhang,
             reader.upTo(rules::wellRows + boxOverhang, "row") - boxOverhang}};
}

rules::report::Enters takeEntering(ByteReader& reader) {
    const bool isByHold = reader.upTo(true, "hold");
    const rules::PieceKind kind = reader.upTo(rules::PieceKind::Z, "piece");
    const rules::report::MovesTo place = takePlace(reader);
    rules::report::Enters enters{{kind, place.facing, place.box}, {}, isByHold};
    for (rules::PieceKind& next : enters.next) {
        next = reader.upTo(rules::PieceKind::Z, "piece");
    }
    return enters;
}

} // namespace

void putReport(std::string& bytes, const rules::Report& report) {
    putNumber(bytes, report.index());
    std::visit(ReportWriter{bytes}, report);
}

rules::Report takeReport(ByteReader& reader) {
    namespace report = rules::report;
    const auto takeRows = [&reader] { return reader.upTo(mostReportedRows, "attack"); };
    switch (reader.upTo(ReportCode::Ends, "report")) {
    case ReportCode::Enters: return takeEntering(reader);
    case ReportCode::MovesTo: return takePlace(reader);
    case ReportCode::Locks:
        return report::Locks{reader.upTo(rules::Spin::Full, "spin"),
                             reader.upTo(true, "drop"),
                             takeRows(),
                             takeRows(),
                             takeRows(),
                             reader.upTo(mostReportedPoints, "score")};
    case ReportCode::Waits: return report::Waits{takeRows(), takeRows()};
    case ReportCode::Rises:
        return report::Rises{reader.upTo(rules::wellRows, "attack"),
                             reader.upTo(rules::maxWidth, "hole")};
    default:
        return report::Ends{reader.upTo(rules::Ending::OutOfTime, "ending"),
                            reader.upTo(mostReportedPoints, "score")};
    }
}

} // namespace replay
