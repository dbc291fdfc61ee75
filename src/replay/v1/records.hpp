#pragma once

#include "replay/entry.hpp"
#include "replay/format/bytes.hpp"
#include "replay/header.hpp"

#include <string>

/// Headers and entries as version 1 stored them. Version 1 of the network protocol sends a match in
/// the same form, so those two can be written too. Every reader throws Error.
namespace replay::v1 {

inline constexpr int rulesOfVersion1 = 1;

/// Returns the handling without the settings that version 1 has no place for.
rules::Handling carriedPartOf(const rules::Handling& handling);

Header takeHeader(ByteReader& reader);
Entry takeRecord(ByteReader& reader);

/// Version 1 stored only the names of the two seats, so both participants come back as players.
Header takeMatchHeader(ByteReader& reader);
Entry takeMatchEntry(ByteReader& reader);

/// The match must have two seats, and the standard rules of a mode that version 1 had.
void putMatchHeader(std::string& bytes, const Header& header);
/// The entry must be one that can occur in such a match.
void putMatchEntry(std::string& bytes, const Entry& entry);

} // namespace replay::v1
