#pragma once

#include <optional>
#include <string_view>

namespace engine {

/// What, if anything, keeps these bytes from being one whole Ogg stream, in words that follow
/// the file's name. The decoder is no judge of that: it skips damage and accepts an early end.
std::optional<std::string_view> findOggFault(std::string_view bytes);

} // namespace engine
