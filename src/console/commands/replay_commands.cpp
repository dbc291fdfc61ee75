#include "console/commands/commands.hpp"
#include "console/commands/reports.hpp"

#include <fmt/format.h>

namespace console {

bool verifyFiles(const std::vector<std::string>& files, Format format) {
    bool allValid = true;
    for (const std::string& file : files) {
        Verdict verdict{file};
        try {
            verdict.rerun = profile::verifyReplay(engine::pathOf(file));
        } catch (const engine::FileError& error) {
            verdict.error = error.what();
            complain(verdict.error);
            allValid = false;
        }
        fmt::print("{}", format == Format::Json ? verdictAsJson(verdict) : verdictAsText(verdict));
    }
    return allValid;
}

void printHistory(const profile::Home& home, Format format) {
    profile::History history(home);
    while (history.readMore()) {
    }
    std::ranges::for_each(history.problems(), complain);
    constexpr std::array reports{historyAsText, historyAsJson, historyAsCsv};
    fmt::print("{}", reports.at(static_cast<int>(format))(history));
}

} // namespace console
