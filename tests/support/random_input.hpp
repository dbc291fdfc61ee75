#pragma once

#include "rules/input.hpp"
#include "rules/random.hpp"

#include <string>
#include <vector>

/// For property tests. The same seed always gives the same input.
namespace testing {

/// Presses and releases of every action, up to 120 ms apart.
std::vector<rules::Input> randomInputs(std::uint64_t seed, int count);

/// The text with a few bytes changed, repeated or taken out.
std::string mangled(std::string text, rules::Random& random);

} // namespace testing
