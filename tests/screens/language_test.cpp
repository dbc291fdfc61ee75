#include "bot/competence.hpp"
#include "coach/openers.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"
#include "rules/spec/conflicts.hpp"
#include "rules/spec/rule_table.hpp"
#include "screens/harness/lettering.hpp"
#include "screens/harness/tour.hpp"
#include "screens/shell/form_screen.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <map>
#include <regex>

using engine::Key;
using profile::Setting;
using testing::AppDriver;

namespace {

using Texts = std::set<std::string>;
using Catalogue = std::map<std::string, std::vector<std::string>>;

/// In a window whose shorter side is 720 pixels, no text on any screen is smaller than this.
constexpr float leastTextSize = 11;

void checkNone(const Texts& texts) {
    CAPTURE(texts);
    CHECK(texts.empty());
}

/// From a gettext tool's output, with each text on one line.
Catalogue catalogueFrom(const std::vector<std::string>& command) {
    const testing::Outcome outcome = testing::run({command});
    REQUIRE(outcome.status == 0);
    Catalogue catalogue;
    std::string english;
    for (const std::string_view line : engine::split(outcome.output, '\n')) {
        const std::size_t start = line.find('"') + 1;
        if (line.starts_with("msgid ")) {
            english = line.substr(start, line.size() - start - 1);
        } else if (line.starts_with("msgstr") && !english.empty()) {
            catalogue[english].emplace_back(line.substr(start, line.size() - start - 1));
        }
    }
    return catalogue;
}

void addTextsInCode(Texts& texts) {
    std::vector<std::string> command{"xgettext", "--from-code=UTF-8", "--no-wrap", "-k",
                                     "-ktr",     "-kcounted:2,3",     "-o-"};
    for (const char* const folder : {SOURCE_FOLDER "/engine", SOURCE_FOLDER "/src"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            const engine::Path& file = entry.path();
            if (file.extension().string().ends_with("pp") &&
                !file.string().starts_with(SOURCE_FOLDER "/src/console/commands/")) {
                command.push_back(file);
            }
        }
    }
    for (const auto& entry : catalogueFrom(command)) {
        texts.insert(entry.first);
    }
}

/// Those that reach `tr` from a table, where xgettext cannot follow.
void addTextsInTables(Texts& texts) {
    for (const profile::SettingInfo& info : profile::settingTable()) {
        texts.insert({std::string(info.title), std::string(info.description)});
        for (const std::string_view choice : info.choices) {
            if (!engine::numberIn<int>(choice)) {
                texts.emplace(choice);
            }
        }
    }
    for (const profile::HandlingPreset& preset : profile::handlingPresets()) {
        texts.emplace(preset.title);
    }
    for (const rules::RuleInfo& rule : rules::ruleTable()) {
        if (rule.group != rules::RuleGroup::Unlisted) {
            texts.insert({std::string(rule.title), std::string(rule.description)});
        }
    }
    for (const std::string_view meaning : session::Keymap::allMeanings()) {
        texts.emplace(meaning);
    }
    for (const std::string_view conflict : rules::conflicts::all) {
        texts.emplace(conflict);
    }
    for (const std::string_view reason : {bot::tooWide, bot::hiddenStack, bot::strangeGoal}) {
        texts.emplace(reason);
    }
    const auto addMode = [&texts](const rules::Mode& mode) {
        texts.insert({std::string(mode.title), std::string(mode.summary)});
    };
    std::ranges::for_each(rules::allModes, addMode);
    for (int clear = 1; clear < 15; ++clear) {
        texts.insert(notation::nameOfClear(static_cast<rules::Spin>(clear / 5), clear % 5));
    }
    for (int ending = 0; ending <= static_cast<int>(rules::Ending::OutOfTime); ++ending) {
        texts.emplace(notation::reasonFor(static_cast<rules::Ending>(ending)));
    }
    for (const learn::Course& course : learn::courses) {
        texts.insert({std::string(course.title), std::string(course.summary)});
    }
    for (const learn::Exercise& lesson : learn::builtInLessons()) {
        texts.insert({lesson.title, lesson.text});
    }
    for (const coach::Opener& opener : coach::openers()) {
        texts.emplace(opener.name);
    }
    texts.insert({"game", "practice", "bot", "imported", "won", "lost", "saved", "abandoned"});
}

const std::regex word("[A-Za-z\x80-\xFF]{4,}");

/// The words on screen that are in no translation, and are not the same in every language.
Texts strayWords(const AppDriver& game, const Texts& translated) {
    static const std::regex names("ninewell|player|moss|pebble|wren|sprocket|comet|flint|vesper|"
                                  "zenith|enter|delete|backspace|pgup|pgdn|start|back|("
                                  "left|right)shift|period|comma|slash|safe|lock|a–z|.*…");
    Texts stray;
    for (const testing::Lettering& line :
         testing::letteringOn(game.picture(), game.art.widgetTheme())) {
        for (std::sregex_iterator match(line.text.begin(), line.text.end(), word);
             match != std::sregex_iterator(); ++match) {
            if (!translated.contains(engine::upperCased(match->str())) &&
                !std::regex_match(engine::lowerCased(match->str()), names) &&
                std::isalpha(static_cast<unsigned char>(match->str().front())) != 0) {
                stray.insert(match->str());
            }
        }
    }
    return stray;
}

Catalogue catalogueOf(const std::string& code) {
    return catalogueFrom(
        {"msgcat", "--no-wrap", SOURCE_FOLDER "/config/languages/" + code + ".po"});
}

std::size_t widgetsReachedFrom(std::size_t start, const engine::Form& form) {
    std::vector<std::size_t> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Key arrow : {Key::Up, Key::Down, Key::Left, Key::Right}) {
            const std::size_t neighbour = form.neighbourOf(reached[next], arrow);
            if (std::ranges::count(reached, neighbour) == 0) {
                reached.push_back(neighbour);
            }
        }
    }
    return reached.size();
}

/// A gamepad has no Tab and no pointer, so the arrows must lead from every widget to every other.
bool arrowsReachEveryWidget(const AppDriver& game) {
    const auto* const screen = dynamic_cast<const screens::FormScreen*>(&game.app.screen());
    for (std::size_t start = 0; screen != nullptr && start < screen->form().size(); ++start) {
        if (widgetsReachedFrom(start, screen->form()) < screen->form().size()) {
            return false;
        }
    }
    return true;
}

void checkEveryScreen(int language, const std::string& code) {
    std::string translations;
    for (const auto& entry : code.empty() ? Catalogue() : catalogueOf(code)) {
        translations += engine::upperCased(entry.second.front() + ' ' + entry.second.back() + ' ');
    }
    const Texts translated(
        std::sregex_token_iterator(translations.begin(), translations.end(), word),
        std::sregex_token_iterator());
    for (const testing::Stop& stop : testing::tourStops()) {
        CAPTURE(stop.name);
        const auto game = testing::driverForTour(language);
        stop.reach(*game);
        game->wait(300);
        REQUIRE(game->screen() == stop.screen);
        checkNone(code.empty() ? Texts() : strayWords(*game, translated));

        // A key may be named on one button, and once among the hints.
        CHECK(std::ranges::count(
                  testing::visibleLetteringOn(game->picture(), game->art.widgetTheme()), "Esc",
                  &testing::Lettering::text) <= 2);

        Texts faults;
        const auto look = [&] {
            for (const std::string& fault :
                 testing::overflowsOn(game->picture(), game->art.widgetTheme(), leastTextSize)) {
                faults.insert(fmt::format("{} at {}", fault, game->size.x));
            }
        };
        // Each row of a form has a caption of its own.
        const bool hasCaptions =
            Texts{"options", "setup", "versus", "handling"}.contains(stop.screen);
        for (const int largeText : {0, 1}) {
            game->profile.set(Setting::LargeText, largeText);
            for (const engine::Resized shape : testing::windowShapes) {
                game->send(shape);
                look();
                if (!arrowsReachEveryWidget(*game)) {
                    faults.insert(fmt::format("a widget is out of reach at {}", shape.width));
                }
            }
            game->send(testing::windowShapes.front());
            for (int row = 0; row < 8 && hasCaptions; ++row) {
                game->tap({Key::Down});
                look();
            }
        }
        checkNone(faults);
    }
}

} // namespace

TEST_CASE("each catalogue has every text and no other, with the same gaps to fill") {
    const Catalogue catalogue = catalogueOf(GENERATE("pt_BR", "es"));
    Texts missing;
    addTextsInCode(missing);
    addTextsInTables(missing);
    for (const auto& entry : catalogue) {
        CAPTURE(entry.first);
        CHECK(missing.erase(entry.first) == 1);
        for (const std::string& translation : entry.second) {
            CHECK_FALSE(translation.empty());
            CHECK(std::ranges::count(translation, '{') == std::ranges::count(entry.first, '{'));
        }
    }
    checkNone(missing);
}

TEST_CASE("in English, all text fits its place", "[slow]") {
    checkEveryScreen(1, "");
}

TEST_CASE("in Portuguese, all text is translated and fits its place", "[slow]") {
    checkEveryScreen(2, "pt_BR");
}

TEST_CASE("in Spanish, all text is translated and fits its place", "[slow]") {
    checkEveryScreen(3, "es");
}

TEST_CASE("the check for overflow sees each kind of it") {
    const view::Art art(SOURCE_FOLDER "/assets");
    engine::Canvas canvas({400, 300});
    canvas.fill({10, 10, 60, 40}, engine::white);
    drawText(canvas, "Too long for it", {20, 30}, art.plain(16));
    drawText(canvas, "Under", {20, 100}, art.plain(16));
    drawText(canvas, "Over", {30, 104}, art.plain(16));
    drawText(canvas, "Outside", {380, 200}, art.plain(16));
    drawText(canvas, "Tiny", {20, 250}, art.plain(8));
    CHECK(testing::overflowsOn(canvas, art.widgetTheme(), 9) ==
          Texts{R"("Too long for it" crosses the edge of a box)", R"("Under" runs into Over)",
                R"("Outside" leaves the window)", R"("Tiny" is too small)"});
}

TEST_CASE_METHOD(AppDriver, "a language applies at once, to numbers too, and never to a file") {
    click("Options");
    click("Display");
    tap({Key::Up, Key::Left});
    CHECK(shows("Opciones"));
    CHECK(engine::counted(1, "{} line", "{} lines") == "1 línea");
    CHECK(engine::counted(31'200, "{} line", "{} lines") == "31.200 líneas");
    CHECK(engine::clockText(62'345, 3) == "1:02,345");

    tap({Key::Escape});
    click("Duelo");
    click("La escalera");
    tap({Key::Enter});
    repeatUntil(
        "the result", [this] { return screen() != "match"; },
        [this] {
            tap({Key::Space});
            wait(200);
        });
    CHECK(shows("Moss, nivel 1"));
    profile::History history(profile.home());
    history.readAll();
    CHECK(history.games().at(0).name == "Bot level 1");
    CHECK_THAT(exportGame(profile.home(), engine::readFile(history.games().at(0).file, 1)).string(),
               ContainsSubstring("versus-lost"));
}

TEST_CASE("the language setting works in the plainest locales") {
    ::setenv("LC_ALL", GENERATE("C", "C.UTF-8", "POSIX", "xx_XX.UTF-8"), 1);
    engine::useLanguage("ninewell", "es");
    CHECK(engine::tr("Back") == "Volver");
    engine::useLanguage("ninewell", "en");
    CHECK(engine::tr("Back") == "Back");
}
