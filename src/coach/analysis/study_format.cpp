#include "coach/analysis/study_format.hpp"

#include "coach/wording.hpp"
#include "engine/sys/text.hpp"
#include "replay/error.hpp"
#include "replay/format/bytes.hpp"
#include "replay/format/fields.hpp"
#include "replay/format/header_fields.hpp"
#include "replay/format/values.hpp"

#include <algorithm>
#include <map>

namespace coach {

namespace {

using replay::ByteReader;
using replay::FieldReader;
using replay::putField;
using replay::putNumberField;
using replay::putNumbers;

constexpr std::string_view studySignature = "Ninewell study\n";
constexpr int studyVersion = 1;
/// No count of pieces or rows is higher.
constexpr int mostCounted = 10'000'000;
/// A piece's box may begin this far outside the well.
constexpr int boxMargin = 3;

using Futures = std::vector<std::shared_ptr<const Future>>;

std::string bytesOfFuture(const Future& future) {
    std::string bytes;
    replay::putText(bytes, replay::bytesOf(future.pieces));
    putNumbers(bytes, future.bagStart, future.arrivals.size());
    for (const Future::Arrival& arrival : future.arrivals) {
        putNumbers(bytes, arrival.rows, arrival.unready);
    }
    for (const int hole : future.holes) {
        putNumbers(bytes, hole);
    }
    return bytes;
}

Future futureIn(std::string_view bytes, int width) {
    constexpr int mostRows = 10'000;
    ByteReader reader(bytes);
    Future future{replay::piecesIn(reader.text(), mostCounted)};
    future.bagStart = reader.upTo(rules::pieceKindCount - 1, "bag");
    for (int left = reader.upTo(mostCounted, "garbage"); left > 0; --left) {
        future.arrivals.push_back(
            {reader.upTo(mostRows, "garbage"), reader.upTo(mostRows, "garbage")});
    }
    while (!reader.isAtEnd()) {
        future.holes.push_back(reader.upTo(width - 1, "hole"));
    }
    return future;
}

std::string bytesOfMoment(const Moment& moment) {
    rules::Position position{moment.well, moment.hold};
    if (moment.inPlay) {
        position.addToQueue(*moment.inPlay);
    }
    const rules::Streaks& streaks = moment.streaks;
    std::string bytes;
    replay::putText(bytes, replay::bytesOf(position));
    putNumbers(bytes, streaks.clearsInARow, streaks.lastClearWasDifficult, streaks.backToBacks);
    putNumbers(bytes, moment.waiting, moment.dealt, moment.turn, moment.rowsRisen);
    return bytes;
}

Moment momentIn(std::string_view bytes, const Future& future, int width) {
    ByteReader reader(bytes);
    const rules::Position position = replay::positionIn(reader.text());
    if (position.well.width() != width) {
        throw replay::Error("is damaged: it has a position of another width");
    }
    return {.well = position.well,
            .inPlay =
                position.queueLength > 0 ? std::optional(position.queue.front()) : std::nullopt,
            .hold = position.hold,
            .streaks = {reader.upTo(replay::mostSnapshots, "combo"), reader.upTo(true, "chain"),
                        reader.upTo(replay::mostSnapshots, "chain")},
            .waiting = reader.upTo(replay::mostSnapshots, "garbage"),
            .dealt = reader.upTo(static_cast<int>(future.pieces.size()), "queue"),
            .turn = reader.upTo(mostCounted, "turn"),
            .rowsRisen = reader.upTo(mostCounted, "garbage")};
}

/// What the move came to is stored too, since a game may have had rules that the board lacks.
std::string bytesOfMove(const rules::Locked& move) {
    const rules::Piece& piece = move.piece;
    std::string bytes;
    putNumbers(bytes, piece.kind, piece.facing, piece.box.x + boxMargin, piece.box.y + boxMargin,
               move.spin);
    putNumbers(bytes, move.cleared.count, move.perfect, move.backToBack, move.combo, move.attack,
               move.sent);
    return bytes;
}

rules::Locked moveIn(std::string_view bytes, int width) {
    ByteReader reader(bytes);
    rules::Locked move{.piece = {reader.upTo(rules::PieceKind::Z, "piece"),
                                 reader.upTo(rules::Facing::West, "facing"),
                                 {reader.upTo(width + boxMargin, "column") - boxMargin,
                                  reader.upTo(rules::wellRows + boxMargin, "row") - boxMargin}}};
    move.spin = reader.upTo(rules::Spin::Full, "spin");
    move.cleared.count = reader.upTo(4, "clear");
    move.perfect = reader.upTo(true, "clear");
    move.backToBack = reader.upTo(true, "chain");
    move.combo = reader.upTo(mostCounted, "combo");
    move.attack = reader.upTo(mostCounted, "attack");
    move.sent = reader.upTo(mostCounted, "attack");
    if (!rules::Well(width).fits(move.piece)) {
        throw replay::Error("is damaged: it has a piece outside the well");
    }
    return move;
}

std::string bytesOfNode(const Node& node, std::size_t future) {
    std::string bytes;
    putNumberField(bytes, "after", node.parent + 1);
    putNumberField(bytes, "future", future);
    putNumberField(bytes, "level", node.level);
    putNumberField(bytes, "game", node.isOfGame);
    putField(bytes, "at", bytesOfMoment(node.moment));
    if (node.move) {
        putField(bytes, "move", bytesOfMove(*node.move));
    }
    if (node.mark) {
        putField(bytes, "fault", nameOf(node.mark->fault));
        putNumberField(bytes, "grave", node.mark->isGrave);
        putField(bytes, "advice", node.mark->advice);
    }
    if (!node.comment.empty()) {
        putField(bytes, "comment", node.comment);
    }
    return bytes;
}

Node nodeIn(std::string_view bytes, int index, const Futures& futures,
            const rules::RuleSet& rules) {
    FieldReader fields(bytes);
    Node node;
    int after = 0;
    std::size_t future = 0;
    fields.takeNumber("after", index, after);
    fields.takeNumber("future", futures.size(), future);
    fields.takeNumber("level", rules.levels.count, node.level);
    fields.takeNumber("game", true, node.isOfGame);
    const std::optional<std::string_view> move = fields.take("move");
    if (future == futures.size() || (index == 0 ? move.has_value() : after == 0)) {
        throw replay::Error("is damaged: it has a position that comes from nowhere");
    }
    node.parent = after - 1;
    node.future = futures[future];
    node.moment = momentIn(fields.take("at").value_or(""), *node.future, rules.width);
    if (move) {
        node.move = moveIn(*move, rules.width);
    }
    if (const std::optional<Reason::Kind> fault =
            reasonKindNamed(fields.take("fault").value_or(""))) {
        Mark& mark = node.mark.emplace(Mark{*fault});
        fields.takeNumber("grave", true, mark.isGrave);
        mark.advice = engine::printable(fields.take("advice").value_or(""));
    }
    node.comment = engine::printable(fields.take("comment").value_or(""));
    fields.finish();
    return node;
}

FieldReader fieldsOfStudy(std::string_view bytes) {
    if (!bytes.starts_with(studySignature)) {
        throw replay::Error("is not a study");
    }
    FieldReader fields(bytes.substr(studySignature.size()));
    int version = 0;
    fields.takeNumber("version", mostCounted, version);
    if (version > studyVersion) {
        throw replay::Error("is a study of a later version; a newer Ninewell is needed");
    }
    return fields;
}

StudyCover takeCover(FieldReader& fields) {
    StudyCover cover{engine::printable(fields.take("title").value_or("")),
                     replay::positionIn(fields.take("cover").value_or("")).well, 0};
    fields.takeNumber("moves", Analysis::mostNodes, cover.moves);
    return cover;
}

} // namespace

std::string bytesOf(const Study& study) {
    const Analysis& analysis = study.analysis;
    std::map<const Future*, std::size_t> numbers;
    std::string futures;
    std::string nodes;
    int moves = 0;
    for (int index = 0; index < analysis.size(); ++index) {
        const Node& node = analysis.at(index);
        const auto [known, isNew] = numbers.try_emplace(node.future.get(), numbers.size());
        if (isNew) {
            replay::putText(futures, bytesOfFuture(*node.future));
        }
        replay::putText(nodes, bytesOfNode(node, known->second));
        moves += node.move ? 1 : 0;
    }
    std::string bytes(studySignature);
    putNumberField(bytes, "version", studyVersion);
    putField(bytes, "title", study.title);
    putField(bytes, "cover", replay::bytesOf(rules::Position{analysis.here().moment.well}));
    putNumberField(bytes, "moves", moves);
    putField(bytes, "game", replay::bytesOf(replay::Header{analysis.spec()}));
    putField(bytes, "futures", futures);
    putField(bytes, "nodes", nodes);
    putNumberField(bytes, "place", analysis.place());
    return bytes;
}

Study studyIn(std::string_view bytes) {
    FieldReader fields = fieldsOfStudy(bytes);
    const std::string title = takeCover(fields).title;
    const rules::GameSpec spec = replay::headerIn(fields.take("game").value_or("")).spec;
    Futures futures;
    for (ByteReader reader(fields.take("futures").value_or("")); !reader.isAtEnd();) {
        futures.push_back(
            std::make_shared<const Future>(futureIn(reader.text(), spec.rules.width)));
    }
    ByteReader nodes(fields.take("nodes").value_or(""));
    Analysis analysis(spec, nodeIn(nodes.text(), 0, futures, spec.rules));
    while (!nodes.isAtEnd()) {
        if (analysis.size() == Analysis::mostNodes) {
            throw replay::Error("has over 30,000 positions");
        }
        analysis.add(nodeIn(nodes.text(), analysis.size(), futures, spec.rules));
    }
    int place = -1;
    fields.takeNumber("place", analysis.size() - 1, place);
    fields.finish();
    if (place < 0) {
        throw replay::Error("is cut short");
    }
    analysis.goTo(place);
    return {title, std::move(analysis)};
}

StudyCover coverIn(std::string_view bytes) {
    FieldReader fields = fieldsOfStudy(bytes);
    return takeCover(fields);
}

} // namespace coach
