#include "session/event_log.hpp"

#include "engine/core/overloaded.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

namespace session {

namespace {

std::string describeLock(const rules::Locked& lock) {
    return fmt::format(
        "locked {} rows {}{}{}{}{}", notation::textOf(lock.piece), lock.cleared.count,
        lock.spin == rules::Spin::None ? "" : fmt::format(", {} spin", notation::nameOf(lock.spin)),
        lock.backToBack ? ", back-to-back" : "",
        lock.combo > 0 ? fmt::format(", combo {}", lock.combo) : "",
        lock.perfect ? ", perfect" : "");
}

} // namespace

std::string describe(const rules::Event& event) {
    using namespace rules;
    return std::visit(
        engine::Overloaded{
            [](const Shifted& shifted) { return "shifted " + notation::textOf(shifted.piece); },
            [](const Rotated& turned) { return "turned " + notation::textOf(turned.piece); },
            [](const Locked& locked) { return describeLock(locked); },
            [](const LevelReached& reached) { return fmt::format("level {}", reached.level); },
            [](const Entered& entered) { return "entered " + notation::textOf(entered.piece); },
            [](const Held&) { return std::string("held"); },
            [](const Ended& ended) {
                return fmt::format("ended: {}", notation::reasonFor(ended.ending));
            },
            [](const GarbageArrived& garbage) { return fmt::format("{} incoming", garbage.rows); },
            [](const GarbageRose& garbage) { return fmt::format("{} rose", garbage.rows); },
            [](const Wiped&) { return std::string("wiped"); },
            [](const Rewound& rewound) {
                return std::string(rewound.forFault ? "taken back" : "rewound");
            },
        },
        event);
}

} // namespace session
