#include "engine/sys/files.hpp"
#include "engine/sys/text.hpp"
#include "profile/option_text.hpp"
#include "rules/spec/rule_table.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

using namespace profile;

TEST_CASE("the manual's tables of settings and bindings are those in the code") {
    std::string settings;
    std::string bindings;
    std::string halves;
    for (const SettingInfo& info : settingTable()) {
        const std::string byDefault = textOf(info.setting, info.defaultValue);
        if (info.kind != rules::Option::Kind::Keys) {
            settings += fmt::format("| `{}` | {} | {} | {} |\n", info.key, byDefault,
                                    allowedValuesOf(info), info.description);
        } else if (info.device == Device::Keyboard) {
            const SettingInfo& pad = infoOf(bindingOf(Device::Pad, info.command));
            bindings += fmt::format("| {} | `{}` | {} | `{}` | {} |\n", info.title, info.key,
                                    byDefault, pad.key, textOf(pad.setting, pad.defaultValue));
        } else if (info.device == Device::LeftHalf) {
            const SettingInfo& right = infoOf(bindingOf(Device::RightHalf, info.command));
            halves += fmt::format("| {} | `{}` | {} | `{}` | {} |\n", info.title, info.key,
                                  byDefault, right.key, textOf(right.setting, right.defaultValue));
        }
    }
    const std::string manual = engine::readFile(SOURCE_FOLDER "/docs/settings.md", 1);
    for (const std::string& table : {settings, bindings, halves}) {
        if (manual.find("|\n" + table + "\n") == std::string::npos) {
            fmt::print("{}", table);
            FAIL_CHECK("docs/settings.md should have the table above");
        }
    }
}

TEST_CASE("the manual names each rule that can differ") {
    const std::string manual = engine::readFile(SOURCE_FOLDER "/docs/rules.md", 1);
    for (const rules::RuleInfo& rule : rules::ruleTable()) {
        CHECK_THAT(manual, ContainsSubstring(fmt::format("`{}`", rule.key)));
    }
}

TEST_CASE("the manual has a paragraph for each public header of the engine") {
    const std::string manual = engine::readFile(SOURCE_FOLDER "/docs/engine.md", 1);
    const std::string headers = engine::readFile(SOURCE_FOLDER "/engine/public-headers.txt", 1);
    for (const std::string_view header : engine::split(engine::trimmed(headers), '\n')) {
        CHECK_THAT(manual, ContainsSubstring(fmt::format("\n\n`{}` ", header)));
    }
}

TEST_CASE("the tutorial is the program that is compiled, in under 60 lines") {
    const std::string manual = engine::readFile(SOURCE_FOLDER "/docs/engine.md", 1);
    std::string listing;
    bool isCode = false;
    for (const std::string_view line : engine::split(manual, '\n')) {
        if (isCode) {
            listing.append(line == "```" ? "" : line) += '\n';
        }
        if (line.starts_with("```")) {
            isCode = line == "```cpp";
        }
    }
    CHECK(listing == engine::readFile(SOURCE_FOLDER "/engine/examples/square/main.cpp", 1) + '\n');
    CHECK(std::ranges::count(listing, '\n') < 60);
}
