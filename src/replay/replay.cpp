#include "replay/replay.hpp"

#include "replay/format/blocks.hpp"
#include "replay/format/header_fields.hpp"
#include "replay/format/layout.hpp"
#include "replay/format/log.hpp"
#include "replay/match_replay.hpp"
#include "replay/v1/reader.hpp"

#include <algorithm>
#include <utility>

namespace replay {
namespace {

/// Takes the signature and the format version off `bytes`. The version is one that can be read.
int takeVersion(std::string_view& bytes) {
    if (bytes.empty()) {
        throw Error("is empty");
    }
    if (!signature.starts_with(bytes.substr(0, signature.size()))) {
        throw Error("is not a Ninewell replay");
    }
    if (bytes.size() < preambleSize) {
        throw Error("is damaged: it ends before its setup does");
    }
    const int version = static_cast<unsigned char>(bytes[signature.size()]);
    if (version == 0 || version > formatVersion) {
        throw Error("has format version " + std::to_string(version) +
                    (version == 0 ? ", so it is damaged" : "; a newer Ninewell is needed"));
    }
    bytes.remove_prefix(preambleSize);
    return version;
}

Header takeHeaderBlock(std::string_view& blocks) {
    const std::optional<std::string_view> block = takeBlock(blocks);
    if (!block) {
        throw Error("is damaged: it ends before its setup does");
    }
    ByteReader reader(*block);
    if (takeType(reader) != BlockType::Header) {
        throw Error("is damaged: it has no setup");
    }
    return headerIn(reader.rest());
}

/// Takes a file in today's format apart, without looking into its log.
Replay partsOf(std::string_view file) {
    std::string_view rest = file.substr(preambleSize);
    Replay replay{takeHeaderBlock(rest)};
    std::size_t unsealedSize = file.size() - rest.size();
    while (const std::optional<std::string_view> block = takeBlock(rest)) {
        ByteReader reader(*block);
        const BlockType type = takeType(reader);
        if (type == BlockType::Seal) {
            replay.seal = takeSeal(reader);
            break;
        }
        if (type != BlockType::Log) {
            throw Error("is damaged: it has a block of an unknown type");
        }
        replay.log += reader.rest();
        unsealedSize = file.size() - rest.size();
    }
    if (replay.seal && !rest.empty()) {
        throw Error("is damaged: it goes on after its end");
    }
    replay.bytes = file.substr(0, unsealedSize);
    return replay;
}

/// Checks the form of a solo game's log, and returns the time that it covers.
rules::Time lengthOfSoloLog(std::string_view log) {
    rules::Time length = 0;
    ByteReader reader(log);
    while (!reader.isAtEnd()) {
        const Entry entry = takeEntry(reader);
        if (entry.seat != 0 || !entry.isInGame()) {
            throw Error("is damaged: it has an impossible move");
        }
        if (entry.wait > longestPlay - length) {
            throw Error("is longer than 24 hours");
        }
        length += entry.wait;
    }
    return length;
}

} // namespace

SharedReplay decode(std::string_view bytes) {
    std::string_view blocks = bytes;
    const bool isVersion1 = takeVersion(blocks) == v1::formatVersion;
    Replay replay = isVersion1 ? partsOf(v1::upgraded(blocks)) : partsOf(bytes);
    if (replay.header.isMatch()) {
        const std::shared_ptr<const MatchReplay> match = playThrough(replay);
        return sideOf(match, match->tellingRoundOf(match->header.own), match->header.own);
    }
    replay.length = lengthOfSoloLog(replay.log);
    return std::make_shared<const Replay>(std::move(replay));
}

Header headerAtStart(std::string_view bytes) {
    const bool isVersion1 = takeVersion(bytes) == v1::formatVersion;
    return isVersion1 ? v1::takeOpening(bytes) : takeHeaderBlock(bytes);
}

std::optional<Seal> sealAtEnd(std::string_view bytes) {
    bytes.remove_prefix(bytes.size() - std::min(bytes.size(), 1 + sealSize + blockOverhead));
    try {
        ByteReader reader(takeBlock(bytes).value_or(""));
        if (takeType(reader) != BlockType::Seal) {
            return std::nullopt;
        }
        return takeSeal(reader);
    } catch (const Error&) {
        return std::nullopt; // These bytes are the middle of some other block.
    }
}

} // namespace replay
