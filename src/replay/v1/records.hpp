#pragma once

#include "replay/entry.hpp"
#include "replay/format/bytes.hpp"
#include "replay/header.hpp"

/// Reads headers and entries as version 1 stored them. Every function throws Error.
namespace replay::v1 {

Header takeHeader(ByteReader& reader);
Entry takeRecord(ByteReader& reader);

/// Version 1 stored only the names of the two seats, so both participants come back as players.
Header takeMatchHeader(ByteReader& reader);
Entry takeMatchEntry(ByteReader& reader);

} // namespace replay::v1
