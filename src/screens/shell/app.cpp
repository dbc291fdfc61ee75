#include "screens/shell/app.hpp"

#include "engine/math/easing.hpp"
#include "profile/settings/setting_text.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/screens.hpp"

#include <fmt/format.h>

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

/// A new screen takes input at once; only its picture comes up out of the dark.
constexpr Millis fadeInTime = 130;

std::string noticeOfLost(const std::vector<profile::PastGame>& games) {
    const std::string loss =
        games.size() == 1 ? tr("config.xml no longer has your {} in {}.", games.front().headline(),
                               titleOf(games.front().score().ranking))
                          : tr("config.xml no longer has {} of your scores.", games.size());
    return loss + ' ' +
           tr("If that was not meant, open the game in History and restore its score.");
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
      m_presentation(m_context, parts.art, parts.audio),
      m_screens([this](Next next, Millis at) { return makeScreen(next, at); }, firstScreen(), now) {
    m_screenShownAt.reset();
}

void App::handle(const Event& event) {
    profile::Profile& profile = m_context.profile;
    m_context.now = event.time;
    m_context.keys.follow(event);
    if (const auto* down = event.as<engine::KeyDown>(); down != nullptr && !down->repeat) {
        log(fmt::format("key {} down", nameOf(down->key)));
        m_context.device = profile::deviceOf(down->key);

    } else if (const auto* up = event.as<engine::KeyUp>()) {
        log(fmt::format("key {} up", nameOf(up->key)));

    } else if (const auto* pad = event.as<engine::PadPlugged>()) {
        m_notices.add(pad->plugged ? tr("A gamepad is ready.") : tr("A gamepad was unplugged."));
    } else if (const auto* size = event.as<engine::Resized>()) {
        log(fmt::format("size {}x{}", size->width, size->height));
        m_context.windowSize = Vec2(std::max(size->width, 1), std::max(size->height, 1));
        m_presentation.noteSize(*size);
    } else if (const auto* focus = event.as<engine::FocusChanged>()) {
        log(focus->focused ? "focus gained" : "focus lost");
        if (focus->focused) {
            profile.reload();
            m_presentation.rereadFiles();
        }
    } else if (const auto* change = event.as<engine::FullScreenChanged>()) {
        m_presentation.noteFullScreen(change->fullScreen);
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
    delay = std::min(
        {delay, m_presentation.update(now), veil() > 0 ? engine::nextFrame : engine::forever});
    delay = std::min(delay, m_audio.update(now));

    for (const std::string& message : m_context.profile.takeMessages()) {
        tell(message);
    }
    if (const std::vector lost = m_context.profile.takeLostScores(); !lost.empty()) {
        tell(noticeOfLost(lost));
    }
    if (const std::optional<std::string> notice = m_audio.takeNotice()) {
        tell(*notice);
    }
    for (const std::string& notice : m_context.window.takeNotices()) {
        tell(notice);
    }
    if (m_frameMeter) {
        delay = std::min(delay, m_frameMeter->update(m_context.window, now));
    }
    return std::min(delay, m_notices.update(now));
}

void App::draw(Canvas& canvas) const {
    m_screens.draw(canvas);
    canvas.fill(canvas.visibleArea(), m_context.art.theme().night.faded(0.55F * veil()));
    m_notices.draw(canvas, m_context.art);
    if (m_frameMeter) {
        m_frameMeter->draw(canvas, m_context.art);
    }
}

void App::close() {
    m_presentation.rememberSize();
    m_match.leave();
    m_current.close();
    std::ranges::for_each(m_context.profile.takeMessages(), m_report);
}

std::unique_ptr<Screen> App::makeScreen(Next next, Millis now) {
    log(fmt::format("screen {}", screenNames.at(static_cast<int>(next))));
    m_context.musicWanted = false;
    m_context.isInPlay = false;
    m_context.sounds.music().setTense(false);
    // A software renderer has no time to spare for it in a game.
    const bool isInGame = (next >= Next::Play && next <= Next::ConfirmEnd) || next == Next::Match;
    m_screenShownAt = m_context.art.look().rich || !isInGame ? std::optional(now) : std::nullopt;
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
        return m_context.mode->rules->showsSkills ? summaryScreen(m_context)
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
    if (m_context.launch.mode == nullptr) {
        return Next::Menu;
    }
    beginNewGame(m_context);
    if (m_context.launch.position) {
        m_current.session().setUp(*m_context.launch.position);
    }
    return Next::Play;
}

float App::veil() const {
    const bool fades = m_screenShownAt && !m_context.art.look().reducedMotion;
    return fades ? engine::progress(
                       static_cast<float>(engine::elapsed(*m_screenShownAt, m_context.now)),
                       fadeInTime, 0)
                 : 0;
}

bool App::isInMatch() {
    return m_match.session() != nullptr && !m_match.session()->match().winner();
}

void App::tell(const std::string& message) {
    m_report(message);
    m_notices.add(m_context.profile.home().withoutFolders(message));
}

void App::log(std::string_view line) const {
    if (m_context.launch.logs) {
        m_report(line);
    }
}

} // namespace screens
