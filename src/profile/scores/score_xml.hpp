#pragma once

#include "engine/sys/xml.hpp"
#include "profile/contents.hpp"

#include <optional>

namespace profile {

/// The result is empty, with a warning, if the element has no usable points or mode.
std::optional<Score> readScore(const engine::xml::Element& element, Warnings& warnings);
void writeScore(const Score& score, engine::xml::Element& element);

} // namespace profile
