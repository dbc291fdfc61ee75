#include "screens/app.hpp"

#include "profile/setting_text.hpp"
#include "screens/launching.hpp"
#include "screens/screens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace screens {
namespace {

/// In the order of Next, for the log.
constexpr auto screenNames = std::to_array<std::string_view>(
    {"menu",         "modes",         "setup",        "play",    "pause",    "confirm",   "confirm",
     "game-over",    "spelling",      "scores",       "scores",  "history",  "past-game", "confirm",
     "watch",        "review",        "editor",       "demo",    "versus",   "ladder",    "network",
     "lobby",        "match",         "match-result", "options", "handling", "keyboard",  "gamepad",
     "first-player", "second-player", "help"});

engine::FramePacing pacingOf(const profile::Settings& settings) {
    return {settings.isOn(Setting::Vsync), settings.value(Setting::FrameCap)};
}

float shareOf(const profile::Settings& settings, Setting setting) {
    return static_cast<float>(settings.value(setting)) / 100;
}

std::size_t trackOf(const profile::Settings& settings, std::size_t rotation) {
    const std::string name = textOf(Setting::MusicTrack, settings.value(Setting::MusicTrack));
    const auto* const track = std::ranges::find(view::trackNames, name);
    return track == view::trackNames.end() ? rotation % view::trackNames.size()
                                           : track - view::trackNames.begin();
}

} // namespace

App::App(const Parts& parts, const Launch& launch, Millis now)
    : m_audio(parts.audio), m_report(parts.report), m_current(parts.profile),
      m_match(parts.profile, launch.seed), m_context{parts.window,
                                                     parts.art,
                                                     parts.sounds,
                                                     parts.profile,
                                                     m_current,
                                                     m_match,
                                                     launch,
                                                     [this](std::string_view line) { log(line); },
                                                     [this](const std::string& message) {
                                                         tell(message);
                                                     },
                                                     now},
      m_applied(parts.profile.settings()),
      m_screens([this](Next next, Millis at) { return makeScreen(next, at); }, firstScreen(), now) {
    m_context.window.setFramePacing(pacingOf(m_applied));
    applySettings();
}

void App::handle(const Event& event) {
    profile::Profile& profile = m_context.profile;
    m_context.now = event.time;
    if (const auto* down = event.as<engine::KeyDown>(); down != nullptr && !down->repeat) {
        log(fmt::format("key {} down", nameOf(down->key)));
        m_context.device = profile::deviceOf(down->key);
        m_context.keysDown.push_back(down->key);
    } else if (const auto* up = event.as<engine::KeyUp>()) {
        log(fmt::format("key {} up", nameOf(up->key)));
        std::erase(m_context.keysDown, up->key);
    } else if (const auto* pad = event.as<engine::PadPlugged>()) {
        m_notices.add(pad->plugged ? "A gamepad is ready." : "A gamepad was unplugged.");
    } else if (const auto* size = event.as<engine::Resized>()) {
        log(fmt::format("size {}x{}", size->width, size->height));
        m_context.windowSize = Vec2(std::max(size->width, 1), std::max(size->height, 1));
    } else if (const auto* focus = event.as<engine::FocusChanged>()) {
        log(focus->focused ? "focus gained" : "focus lost");
        if (focus->focused) {
            profile.reload();
        }
    } else if (const auto* change = event.as<engine::FullScreenChanged>()) {
        profile.set(Setting::FullScreen, change->fullScreen ? 1 : 0);
        m_applied.set(Setting::FullScreen, change->fullScreen ? 1 : 0);
    }

    if (event.isPress(Key::F11)) {
        profile.set(Setting::FullScreen, profile.settings().isOn(Setting::FullScreen) ? 0 : 1);
    } else if (event.isPress(Key::F3)) {
        m_frameMeter = m_frameMeter ? std::nullopt : std::optional(FrameMeter(event.time));
    }
    m_screens.handle(event);
}

Millis App::update(Millis now) {
    m_context.now = now;
    const bool wasInMatch = isInMatch();
    Millis delay = m_match.update(now);
    if (!wasInMatch && isInMatch()) {
        m_screens.show(Next::Match, now); // The host has begun it, whatever is on screen here.
    }
    delay = std::min(delay, m_screens.update(now));
    delay = std::min(delay, m_context.profile.update());
    m_current.update();
    applySettings();
    delay = std::min(delay, m_audio.update(now));

    for (const std::string& message : m_context.profile.takeMessages()) {
        tell(message);
    }
    if (const std::optional<std::string> notice = m_audio.takeNotice()) {
        tell(*notice);
    }
    if (m_frameMeter) {
        delay = std::min(delay, m_frameMeter->update(m_context.window.lastFrame(), now));
    }
    return std::min(delay, m_notices.update(now));
}

Canvas App::draw() const {
    Canvas canvas(m_context.windowSize);
    m_screens.draw(canvas);
    m_notices.draw(canvas, m_context.art);
    if (m_frameMeter) {
        m_frameMeter->draw(canvas, m_context.art);
    }
    return canvas;
}

void App::close() {
    m_match.leave();
    m_current.close();
    std::ranges::for_each(m_context.profile.takeMessages(), m_report);
}

std::unique_ptr<Screen> App::makeScreen(Next next, Millis now) {
    log(fmt::format("screen {}", screenNames.at(static_cast<int>(next))));
    m_context.musicWanted = false;
    if (next == Next::Menu || next == Next::Results || next == Next::Watch ||
        next == Next::Review || next == Next::Versus ||
        (next == Next::GameOver && !m_current.wantsName())) {
        m_current.leave();
    }
    if (next == Next::Menu || next == Next::Versus || next == Next::Network || next == Next::Play) {
        m_match.leave();
    }
    switch (next) {
    case Next::Modes: return modesScreen(m_context);
    case Next::Setup: return setupScreen(m_context);
    case Next::Play: return playScreen(m_context, now);
    case Next::Pause: return pauseScreen(m_context, now);
    case Next::ConfirmRestart: return confirmScreen(m_context, /*restarts=*/true, now);
    case Next::ConfirmEnd: return confirmScreen(m_context, /*restarts=*/false, now);
    case Next::GameOver:
        // With no bonuses to count up, the little that there is to say fits in the well.
        return infoOf(m_context.mode).rules.scoring.hasBonuses ? summaryScreen(m_context)
                                                               : gameOverScreen(m_context, now);
    case Next::Spelling: return spellingScreen(m_context);
    case Next::Results: return scoresScreen(m_context, /*afterGame=*/true);
    case Next::Scores: return scoresScreen(m_context, /*afterGame=*/false);
    case Next::History: return historyScreen(m_context);
    case Next::PastGame: return pastGameScreen(m_context, /*confirmsDelete=*/false);
    case Next::ConfirmDelete: return pastGameScreen(m_context, /*confirmsDelete=*/true);
    case Next::Watch: return watchScreen(m_context);
    case Next::Review: return reviewScreen(m_context);
    case Next::Editor: return editorScreen(m_context);
    case Next::Demo: return demoScreen(m_context);
    case Next::Versus: return versusScreen(m_context);
    case Next::Ladder: return ladderScreen(m_context);
    case Next::Network: return networkScreen(m_context);
    case Next::Lobby: return lobbyScreen(m_context);
    case Next::Match: return matchScreen(m_context);
    case Next::MatchResult: return matchResultScreen(m_context);
    case Next::Options: return optionsScreen(m_context);
    case Next::Handling: return handlingScreen(m_context, now);
    case Next::Keyboard: return bindingsScreen(m_context, profile::Device::Keyboard, now);
    case Next::Gamepad: return bindingsScreen(m_context, profile::Device::Pad, now);
    case Next::FirstPlayer: return bindingsScreen(m_context, profile::Device::LeftHalf, now);
    case Next::SecondPlayer: return bindingsScreen(m_context, profile::Device::RightHalf, now);
    case Next::Help: return helpScreen(m_context);
    case Next::Menu: break;
    }
    return menuScreen(m_context);
}

Next App::firstScreen() {
    if (m_context.launch.replay) {
        return Next::Watch;
    }
    if (m_context.launch.opponent) {
        return beginMatch(m_context, m_context.launch.opponent);
    }
    if (m_context.launch.host || m_context.launch.join) {
        return (m_context.launch.host ? host(m_context) : join(m_context)).value_or(Next::Network);
    }
    if (!m_context.launch.mode) {
        return Next::Menu;
    }
    beginNewGame(m_context);
    if (m_context.launch.position) {
        m_current.session().setUp(*m_context.launch.position);
    }
    return Next::Play;
}

/// Settings change on the options screen, by a key or in the file. All take effect here.
void App::applySettings() {
    const profile::Settings& settings = m_context.profile.settings();
    const profile::Settings before = std::exchange(m_applied, settings);
    const auto changed = [&](Setting setting) {
        return before.value(setting) != settings.value(setting);
    };

    m_audio.setVolumes(shareOf(settings, Setting::MusicVolume),
                       shareOf(settings, Setting::EffectsVolume));
    m_context.sounds.setMusic(m_context.musicWanted
                                  ? std::optional(trackOf(settings, m_context.musicRotation))
                                  : std::nullopt);
    m_context.window.setDeadZone(shareOf(settings, Setting::DeadZone));
    if (changed(Setting::EffectsVolume)) {
        m_context.sounds.play(view::Effect::Lock);
    }
    if (changed(Setting::FullScreen)) {
        m_context.window.setFullScreen(settings.isOn(Setting::FullScreen));
    }
    if (pacingOf(before) != pacingOf(settings)) {
        m_context.window.setFramePacing(pacingOf(settings));
    }
}

bool App::isInMatch() {
    return m_match.session() != nullptr && !m_match.session()->match().winner();
}

void App::tell(const std::string& message) {
    m_report(message);
    m_notices.add(m_context.profile.home().withoutFolders(message));
}

void App::log(std::string_view line) const {
    if (m_context.launch.debug) {
        m_report(line);
    }
}

} // namespace screens
