#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

/// Words and numbers in the player's language, through gettext. They are for the screen: nothing
/// that is stored, sent or parsed may come from here.
namespace engine {

/// Until this is called, all is in English. `code` is such as "pt_BR", or empty to follow the
/// system. The catalogue is CODE/LC_MESSAGES/DOMAIN.mo in the data folder "locale".
void useLanguage(const std::string& domain, const std::string& code);

/// The translation, or the text itself if it has none.
std::string tr(std::string_view english);

/// Translates, and fills in each "{}". A translation may reorder them as "{1}" and "{0}".
template <typename First, typename... Others>
std::string tr(std::string_view english, const First& first, const Others&... others) {
    return fmt::vformat(tr(english), fmt::make_format_args(first, others...));
}

/// "1 line" or "1,200 lines", from "{} line" and "{} lines".
std::string counted(std::int64_t number, const char* one, const char* many);

/// "31,200". A catalogue sets both separators by how it translates "1,234.5".
std::string groupedDigits(std::int64_t number);
/// "2.50".
std::string decimalText(double number, int decimals);
/// "12:34", or "1:02:03" from an hour on, with up to three decimals. It never rounds up.
std::string clockText(std::uint32_t milliseconds, int decimals = 0);

} // namespace engine
