#pragma once

#include <xkbcommon/xkbcommon-compose.h>

#include <memory>
#include <string>

namespace engine::x11 {

/// Turns key symbols into text, joining dead keys and Compose sequences.
class Typing {
public:
    /// Returns UTF-8, which is empty in the middle of a sequence and for keys that print nothing.
    std::string textOf(xkb_keysym_t symbol);
    void forgetSequence();

private:
    std::unique_ptr<xkb_compose_state, void (*)(xkb_compose_state*)> m_sequence{
        nullptr, xkb_compose_state_unref};
};

/// The symbol's own character as UTF-8, or empty if it has none that prints.
std::string characterOf(xkb_keysym_t symbol);

} // namespace engine::x11
