#include "engine/sys/files.hpp"
#include "profile/setting_text.hpp"

#include <catch2/catch.hpp>
#include <fmt/core.h>

TEST_CASE("the manual's table of settings is the one in the code") {
    std::string table;
    for (const profile::SettingInfo& info : profile::settingTable()) {
        table += fmt::format("| `{}` | {} | {}{}{} | {} |\n", info.key,
                             profile::textOf(info.setting, info.defaultValue),
                             profile::allowedValues(info.setting),
                             info.range.unit.empty() ? "" : " ", info.range.unit, info.description);
    }
    const std::string manual = engine::readFile(SOURCE_FOLDER "/docs/settings.md", 1);
    INFO("docs/settings.md should have:\n" << table);
    CHECK(manual.find("|\n" + table + "\n") != std::string::npos);
}
