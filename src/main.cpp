#include "engine/sys/paths.hpp"
#include "engine/sys/text.hpp"
#include "engine/window/run.hpp"
#include "screens/shell/window_game.hpp"
#include "session/command_line.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <future>

namespace {

constexpr int minWidth = 320;
constexpr int minHeight = 240;
constexpr int maxSide = profile::longestWindowSide;

void report(std::string_view line) {
    // Unlike fmt::print, this does not throw if nobody is listening.
    std::fputs(fmt::format("ninewell: {}\n", engine::printable(line)).c_str(), stderr);
}

std::optional<engine::Resized> sizeIn(std::string_view text) {
    const std::string lowerCase = engine::lowerCased(text);
    const std::vector<std::string_view> sides = engine::split(lowerCase, 'x');
    const engine::Resized size{engine::numberIn<int>(sides.front()).value_or(0),
                               engine::numberIn<int>(sides.back()).value_or(0)};
    const bool fits = size.width >= minWidth && size.height >= minHeight &&
                      std::max(size.width, size.height) <= maxSide;
    return sides.size() == 2 && fits ? std::optional(size) : std::nullopt;
}

std::optional<engine::Resized> rememberedSize(const profile::Settings& settings) {
    const int width = settings.value(profile::Setting::WindowWidth);
    const int height = settings.value(profile::Setting::WindowHeight);
    if (width == 0 || height == 0) {
        return std::nullopt;
    }
    return engine::Resized{std::max(width, minWidth), std::max(height, minHeight)};
}

void openWindow(const profile::Home& home, const screens::Launch& launch,
                std::optional<engine::Resized> size) {
    const engine::Path assets = engine::dataFolderOf("ninewell");
    engine::ALHelper audio;
    std::optional<view::Art> art;
    std::optional<view::Sounds> sounds;
    // Reading the art and the sounds takes about as long as the graphics driver needs to start.
    std::future<void> loading = std::async(std::launch::async, [&] {
        art.emplace(assets);
        sounds.emplace(audio, assets);
    });
    profile::Profile profile(home);

    engine::WindowOptions options{.title = "Ninewell",
                                  .programName = "ninewell",
                                  .minWidth = minWidth,
                                  .minHeight = minHeight,
                                  .icon = engine::loadPng(assets / "pictures/icon.png").bytes};
    if (!size) {
        size = rememberedSize(profile.settings());
    }
    options.followsDesktopScale = !size;
    if (size) {
        options.width = size->width;
        options.height = size->height;
    }
    options.fullScreen = profile.settings().isOn(profile::Setting::FullScreen);
    engine::runInWindow(options, [&](engine::Window& window) {
        loading.get();
        return std::make_unique<screens::WindowGame>(
            screens::App::Parts{window, audio, *sounds, *art, profile, report}, launch);
    });
}

void addMatchCommands(session::CommandLine& line, screens::Launch& launch,
                      net::Address& listening) {
    CLI::App& versus = *line.app().add_subcommand("versus", "Play a match against a bot");
    session::addParsed<bot::Contender>(versus, "BOT", "A level from 1 to 8, or tbp:COMMAND",
                                       launch.opponent);
    line.addSeed(versus);

    CLI::App& host = *line.app().add_subcommand("host", "Open a room for friends to join");
    session::addListening(host, listening);
    host.callback([&launch, &listening] { launch.host = listening; });
    line.addSeed(host);

    CLI::App& join = *line.app().add_subcommand("join", "Join a room");
    session::addParsed<net::Address>(join, "HOST", "HOST[:PORT][/CODE], or an invitation",
                                     launch.join);
    join.add_flag("--watch", launch.watches, "Watch, and take no seat");
    for (CLI::App* const command : {&host, &join}) {
        session::addName(*command, launch.name);
    }
}

/// Runs the game, and returns why that failed if it did.
std::optional<std::string> failureOf(const session::CommandLine& line, screens::Launch launch,
                                     std::optional<engine::Resized> size) try {
    try {
        launch.replay = line.replayToWatch();
        launch.customGame = line.customGame();
        if (const std::optional<std::string> lesson = line.lesson()) {
            launch.subject = learn::subjectIn(*lesson, line.home());
        }
        if (const std::optional<std::string> analysed = line.analysed()) {
            launch.subject = learn::boardOfArgument(*analysed, line.home(), report);
        }
    } catch (const engine::FileError& error) {
        return error.what();
    }
    launch.mode = line.mode();
    launch.seed = line.seed();
    launch.fumen = line.fumen();
    openWindow(line.home(), launch, size);
    return std::nullopt;
} catch (const engine::WindowError& error) {
    const bool noDisplay = error.cause() == engine::WindowError::Cause::NoDisplay;
    return fmt::format("{};  {}play in the terminal with ninewell-console (tools/play --console)",
                       error.what(), noDisplay ? "" : "update the driver, or ");
} catch (const engine::FileError& error) {
    // Trouble with the player's own files never comes this far.
    return fmt::format("{};  reinstall Ninewell, or restore its assets folder", error.what());
} catch (const std::exception& error) {
    return error.what();
}

void showInBox(const std::string& failure) {
    // The box does not wrap its text, so each part of the message gets a line.
    std::vector<std::string> lines;
    for (const std::string_view part : engine::split(failure, ';')) {
        lines.emplace_back(engine::trimmed(part));
    }
    engine::showMessageBox("Ninewell", engine::joined(lines, ";\n"));
}

int runProgram(int count, char** arguments) {
    session::CommandLine line("ninewell",
                              "A falling-block game. With no command, it opens the menu.");
    std::string size;
    bool noCountdown = false;
    bool usesMessageBox = false;
    line.app()
        .add_option("--size", size, "The window's size")
        ->type_name("WxH")
        ->check([](const std::string& text) {
            return sizeIn(text)
                       ? ""
                       : fmt::format("expected {0}x{1} to {2}x{2}", minWidth, minHeight, maxSide);
        });

    line.app().add_flag("--message-box", usesMessageBox,
                        "Show a failure in a box too; for a launch without a terminal");
    line.playCommand().add_flag("--no-countdown", noCountdown, "Start without counting down");
    screens::Launch launch;
    net::Address listening;
    addMatchCommands(line, launch, listening);
    if (const std::optional<int> status = line.parse(count, arguments)) {
        return *status;
    }

    launch.countsDown = !noCountdown;
    launch.hasDebugKeys = line.debugs();
    launch.logs = line.debugs();
    const std::optional<std::string> failure = failureOf(line, launch, sizeIn(size));
    if (!failure) {
        return 0;
    }
    engine::showFailure("ninewell", engine::printable(*failure));
    if (usesMessageBox) {
        showInBox(engine::printable(*failure));
    }
    return session::exitFailure;
}

} // namespace

int main(int count, char** arguments) try {
    return runProgram(count, arguments);
} catch (const std::exception& error) {
    engine::showFailure("ninewell", engine::printable(error.what()));
    return session::exitFailure;
}
