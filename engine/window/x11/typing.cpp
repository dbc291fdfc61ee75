#include "engine/window/x11/typing.hpp"

#include "engine/sys/text.hpp"

#include <array>
#include <cstdlib>

namespace engine::x11 {
namespace {

bool beginsSequence(xkb_keysym_t symbol) {
    return symbol == XKB_KEY_Multi_key ||
           (symbol >= XKB_KEY_dead_grave && symbol <= XKB_KEY_dead_longsolidusoverlay);
}

/// Read from the environment, because the program itself stays in the "C" locale.
const char* playersLocale() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const char* name = std::getenv(variable); name != nullptr && *name != '\0') {
            return name;
        }
    }
    return "C";
}

/// Returns null if the system has no table of sequences.
xkb_compose_state* newComposeState() {
    xkb_context* const context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
    if (context == nullptr) {
        return nullptr;
    }
    xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL);
    xkb_compose_table* table = nullptr;
    for (const char* locale : {playersLocale(), "C"}) {
        if (table == nullptr) {
            table =
                xkb_compose_table_new_from_locale(context, locale, XKB_COMPOSE_COMPILE_NO_FLAGS);
        }
    }
    xkb_compose_state* const state =
        table == nullptr ? nullptr : xkb_compose_state_new(table, XKB_COMPOSE_STATE_NO_FLAGS);
    xkb_compose_table_unref(table);
    xkb_context_unref(context);
    return state;
}

} // namespace

std::string Typing::textOf(xkb_keysym_t symbol) {
    // The table has thousands of lines, and most players never need it.
    if (!m_sequence && beginsSequence(symbol)) {
        m_sequence.reset(newComposeState());
    }
    if (!m_sequence ||
        xkb_compose_state_feed(m_sequence.get(), symbol) == XKB_COMPOSE_FEED_IGNORED) {
        return characterOf(symbol);
    }
    switch (xkb_compose_state_get_status(m_sequence.get())) {
    case XKB_COMPOSE_COMPOSING: return {};
    case XKB_COMPOSE_COMPOSED: {
        std::array<char, 256> text{};
        xkb_compose_state_get_utf8(m_sequence.get(), text.data(), text.size());
        return printable(text.data());
    }
    default: return characterOf(symbol);
    }
}

void Typing::forgetSequence() {
    if (m_sequence) {
        xkb_compose_state_reset(m_sequence.get());
    }
}

std::string characterOf(xkb_keysym_t symbol) {
    const char32_t character = xkb_keysym_to_utf32(symbol);
    return isPrintable(character) ? encoded({&character, 1}) : std::string();
}

} // namespace engine::x11
