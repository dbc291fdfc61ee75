#include "replay/match_entries.hpp"

namespace replay {

void put(std::string& bytes, const MatchHeader& header) {
    put(bytes, header.of(0, 0));
    putNumber(bytes, header.setup.handicap[1]);
    putNumber(bytes, header.setup.roundsToWin);
    putNumber(bytes, header.own);
    for (const std::string& name : header.names) {
        putNumber(bytes, std::min(name.size(), nameSize));
        bytes += name.substr(0, nameSize);
    }
}

MatchHeader takeMatchHeader(ByteReader& reader) {
    const Header first = takeHeader(reader);
    MatchHeader header{.setup = {.mode = first.spec.mode, .seed = first.spec.start.seed},
                       .startedAt = first.startedAt};
    header.setup.handicap = {static_cast<std::uint8_t>(first.spec.start.handicap),
                             reader.upTo(std::uint8_t{rules::mostHandicap}, "handicap")};
    header.setup.roundsToWin = reader.upTo(rules::mostRoundsToWin, "number of rounds");
    header.own = reader.upTo(1, "seat");
    for (std::string& name : header.names) {
        name = reader.take(reader.upTo(nameSize, "name"));
    }
    if (!header.setup.mode->flags.contested || header.setup.roundsToWin == 0) {
        throw Error("is damaged: it has a match that the game does not offer");
    }
    return header;
}

void put(std::string& bytes, const Entry& entry) {
    putNumber(bytes, entry.seat + 2 * entry.what.index());
    if (const auto* const record = std::get_if<Record>(&entry.what)) {
        put(bytes, *record);
    } else if (const auto* const cause = std::get_if<rules::Forfeit::Cause>(&entry.what)) {
        putNumber(bytes, static_cast<std::uint64_t>(*cause));
    }
}

Entry takeEntry(ByteReader& reader) {
    const int tag = reader.upTo(5, "entry");
    switch (tag / 2) {
    case 0: return {tag % 2, takeRecord(reader)};
    case 1: return {tag % 2, LeftRound{}};
    default: return {tag % 2, reader.upTo(rules::Forfeit::Cause::Crashed, "forfeit")};
    }
}

} // namespace replay
