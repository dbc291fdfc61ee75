#pragma once

#include "engine/sys/text.hpp"

#include <cctype>
#include <string>

namespace profile {

/// Only letters and digits stay, so that no name can lead elsewhere or trouble a shell.
inline std::string forFileName(std::string_view text) {
    std::u32string safe;
    for (const char32_t letter : engine::decoded(text)) {
        const bool plain = letter < 0x80 ? std::isalnum(static_cast<int>(letter)) != 0
                                         : letter >= U'À' && letter < 0x2000;
        if (plain) {
            safe += letter;
        } else if (!safe.empty() && safe.back() != U'-') {
            safe += U'-';
        }
    }
    return engine::encoded(safe);
}

} // namespace profile
