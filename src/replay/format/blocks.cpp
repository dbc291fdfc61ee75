#include "replay/format/blocks.hpp"

#include "replay/format/bytes.hpp"

#include <zlib.h>

namespace replay {
namespace {

constexpr std::size_t prefixSize = 3;

std::uint64_t checksumOf(std::string_view bytes) {
    return ::crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

/// Without this, a damaged length could pass for a block that was cut short.
std::uint64_t guardOf(std::uint64_t length) {
    return ~(length ^ (length >> 8)) & 0xFF;
}

} // namespace

std::string blockOf(std::string_view contents) {
    std::string block;
    putFixed(block, contents.size(), 2);
    putFixed(block, guardOf(contents.size()), 1);
    block += contents;
    putFixed(block, checksumOf(contents), 4);
    return block;
}

std::optional<std::string_view> takeBlock(std::string_view& bytes) {
    // After a power cut, some file systems have zeros where the last writes should be.
    if (bytes.size() < prefixSize || bytes.find_first_not_of('\0') == std::string_view::npos) {
        return std::nullopt;
    }
    ByteReader reader(bytes);
    const std::uint64_t length = reader.fixed(2);
    if (reader.fixed(1) != guardOf(length)) {
        throw Error("is damaged: a block's length is wrong");
    }
    if (bytes.size() < length + blockOverhead) {
        return std::nullopt;
    }
    const std::string_view contents = reader.take(length);
    if (reader.fixed(4) != checksumOf(contents)) {
        throw Error("is damaged: a checksum does not match");
    }
    bytes = reader.rest();
    return contents;
}

} // namespace replay
