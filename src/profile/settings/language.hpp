#pragma once

#include "engine/sys/language.hpp"
#include "profile/settings/settings.hpp"

#include <array>

namespace profile {

/// From now on, text for the screen is in the language that the settings ask for.
inline void useLanguageOf(const Settings& settings) {
    // The setting's value is the index of a choice, and the codes follow its choices.
    constexpr std::array codes{"", "en", "pt_BR", "es"};
    engine::useLanguage("ninewell", codes.at(settings.value(Setting::Language)));
}

} // namespace profile
