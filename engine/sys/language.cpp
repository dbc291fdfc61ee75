#include "engine/sys/language.hpp"

#include "engine/sys/os.hpp"
#include "engine/sys/paths.hpp"

#include <fmt/format.h>
#include <libintl.h>

#include <algorithm>
#include <atomic>
#include <clocale>
#include <cstdlib>

namespace engine {
namespace {

std::atomic<char> thousandsMark = ',';
std::atomic<char> decimalMark = '.';

/// Returns the system's choice of languages. Adding a variable can move the whole environment from
/// under another thread, and changing one cannot, so this adds it before there are any threads.
std::string claimLanguageVariable() {
    std::string codes = os::variable("LANGUAGE");
    os::setVariable("LANGUAGE", codes);
    return codes;
}

const std::string systemCodes = claimLanguageVariable();

/// In a locale of such a name gettext translates nothing, whatever LANGUAGE says.
bool isUntranslated(const char* locale) {
    const std::string_view name = locale == nullptr ? "C" : locale;
    return name == "C" || name.starts_with("C.");
}

std::string withMark(std::string text, char english, char local) {
    std::ranges::replace(text, english, local);
    return text;
}

} // namespace

void useLanguage(const std::string& domain, const std::string& code) {
    os::setVariable("LANGUAGE", code.empty() ? systemCodes : code);
    // Only LC_MESSAGES is set, so that no number in a file changes.
    if (isUntranslated(setlocale(LC_MESSAGES, ""))) {
        // C.UTF-8 may be the only locale installed. The C library falls back on it when asked for
        // a territory that it lacks, and keeps the name that was asked for. ZZ means "unknown".
        setlocale(LC_MESSAGES, "C_ZZ.UTF-8");
    }
    bindtextdomain(domain.c_str(), dataFolderOf("locale").string().c_str());
    bind_textdomain_codeset(domain.c_str(), "UTF-8");
    bind_textdomain_codeset("libc", "UTF-8");
    textdomain(domain.c_str()); // This also empties gettext's cache.

    const std::string sample = tr("1,234.5");
    thousandsMark = sample.at(1);
    decimalMark = sample.at(5);
}

std::string tr(std::string_view english) {
    // To gettext, the empty text stands for the catalogue's header.
    return english.empty() ? "" : gettext(std::string(english).c_str());
}

std::string counted(std::int64_t number, const char* one, const char* many) {
    return fmt::format(fmt::runtime(ngettext(one, many, static_cast<unsigned long>(number))),
                       groupedDigits(number));
}

std::string groupedDigits(std::int64_t number) {
    return withMark(fmt::format("{}", fmt::group_digits(number)), ',', thousandsMark);
}

std::string decimalText(double number, int decimals) {
    return withMark(fmt::format("{:.{}f}", number, decimals), '.', decimalMark);
}

std::string clockText(std::uint32_t milliseconds, int decimals) {
    const std::uint32_t seconds = milliseconds / 1000;
    const std::uint32_t minutes = seconds / 60;
    const std::string whole =
        minutes < 60 ? fmt::format("{}:{:02}", minutes, seconds % 60)
                     : fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60);
    return decimals == 0 ? whole
                         : whole + decimalMark.load() +
                               fmt::format("{:03}", milliseconds % 1000).substr(0, decimals);
}

} // namespace engine
