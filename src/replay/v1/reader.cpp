#include "replay/v1/reader.hpp"

#include "replay/format/blocks.hpp"
#include "replay/format/layout.hpp"
#include "replay/format/log.hpp"
#include "replay/v1/records.hpp"

namespace replay::v1 {
namespace {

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
