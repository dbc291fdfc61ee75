#include "profile/config_document.hpp"
#include "profile/profile.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

using namespace profile;
namespace fs = std::filesystem;

namespace {

struct Player {
    testing::ScratchFolder folder;
    Home home{folder / "config", folder / "data"};

    void writeConfig(std::string_view text) { folder.write("config/config.xml", text); }
    [[nodiscard]] std::string config() const { return folder.read("config/config.xml"); }
    [[nodiscard]] std::vector<Score> storedScores() const {
        return synchronise(home).contents.scores;
    }
};

const Score ace{.name = "ACE", .points = 300};

} // namespace

TEST_CASE_METHOD(Player, "a first launch writes the template, and a later one writes nothing") {
    CHECK(Profile(home).takeMessages().empty());
    CHECK(config() == configTemplate());

    const std::string untidy = "<ninewell>\r\n\r\n</ninewell>";
    writeConfig(untidy);
    Profile(home).set(Setting::MusicVolume, 70);
    CHECK(config() == untidy);
}

TEST_CASE_METHOD(Player, "changes reach the disk in the background") {
    Profile profile(home);
    for (int volume = 0; volume <= 20; ++volume) {
        profile.set(Setting::MusicVolume, volume);
        profile.update();
        REQUIRE(profile.settings().value(Setting::MusicVolume) == volume);
    }
    REQUIRE(testing::eventually([&] { return profile.update() == engine::forever; }));
    CHECK_THAT(config(), ContainsSubstring("<music>20</music>"));
}

TEST_CASE_METHOD(Player, "an edit made while the game runs survives a save, and takes effect") {
    Profile profile(home);
    writeConfig("<ninewell><sound><effects>5</effects></sound></ninewell>");
    profile.set(Setting::MusicVolume, 10);
    profile.flush();
    CHECK_THAT(config(),
               ContainsSubstring("<effects>5</effects>") && ContainsSubstring("<music>10</music>"));
    CHECK(profile.settings().value(Setting::EffectsVolume) == 5);
}

TEST_CASE_METHOD(Player, "two copies that save at once keep each other's scores") {
    {
        Profile one(home);
        Profile other(home);
        for (int round = 0; round < 10; ++round) {
            for (Profile* copy : {&one, &other}) {
                copy->addScore(ace);
                copy->update();
            }
        }
    }
    CHECK(storedScores().size() == 20);
}

TEST_CASE_METHOD(Player, "five scores are shown, the older of equals first, and none is deleted") {
    Profile profile(home);
    CHECK_FALSE(profile.placeOf({.name = "A"}));
    for (const rules::Points points : {30, 60, 45, 15, 90, 75}) {
        profile.addScore({.name = "A", .points = points});
    }
    profile.addScore({.name = "B", .points = 90});
    profile.flush();

    const std::vector<Score> best = profile.bestScores({});
    REQUIRE(best.size() == 5);
    CHECK(best[1].name == "B");
    CHECK(best[4].points == 45);
    CHECK(profile.placeOf({.name = "A", .points = 90}) == 2);
    CHECK_FALSE(profile.placeOf({.name = "A", .points = 45}));
    CHECK(storedScores().size() == 7);
}

TEST_CASE_METHOD(Player, "a race is ranked by time, and unlike variants are not ranked together") {
    const Ranking sprint{rules::modes::sprint};
    const Ranking endless{rules::modes::marathon, true, 5};
    {
        Profile profile(home);
        profile.addScore({sprint, "Slow", 9000, 40, 61'000});
        profile.addScore({sprint, "Quick", 5000, 40, 59'000});
        profile.addScore({endless, "Long", 70'000});
    }
    const Profile profile(home);
    CHECK(profile.bestScores(sprint).at(0).name == "Quick");
    CHECK(profile.placeOf({sprint, "Between", 1, 40, 60'000}) == 1);
    CHECK(profile.bestScores(endless).size() == 1);
    CHECK(profile.bestScores({rules::modes::marathon, false, 5}).empty());
    CHECK(profile.bestScores({rules::modes::marathon, true, 1}).empty());
}

TEST_CASE_METHOD(Player, "an unreadable file is left alone, and gets the score once it is mended") {
    const std::string broken = GENERATE(as<std::string>(), "<ninewell>\n<sound>",
                                        "<ninewell version='2'/>", "<ninewell>\xE9</ninewell>",
                                        "<ninewell/>" + std::string(4 * engine::mebibyte, ' '));
    writeConfig(broken);
    {
        Profile profile(home);
        CHECK_THAT(profile.takeMessages().at(0),
                   ContainsSubstring("config.xml") && ContainsSubstring("defaults"));
        CHECK(profile.settings() == Settings());
        profile.set(Setting::MusicVolume, 5);
        profile.addScore(ace);
    }
    CHECK((config() == broken));
    CHECK(Profile(home).bestScores({}) == std::vector{ace});

    writeConfig("<ninewell/>");
    CHECK(storedScores() == std::vector{ace});
    CHECK_THAT(config(), ContainsSubstring("ACE"));
    CHECK_FALSE(fs::exists(home.waitingScoresFile()));
}

TEST_CASE_METHOD(Player, "a score that a crash left in both files is stored once") {
    const std::string text =
        "<ninewell><scores><score name='ACE' points='300'/></scores></ninewell>";
    writeConfig(text);
    folder.write("data/waiting-scores.xml", text);
    CHECK(storedScores() == std::vector{ace});
}

TEST_CASE_METHOD(Player, "a read-only file gives a message, and gets everything once it can") {
    Profile profile(home);
    fs::permissions(home.configFile(), fs::perms::owner_read);
    profile.set(Setting::MusicVolume, 5);
    profile.addScore(ace);
    profile.flush();
    CHECK_THAT(profile.takeMessages().at(0), ContainsSubstring("read-only"));
    CHECK(config() == configTemplate());
    CHECK(profile.settings().value(Setting::MusicVolume) == 5);

    fs::permissions(home.configFile(), fs::perms::owner_all);
    profile.flush();
    CHECK_THAT(config(), ContainsSubstring("<music>5</music>"));
    CHECK(storedScores() == std::vector{ace});
}

TEST_CASE_METHOD(Player, "a save never makes the file too large to read") {
    writeConfig("<ninewell><!--" + std::string(4 * engine::mebibyte - 80, 'x') + "--></ninewell>");
    const SyncResult result = synchronise(home, {.scores = {ace}});
    CHECK_THAT(result.writeErrors.at(0), ContainsSubstring("would grow past 4 MiB"));
    CHECK_FALSE(synchronise(home).readError);
    CHECK(storedScores() == std::vector{ace});
}

TEST_CASE_METHOD(Player, "a warning is given once, and a flood of them is cut short") {
    std::string text = "<ninewell>";
    for (int count = 0; count < 100; ++count) {
        text += "<x" + std::to_string(count) + "/>";
    }
    writeConfig(text + "</ninewell>");
    Profile profile(home);
    const std::vector<std::string> messages = profile.takeMessages();
    CHECK(messages.front() == home.configFile().string() + ":1: unknown section \"x0\"");
    CHECK_THAT(messages.back(), ContainsSubstring("80 more warnings"));

    profile.set(Setting::MusicVolume, 5);
    profile.flush();
    CHECK(profile.takeMessages().empty());
}

TEST_CASE("scores that version 1 left waiting join config.xml") {
    testing::ScratchFolder home;
    home.write(
        "waiting-scores.xml",
        engine::readFile(SOURCE_FOLDER "/tests/profile/samples/version-1-waiting-scores.xml", 1));
    profile::synchronise({home.path(), home.path()});
    CHECK_THAT(home.read("config.xml"),
               ContainsSubstring(R"(mode="ultra" name="Bo" points="4100")"));
}
