#include "replay/format/layout.hpp"

#include "replay/format/blocks.hpp"
#include "replay/format/header_fields.hpp"

namespace replay {
namespace {

std::string typedBlockOf(BlockType type, std::string_view contents) {
    return blockOf(static_cast<char>(type) + std::string(contents));
}

} // namespace

std::string openingOf(const Header& header) {
    return std::string(signature) + static_cast<char>(formatVersion) +
           typedBlockOf(BlockType::Header, bytesOf(header));
}

std::string logBlockOf(std::string_view entries) {
    return typedBlockOf(BlockType::Log, entries);
}

std::string sealBlockOf(const Seal& seal) {
    const Result& result = seal.result;
    std::string bytes;
    putNumbers(bytes, result.kind, result.state);
    putFixed(bytes, result.score, 8);
    putFixed(bytes, result.lines, 4);
    putFixed(bytes, result.pieces, 4);
    putFixed(bytes, result.time, 4);
    std::string name = seal.name;
    name.resize(nameSize);
    return typedBlockOf(BlockType::Seal, bytes + name);
}

BlockType takeType(ByteReader& block) {
    return static_cast<BlockType>(block.take(1).front());
}

Seal takeSeal(ByteReader& block) {
    const Result result{
        block.upTo(Kind::Imported, "kind"),         block.upTo(rules::State::Lost, "ending"),
        static_cast<rules::Points>(block.fixed(8)), static_cast<int>(block.fixed(4)),
        static_cast<int>(block.fixed(4)),           static_cast<rules::Time>(block.fixed(4))};
    // This is far beyond any game, and low enough that the totals of a history cannot overflow.
    constexpr rules::Points highestScore = (rules::Points{1} << 40) - 1;
    if (result.score < 0 || result.score > highestScore || result.lines < 0 || result.pieces < 0) {
        throw Error("is damaged: it has an impossible result");
    }
    const std::string_view name = block.take(nameSize);
    return {result, std::string(name.substr(0, name.find('\0')))};
}

} // namespace replay
