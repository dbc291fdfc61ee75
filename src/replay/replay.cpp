#include "replay/replay.hpp"

#include "replay/blocks.hpp"
#include "replay/match_replay.hpp"
#include "replay/records.hpp"

namespace replay {
namespace {

constexpr std::string_view signature = "NINEWELL";

BlockType takeType(ByteReader& reader) {
    return static_cast<BlockType>(reader.take(1).front());
}

Header takeOpening(std::string_view& bytes) {
    if (bytes.empty() || !signature.starts_with(bytes.substr(0, signature.size()))) {
        throw Error(bytes.empty() ? "is empty" : "is not a Ninewell replay");
    }
    std::optional<std::string_view> block;
    if (bytes.size() > signature.size()) {
        const int version = static_cast<unsigned char>(bytes[signature.size()]);
        if (version != formatVersion) {
            throw Error("has format version " + std::to_string(version) +
                        (version == 0 ? ", so it is damaged" : "; a newer Ninewell is needed"));
        }
        bytes.remove_prefix(signature.size() + 1);
        block = takeBlock(bytes);
    }
    if (!block) {
        throw Error("is damaged: it ends before its setup does");
    }
    ByteReader reader(*block);
    if (takeType(reader) != BlockType::Header) {
        throw Error("is damaged: it has no setup");
    }
    return takeHeader(reader);
}

void addBlock(Replay& replay, std::string_view block) {
    ByteReader reader(block);
    const BlockType type = takeType(reader);
    if (type == BlockType::Seal) {
        replay.seal = takeSeal(reader);
        return;
    }
    if (type != BlockType::Records) {
        throw Error("is damaged: it has a block of an unknown type");
    }
    replay.records += reader.rest();
    while (!reader.rest().empty()) {
        const rules::Time wait = takeRecord(reader).wait;
        if (wait > longestPlay - replay.length) {
            throw Error("is longer than 24 hours");
        }
        replay.length += wait;
    }
}

} // namespace

SharedReplay decode(std::string_view bytes) {
    std::string_view rest = bytes;
    Replay replay{takeOpening(rest)};
    if (std::string_view afterMatch = rest;
        const std::optional<std::string_view> block = takeBlock(afterMatch)) {
        if (ByteReader reader(*block); takeType(reader) == BlockType::Match) {
            const auto match = decodeMatch(takeMatchHeader(reader), afterMatch);
            replay = *match->rounds.at(match->tellingRound).at(match->header.own);
            replay.match = match;
            return std::make_shared<const Replay>(std::move(replay));
        }
    }
    std::size_t openSize = bytes.size() - rest.size();
    while (const std::optional<std::string_view> block =
               replay.seal ? std::nullopt : takeBlock(rest)) {
        addBlock(replay, *block);
        openSize = replay.seal ? openSize : bytes.size() - rest.size();
    }
    if (replay.seal && !rest.empty()) {
        throw Error("is damaged: it goes on after its end");
    }
    replay.bytes = bytes.substr(0, openSize);
    return std::make_shared<const Replay>(std::move(replay));
}

std::string openingOf(const Header& header) {
    std::string contents{static_cast<char>(BlockType::Header)};
    put(contents, header);
    return std::string(signature) + static_cast<char>(formatVersion) + blockOf(contents);
}

Header headerAtStart(std::string_view bytes) {
    return takeOpening(bytes);
}

std::optional<Seal> sealAtEnd(std::string_view bytes) {
    bytes.remove_prefix(bytes.size() - std::min(bytes.size(), 1 + sealSize + blockOverhead));
    try {
        ByteReader reader(takeBlock(bytes).value_or(""));
        return takeType(reader) == BlockType::Seal ? std::optional(takeSeal(reader)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // The middle of some other block.
    }
}

} // namespace replay
