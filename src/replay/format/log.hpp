#pragma once

#include "replay/entry.hpp"
#include "replay/format/bytes.hpp"

#include <string>

namespace replay {

void putEntry(std::string& bytes, const Entry& entry);
/// Throws Error.
Entry takeEntry(ByteReader& reader);

} // namespace replay
