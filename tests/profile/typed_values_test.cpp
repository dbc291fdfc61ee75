#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "profile/option_text.hpp"
#include "profile/typed_values.hpp"
#include "rules/random.hpp"
#include "rules/spec/rule_table.hpp"
#include "support/catch.hpp"

#include <random>

using namespace profile;

TEST_CASE("a number may be typed in any unambiguous way") {
    const Parsed parsed =
        parseSetting(Setting::MusicVolume,
                     GENERATE("80", " 80 ", "80%", "80 %", "80\u00A0%", "080", "+80", "80.0"));
    CHECK(parsed.value == Value(80));
    CHECK(parsed.complaint.empty());
    CHECK(parseSetting(Setting::Das, "120 MS").value == Value(120));
}

TEST_CASE("a wrong or ambiguous number has no value") {
    const std::string text =
        GENERATE("loud", "0.5", "0,5", "1.0", "8e1", "0x10", "", "8 0", "80ms", "%");
    const Parsed parsed = parseSetting(Setting::MusicVolume, text);
    CHECK_FALSE(parsed.value);
    CHECK(parsed.complaint ==
          "sound.music is \"" + text + "\"; expected a whole number from 0 to 100");
}

TEST_CASE("a number out of range is clamped, however large") {
    const auto [text, value] = GENERATE(table<std::string, int>(
        {{"101", 100}, {"-5", 0}, {"4294967376", 100}, {"-99999999999999999999999", 0}}));
    const Parsed parsed = parseSetting(Setting::MusicVolume, text);
    CHECK(parsed.value == Value(value));
    CHECK_THAT(parsed.complaint, ContainsSubstring("0 to 100"));
}

TEST_CASE("switches and choices take any letter case") {
    CHECK(parseSetting(Setting::Ghost, GENERATE("true", " Yes ", "ON", "1")).value == Value(1));
    CHECK(parseSetting(Setting::Ghost, GENERATE("False", "no", "off", "0")).value == Value(0));
    CHECK_FALSE(parseSetting(Setting::Ghost, "2").value);
    CHECK(parseSetting(Setting::MusicTrack, "Dance").value == Value(2));
    CHECK_THAT(parseSetting(Setting::MusicTrack, "jazz").complaint,
               EndsWith("orchestral or trance"));
}

TEST_CASE("every value of every setting survives being written and read") {
    for (const SettingInfo& info : settingTable().first(static_cast<int>(Setting::FirstBinding))) {
        CHECK(settingNamed(engine::upperCased(info.key)) == info.setting);
        for (int value = info.min; value <= info.max && info.kind != rules::Option::Kind::Name;
             ++value) {
            REQUIRE(parseSetting(info.setting, textOf(info.setting, value)).value == Value(value));
        }
    }
}

TEST_CASE("points may be typed in groups of three, and in no other groups") {
    CHECK(typedCount(GENERATE("31200", "31,200", "31.200", "31 200", "31\u202F200", "31'200")) ==
          31200);
    CHECK_FALSE(typedCount(GENERATE("31,20", "3,1200", "1,234.567", ",200", "0.500", "-5", "31k")));
}

TEST_CASE("points as the screen shows them are read back") {
    rules::Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const std::int64_t points = random.next() >> random.below(32);
        REQUIRE(typedCount(engine::groupedDigits(points)) == points);
    }
}

TEST_CASE("a date must have its year first") {
    CHECK(typedDate(GENERATE("2026-01-05", "2026/1/5", " 2026.01.05 ")) == "2026-01-05");
    CHECK_FALSE(typedDate(GENERATE("01/05/2026", "2026-02-30", "2026-1", "yesterday")));
}

TEST_CASE("any time that a clock shows is read back, and what could mean two things is not") {
    rules::Random random(1);
    for (int round = 0; round < 1000; ++round) {
        const auto time =
            static_cast<std::uint32_t>(random.below(round % 2 == 0 ? 90'000 : 86'400'000));
        REQUIRE(typedClockTime(engine::clockText(time, 3)) == time);
        REQUIRE(typedClockTime(engine::clockText(time, 1)) == time / 100 * 100);
    }
    for (const char* const text :
         {"62", "1:2", "1:60", "1:02:345", "1:02.", "1:02.3456", "-1:02"}) {
        CAPTURE(text);
        CHECK_FALSE(typedClockTime(text));
    }
}

TEST_CASE("a time may be typed in frames, and no other number may") {
    const auto [text, time] = GENERATE(table<std::string, int>({{"6f", 100},
                                                                {" 6 F", 100},
                                                                {"1 frame", 17},
                                                                {"7,5 frames", 125},
                                                                {"0.5f", 8},
                                                                {"0f", 0}}));
    const profile::Parsed parsed = parseSetting(profile::Setting::Das, text);
    CHECK(parsed.complaint.empty());
    CHECK(parsed.value == profile::Value(time));
    CHECK_FALSE(parseSetting(profile::Setting::MusicVolume, text).value);
}

TEST_CASE("frames that are no number, or too many, get a complaint") {
    CHECK_FALSE(parseSetting(profile::Setting::Das,
                             GENERATE("f", "6ff", "nanf", "inf", "1e99f", "6fps", "31f", "-1f"))
                    .complaint.empty());
}

TEST_CASE("a time reads the same however it is typed") {
    const auto [text, milliseconds] = GENERATE(table<const char*, int>({{"500", 500},
                                                                        {"500ms", 500},
                                                                        {"16.7 ms", 17},
                                                                        {"0.5 s", 500},
                                                                        {".5s", 500},
                                                                        {"1,5 s", 1500},
                                                                        {"0.250 sec", 250},
                                                                        {"1.5f", 25},
                                                                        {"1,5 Frames", 25},
                                                                        {"2 minutes", 120'000},
                                                                        {"1.5 min", 90'000},
                                                                        {"1m30s", 90'000},
                                                                        {"1 min 30 s", 90'000},
                                                                        {"1:30", 90'000},
                                                                        {"1 hour", 3'600'000},
                                                                        {"1,500", 1500},
                                                                        {"1 500 ms", 1500},
                                                                        {"2\u00A0s", 2000}}));
    CAPTURE(text);
    CHECK(typedDuration(text, 86'400'000) == milliseconds);
}

TEST_CASE("a time that could mean two things has no value, unless only one of them is allowed") {
    for (const char* const text : {"", "s", "0.5", "1.500 s", "3,600 frames", "30 s 1 min",
                                   "1 min 30", "1e3 ms", "-1 s", "2 days", "1.2.3 s"}) {
        CAPTURE(text);
        CHECK_FALSE(typedDuration(text, 86'400'000));
    }
    CHECK(typedDuration("1.500 s", 5000) == 1500);
    CHECK(typedDuration("16.667 ms", 500) == 17);
    CHECK_FALSE(typedDuration("16.667", 500));
}

TEST_CASE("every value of every setting and rule reads back as it is written") {
    std::vector<rules::Option> options(rules::ruleTable().begin(), rules::ruleTable().end());
    options.insert(options.end(), settingTable().begin(), settingTable().end());
    std::mt19937 random(1);
    for (const rules::Option& option : options) {
        if (option.kind == rules::Option::Kind::Name || option.kind == rules::Option::Kind::Keys) {
            continue;
        }
        std::uniform_int_distribution<int> any(option.min, option.max);
        for (const int value : {option.min, option.min + 1, option.max, any(random), any(random)}) {
            CAPTURE(option.key, value);
            CHECK(parseOption(option, textOf(option, value)).orThrow() == Value(value));
        }
    }
}

TEST_CASE("a goal of under a second must come with its unit") {
    const rules::Option& time = *rules::ruleNamed("time");
    CHECK(parseOption(time, "120").complaint ==
          R"(time is "120"; expected its unit too, as in 120 s or 120 ms)");
    CHECK(parseOption(time, "120 s").orThrow() == Value(120'000));
    CHECK(parseOption(time, "120000").orThrow() == Value(120'000));
    CHECK(parseOption(time, "0").orThrow() == Value(0));
}

TEST_CASE("a choice is read with any spacing, case or decimal mark") {
    const rules::Option& gravity = *rules::ruleNamed("gravity");
    CHECK(textOf(gravity, parseOption(gravity, "0,5 G").orThrow()) == "0.5g");
    CHECK_FALSE(parseOption(gravity, "-1g").value);
    const rules::Option& spins = *rules::ruleNamed("spins");
    CHECK(textOf(spins, parseOption(spins, "T corners").orThrow()) == "t-corners");
}
