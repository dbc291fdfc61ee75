#pragma once

#include "bot/contender.hpp"
#include "learn/menus.hpp"
#include "net/address.hpp"
#include "replay/replay.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace screens {

/// What the command line asked for.
struct Launch {
    /// Without a mode, a replay or a match, the menu comes first.
    const rules::Mode* mode = nullptr;
    /// The mode is Custom if there is one.
    std::optional<rules::GameSpec> customGame{};
    std::optional<std::uint64_t> seed{};
    replay::SharedReplay replay{};
    /// A game of Zen begins with the first page of this.
    std::optional<notation::Fumen> fumen{};

    /// Learn opens with this.
    std::optional<learn::Subject> subject{};
    /// An opponent, an address to host on or an address to join begins a match.
    std::optional<bot::Contender> opponent{};
    std::optional<net::Address> host{};
    std::optional<net::Address> join{};
    bool watches = false;

    /// A network match shows this name in place of the last one used.
    std::optional<std::string> name{};
    bool countsDown = true;
    /// The debug keys give slow motion and single steps.
    bool hasDebugKeys = false;
    bool logs = false;
};

} // namespace screens
