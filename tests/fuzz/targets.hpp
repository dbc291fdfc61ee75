#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// One target for each parser that we wrote. `tools/fuzz` runs them under libFuzzer.
namespace fuzz {

struct Target {
    std::string_view name;
    /// Returns whether the input was accepted. Any exception is a finding: a parser that throws
    /// what it should not, or one that does not read back what the game then writes.
    bool (*accepts)(std::string_view input);
    /// Good inputs, for the fuzzer to begin with.
    std::vector<std::string> (*seeds)();
};

std::span<const Target> targets();

} // namespace fuzz
