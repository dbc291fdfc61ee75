#include "play/event_log.hpp"

#include "engine/core/overloaded.hpp"
#include "rules/notation.hpp"

#include <fmt/core.h>

namespace play {

std::string describe(const rules::Event& event) {
    using namespace rules;
    return std::visit(
        engine::Overloaded{
            [](const Shifted& shifted) { return "shifted " + textOf(shifted.piece); },
            [](const Turned& turned) { return "turned " + textOf(turned.piece); },
            [](const Locked& locked) {
                return fmt::format("locked {} rows {}", textOf(locked.piece), locked.cleared.count);
            },
            [](const LevelReached& reached) { return fmt::format("level {}", reached.level); },
            [](const Lost&) { return std::string("lost"); },
        },
        event);
}

} // namespace play
