#include "profile/config_document.hpp"
#include "support/catch.hpp"
#include "support/random_input.hpp"

using namespace profile;

namespace {

Contents contentsOf(std::string_view text, Warnings& warnings) {
    return ConfigDocument(text, "config.xml").read(warnings);
}

Contents cleanContentsOf(std::string_view text) {
    Warnings warnings;
    Contents contents = contentsOf(text, warnings);
    for (const Warning& warning : warnings) {
        FAIL_CHECK(warning.text);
    }
    return contents;
}

std::string versionOneSample() {
    return engine::readFile(SOURCE_FOLDER "/tests/profile/samples/version-1.xml", 1);
}

} // namespace

TEST_CASE("a version 1 file opens whole") {
    const Contents contents = cleanContentsOf(versionOneSample());
    using enum Setting;
    for (const auto& [setting, value] :
         std::map<Setting, int>{{MusicVolume, 35},       {EffectsVolume, 90},  {MusicTrack, 3},
                                {SmoothFall, 0},         {Ghost, 0},           {Preview, 0},
                                {FullScreen, 1},         {Vsync, 0},           {FrameCap, 144},
                                {ClassicStartLevel, 3},  {Das, 117},           {Arr, 0},
                                {DropGuard, 100},        {Countdown, 2},       {ShowTime, 0},
                                {ShowPace, 0},           {ShowKeys, 0},        {ShowFinesse, 0},
                                {MarathonStartLevel, 5}, {MarathonEndless, 1}, {ZenGravity, 0},
                                {ZenDrill, 1},           {SoftDrop, 0},        {CarryShift, 0},
                                {CarrySoftDrop, 0},      {DeadZone, 25},       {BlockStyle, 2},
                                {Setting::Quality, 1},   {Language, 2},        {Palette, 3},
                                {Patterns, 1},           {HighContrast, 1},    {ReducedMotion, 1},
                                {LargeText, 1},          {VersusRules, 1},     {VersusRounds, 3},
                                {OwnHandicap, 2},        {OtherHandicap, 4},   {SecondDas, 90},
                                {SecondArr, 10},         {SecondSoftDrop, 5}}) {
        CHECK(contents.settings.value(setting) == value);
    }
    CHECK(contents.settings.commandOf(engine::Key::LeftAlt) == Command::HardDrop);
    CHECK(contents.settings.commandOf(engine::Key::PadStickUp) == Command::HardDrop);
    CHECK_FALSE(contents.settings.commandOf(engine::Key::A));
    CHECK(contents.settings.commandOf(engine::Key::N, Device::RightHalf) == Command::Hold);
    CHECK(contents.scores == std::vector<Score>{{{}, "ACE", 31200, 112, 754000, "2026-12-25"},
                                                {{}, "Peça & ф", 9330},
                                                {{rules::modes::marathon, true, 5}, "Bo", 88000},
                                                {{rules::modes::sprint}, "Bo", 5120, 40, 62345}});
}

TEST_CASE("the template names every setting, at its default") {
    ConfigDocument document(configTemplate(), "template");
    CHECK(document.text() == configTemplate());
    Changes defaults;
    for (const SettingInfo& info : settingTable()) {
        defaults.settings[info.setting] = info.defaultValue;
    }
    document.apply(defaults);
    CHECK(document.text() == configTemplate());
}

TEST_CASE("letter case, order, line ends, a byte-order mark and missing parts all just work") {
    const Contents contents =
        cleanContentsOf("\uFEFF<NineWell>\r\n<SCORES><Score POINTS=' 1 200 ' Name=' Bo ' "
                        "MODE='Classic' replay='x'/></SCORES>\r"
                        "<Sound><MUSIC>\n <!-- was 70 --> 40 % </MUSIC></Sound></NineWell>");
    CHECK(contents.settings.value(Setting::MusicVolume) == 40);
    CHECK(contents.settings.value(Setting::EffectsVolume) == 80);
    CHECK(contents.scores == std::vector<Score>{{.name = "Bo", .points = 1200, .replay = "x"}});
    CHECK(cleanContentsOf(GENERATE("", "<!-- nothing -->", "<ninewell version='1.0'/>")).settings ==
          Settings());
}

TEST_CASE("whatever is passed over or corrected gets a warning with its line") {
    const auto [part, warning] = GENERATE(table<std::string, std::string>({
        {"<sound><music>loud</music></sound>",
         R"(sound.music is "loud"; expected a whole number from 0 to 100; using 70)"},
        {"<sound><music>150</music></sound>", "0 to 100; using 100"},
        {"<sound><music>1</music><music>2</music></sound>", "sound.music is given again; using 2"},
        {"<sound><musik>1</musik></sound>", R"(unknown setting "sound.musik")"},
        {"<sound music='1'/>", R"(unknown attribute "music")"},
        {"<sound>50</sound>", R"(the text "50" is not inside a setting)"},
        {"<handling><soft_drop>quick</soft_drop></handling>",
         "0 to 500 ms, such as 250 ms, 0.25 s or 15f; using 25"},
        {"<keys><hard>Spcae</hard></keys>", "using Space"},
        {"<keys><hard>Z</hard></keys>", "keys.ccw"},
        {"<pad><hard>Space</hard></pad>", "using Up"},
        {"<scores><score name='A' points='5' mode='zen'/></scores>", R"(mode is "zen")"},
        {"<skin/>", R"(unknown section "skin")"},
        {"<scores><score name='A' points='lots'/></scores>", R"(points is "lots")"},
        {"<scores><score name='A'/></scores>", "this score is not shown"},
        {"<scores><score points='5'/></scores>", "has no name"},
        {"<scores><score name='A' points='5' mode='chess'/></scores>", R"(mode is "chess")"},
        {"<scores><score name='A' points='5' date='1/2/26'/></scores>", R"(date is "1/2/26")"},
        {"<scores><score name='A' points='5' lines='9999999999'/></scores>", "lines is"},
        {"<scores><score name='A' points='5' mood='ok'/></scores>", R"(attribute "mood")"},
        {"<scores><score name='A' points='5'>Bo</score></scores>", R"(the text "Bo")"},
        {"<scores><score name='A' points='5'><lines/></score></scores>", R"("lines" is inside)"},
        {"<sound><music>5<effects>6</effects></music></sound>", R"("effects" is inside "music")"},
        {"<scores><score name='A' mode='sprint'/></scores>", R"(time="1:02.345")"},
        {"<scores><score name='A' mode='dig' time='62'/></scores>", "minutes and seconds"},
        {"<scores><score name='A' mode='dig' time_ms='1:2'/></scores>", "such as 1:02.345"},
        {"<sound><music>5\u200B0</music></sound>", R"(is "5<U+200B>0")"},
    }));
    Warnings warnings;
    contentsOf("<ninewell>\n\n" + part + "</ninewell>", warnings);
    REQUIRE_FALSE(warnings.empty());
    CHECK(warnings[0].line == 3);
    CHECK_THAT(warnings[0].text, ContainsSubstring(warning));
}

TEST_CASE("another program's file, or a newer version, is refused") {
    CHECK_THROWS_WITH(ConfigDocument("\n<ninewell Version='2'/>", "c"),
                      ContainsSubstring("c:2: has version \"2\""));
    CHECK_THROWS_WITH(ConfigDocument("<config/>", "c"), ContainsSubstring("expected <ninewell>"));
}

TEST_CASE("a change keeps comments, unknown parts and wrong values") {
    ConfigDocument document(
        "<ninewell><!-- mine --><skin a='1'>x</skin><Sound><effects>loud</effects>"
        "<Music>1</Music><music>2</music></Sound></ninewell>",
        "c");
    const Score awkward{.name = "<&\"é ф -->", .points = 15};
    document.apply({{{Setting::MusicVolume, 5}, {Setting::Ghost, 0}}, {awkward}});
    CHECK_THAT(document.text(), ContainsSubstring("<!-- mine -->") &&
                                    ContainsSubstring("<skin a=\"1\">x</skin>") &&
                                    ContainsSubstring("<effects>loud</effects>"));

    Warnings warnings;
    const Contents contents = contentsOf(document.text(), warnings);
    CHECK(contents.settings.value(Setting::MusicVolume) == 5);
    CHECK_FALSE(contents.settings.isOn(Setting::Ghost));
    CHECK(contents.scores == std::vector{awkward});
    CHECK(warnings.size() == 2);
}

TEST_CASE("a mangled file is refused, or takes a change and loses nothing") {
    const std::string sample = versionOneSample();
    const Changes changes{{{Setting::Das, 99}}, {{.name = "New", .points = 15}}};
    rules::Random random(1);
    int accepted = 0;
    for (int round = 0; round < 1000; ++round) {
        const std::string text = testing::mangled(sample, random);
        CAPTURE(text);
        std::optional<ConfigDocument> document;
        try {
            document.emplace(text, "c");
        } catch (const engine::FileError&) {
            continue;
        }
        ++accepted;
        Warnings ignored;
        Contents expected = document->read(ignored);
        changes.applyTo(expected);
        document->apply(changes);
        const Contents saved = contentsOf(document->text(), ignored);
        REQUIRE(saved.settings == expected.settings);
        REQUIRE(saved.scores == expected.scores);
    }
    CHECK(accepted > 50);
}

TEST_CASE("a score inside another is kept, with a warning") {
    Warnings warnings;
    const Contents contents = contentsOf("<ninewell><scores><score name='A' points='1'>\n"
                                         "<score name='B' points='2'/></score></scores></ninewell>",
                                         warnings);
    CHECK(contents.scores ==
          std::vector<Score>{{.name = "A", .points = 1}, {.name = "B", .points = 2}});
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].line == 2);
    CHECK(warnings[0].text == "a score is inside another; using both");
}

TEST_CASE("a race's time may be typed as the screen shows it") {
    const std::string time = GENERATE("time_ms='62345'", "time_ms='1:02.345'", "time='1:02.345'",
                                      "Time=' 01:02,345 '", "points='1:02.345'");
    const Contents contents = cleanContentsOf("<ninewell><scores><score mode='sprint' name='A' " +
                                              time + "/></scores></ninewell>");
    CHECK(contents.scores.at(0).time == 62'345U);
}
