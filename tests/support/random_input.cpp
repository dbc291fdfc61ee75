#include "support/random_input.hpp"

namespace testing {

std::vector<rules::Input> randomInputs(std::uint64_t seed, int count) {
    rules::Random random(seed);
    std::vector<rules::Input> inputs;
    rules::ActionSet held;
    rules::Time time = 0;
    while (std::ssize(inputs) < count) {
        const auto action = static_cast<rules::Action>(random.below(rules::actionCount));
        held.set(action, !held.contains(action));
        time += random.below(120);
        inputs.push_back(
            {time, action,
             held.contains(action) ? rules::KeyChange::Press : rules::KeyChange::Release});
    }
    return inputs;
}

std::string mangled(std::string text, rules::Random& random) {
    constexpr std::string_view troublemakers = "<>/&\"'=-!? \n,.09#;";
    for (int edits = 1 + random.below(3); edits > 0 && !text.empty(); --edits) {
        const int at = random.below(static_cast<int>(text.size()));
        switch (random.below(4)) {
        case 0: text[at] = static_cast<char>(random.below(256)); break;
        case 1: text[at] = troublemakers[random.below(troublemakers.size())]; break;
        case 2: text.insert(at, text.substr(at, random.below(30))); break;
        default: text.erase(at, random.below(12));
        }
    }
    return text;
}

} // namespace testing
