#include "support/random_spec.hpp"

#include "rules/spec/rule_table.hpp"

#include <algorithm>

namespace testing {

rules::GameSpec randomSpec(std::uint64_t seed) {
    // Larger values would leave a short game with nothing but waiting.
    constexpr int widestRange = 300;
    rules::Random random(seed, 3);
    rules::GameSpec spec{&rules::allModes.at(random.below(rules::allModes.size())), {seed}};
    spec.rules = *rules::ruleSets.at(random.below(rules::ruleSets.size()));
    for (const rules::RuleInfo& rule : rules::ruleTable()) {
        if (random.below(4) == 0) {
            rule.set(spec, rule.min + random.below(std::min(rule.max - rule.min, widestRange) + 1));
        }
    }
    spec.start.level = std::min(spec.start.level, spec.rules.levels.count);
    if (!rules::conflictIn(spec).empty()) {
        spec.goal.level = 0;
        spec.goal.clear.spin = rules::Spin::None;
    }
    for (int pieces = seed % 5 == 0 ? 8 : 0; pieces > 0; --pieces) {
        spec.start.queue.push_back(rules::allPieceKinds.at(random.below(rules::pieceKindCount)));
    }
    return spec;
}

} // namespace testing
