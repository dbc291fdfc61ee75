#include "screens/shell/app.hpp"

#include "engine/math/easing.hpp"
#include "profile/history/history.hpp"
#include "profile/history/replay_files.hpp"
#include "profile/option_text.hpp"
#include "screens/rooms/chat.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace screens {
namespace {

/// A new screen takes input at once; only its picture comes up out of the dark.
constexpr Millis fadeInTime = 130;

std::string noticeOfLost(const std::vector<profile::PastGame>& games) {
    const std::string loss =
        games.size() == 1 ? tr("config.xml no longer has your {} in {}.", games.front().headline(),
                               titleOf(games.front().score().ranking))
                          : tr("config.xml no longer has {} of your scores.", games.size());
    return loss + ' ' +
           tr("If that was not meant, open the game in Records and restore its score.");
}

Memory firstMemory(const Launch& launch, const profile::Profile& profile, Millis now) {
    return {.mode = launch.mode != nullptr ? launch.mode : rules::modes::classic,
            .network = {.name = launch.name.value_or(profile.playerName()),
                        .listening = launch.host.value_or(net::Address{}),
                        .typedAddress = launch.join ? launch.join->text() : ""},
            .firstTrack = now};
}

} // namespace

App::App(const Parts& parts, Launch options, Millis now)
    : m_audio(parts.audio), m_report(parts.report),
      m_launcher(parts.profile, {.seed = options.seed, .countsDown = options.countsDown}),
      m_learner(parts.profile), m_launch(std::move(options)),
      m_keymap(parts.profile.settings(), session::FrontEnd::Window, m_launch.hasDebugKeys),
      m_input{.now = now}, m_memory(firstMemory(m_launch, parts.profile, now)),
      m_services{.window = parts.window,
                 .art = parts.art,
                 .sounds = parts.sounds,
                 .profile = parts.profile,
                 .launcher = m_launcher,
                 .learner = m_learner,
                 .current = m_launcher.current(),
                 .keymap = m_keymap,
                 .launch = m_launch,
                 .input = m_input,
                 .memory = m_memory,
                 .log = [this](std::string_view line) { log(line); },
                 .tell = [this](const std::string& message) { tell(message); },
                 .showKeyboard = [this] { m_keyboard.emplace(m_services); }},
      m_presentation(m_services, parts.art, parts.audio),
      m_screens([this](const Route& route, Millis at) { return makeScreen(route, at); },
                launch(m_services), now) {
    m_screenShownAt.reset(); // The first screen does not fade in.
}

void App::handle(const Event& event) {
    // A widget ignores a release whose press it has not seen, so only the press need be kept back.
    if (const auto* const down = event.as<engine::MouseDown>();
        down != nullptr && takeClickOnTop(m_input.onPage(down->at))) {
        return;
    }
    const auto keyAt = [this](engine::Pointer at) { return hintBar().keyAt(m_input.onPage(at)); };
    for (const Event& each : m_hintButtons.translate(event, keyAt)) {
        dispatch(each);
    }
}

/// Returns whether something that lies over the screen has taken the click.
bool App::takeClickOnTop(Vec2 point) {
    const Rect visible = m_input.page().area;
    if (m_frameMeter && m_frameMeter->boxIn(visible, m_services.art).contains(point)) {
        return true;
    }
    return m_notices.dismissAt(point, visible, m_services.art);
}

void App::dispatch(const Event& event) {
    profile::Profile& profile = m_services.profile;
    m_input.follow(event);
    note(event);
    if (event.isPress(Key::F11)) {
        profile.set(Setting::FullScreen, profile.settings().isOn(Setting::FullScreen) ? 0 : 1);
    } else if (event.isPress(Key::F3) && m_frameMeter) {
        m_frameMeter.reset();
    } else if (event.isPress(Key::F3)) {
        m_frameMeter.emplace(event.time);
    }
    m_trail.note(m_screens.current().cursor());
    if (event.as<engine::FilesDropped>() != nullptr && !m_screens.current().takesFiles()) {
        takeDrop(event);
    } else {
        giveToScreen(event);
    }
}

void App::giveToScreen(const Event& event) {
    if (m_keyboard) {
        const std::vector<Event> typed = m_keyboard->translate(event);
        if (m_keyboard->isClosed()) {
            m_keyboard.reset();
        }
        for (const Event& each : typed) {
            m_screens.handle(each);
        }
    } else if (event.isPress(Key::PadA) && screen().textField() != nullptr) {
        m_keyboard.emplace(m_services);
    } else {
        m_screens.handle(event);
    }
}

void App::takeDrop(const Event& event) {
    const std::vector<engine::Path>& paths = event.as<engine::FilesDropped>()->paths;
    if (m_launcher.room() != nullptr || m_screens.current().ambience().isInPlay) {
        tell(tr("Leave the game first, and then drop the files again."));
    } else if (paths.size() != 1 || paths.front().extension() != replay::extension) {
        m_screens.show(routes::importer(routes::records(routes::menu()), event), event.time);
    } else {
        try {
            m_screens.show(
                routes::watch(profile::verifyReplay(paths.front()).replay(), routes::menu()),
                event.time);
        } catch (const engine::FileError& error) {
            tell(error.what());
        }
    }
}

Millis App::update(Millis now) {
    m_input.now = now;
    const int gamesBefore = m_launcher.gamesBegun();
    Millis delay = m_launcher.update(now);
    if (m_launcher.gamesBegun() != gamesBefore) {
        // A room has begun a match, or a game goes on in a new replay, whatever is on screen.
        const session::RoomVisit* const visit = m_launcher.room();
        const bool isMatch =
            visit != nullptr && visit->match() != nullptr && !visit->match()->isClosed();
        m_screens.show(isMatch || !m_launcher.current().isOpen() ? routes::match() : routes::play(),
                       now);
    }
    delay = std::min(delay, m_screens.update(now));
    if (screen().textField() == nullptr) {
        m_keyboard.reset(); // The field has gone, as the chat does when a round begins.
    }
    delay = std::min(delay, m_services.profile.update());
    delay = std::min(delay, m_presentation.update(m_screens.current().ambience(), now));
    if (veil() > 0) {
        delay = std::min(delay, engine::nextFrame);
    }
    delay = std::min(delay, m_audio.update(now));
    showNotices();
    if (m_frameMeter) {
        delay = std::min(delay, m_frameMeter->update(m_services.window, now));
    }
    return std::min(delay, m_notices.update(now));
}

void App::draw(Canvas& canvas) const {
    backdrop().draw(canvas);
    canvas.setView(m_input.page().view);

    m_screens.draw(canvas);
    canvas.setView(m_input.page().view);
    if (const engine::TextField* const field = screen().textField();
        field != nullptr && m_keyboard) {
        m_keyboard->draw(canvas, field->text());
    }
    hintBar().draw(canvas, m_input.pointer ? std::optional(m_input.onPage(*m_input.pointer))
                                           : std::nullopt);
    canvas.fill(canvas.visibleArea(), m_services.art.theme().well.faded(0.3F * veil()));
    m_notices.draw(canvas, m_services.art);
    if (m_frameMeter) {
        m_frameMeter->draw(canvas, m_services.art);
    }
}

void App::close() {
    m_presentation.rememberSize();
    m_launcher.close();
    std::ranges::for_each(m_services.profile.takeMessages(), m_report);
}

/// Deals with what an event means for the program as a whole, whichever screen is up.
void App::note(const Event& event) {
    if (const auto* const down = event.freshPress()) {
        log(fmt::format("key {} down", nameOf(down->key)));
    } else if (const auto* up = event.as<engine::KeyUp>()) {
        log(fmt::format("key {} up", nameOf(up->key)));
    } else if (const auto* pad = event.as<engine::PadPlugged>()) {
        m_notices.add(pad->plugged ? tr("A gamepad is ready.") : tr("A gamepad was unplugged."));
    } else if (const auto* size = event.as<engine::Resized>()) {
        log(fmt::format("size {}x{}", size->width, size->height));
        m_presentation.noteSize(*size);
    } else if (const auto* focus = event.as<engine::FocusChanged>()) {
        log(focus->focused ? "focus gained" : "focus lost");
        if (focus->focused) {
            m_services.profile.reload();
            m_presentation.rereadFiles();
        }
    } else if (const auto* change = event.as<engine::FullScreenChanged>()) {
        m_presentation.noteFullScreen(change->fullScreen);
    }
}

view::HintBar App::hintBar() const {
    const Screen& screen = m_screens.current();
    return {m_services.art, m_keyboard ? m_keyboard->hints() : screen.hints(), m_input.page(),
            screen.ambience().showsBoard ? Align::Centre : Align::Left};
}

void App::showNotices() {
    for (const std::string& message : m_services.profile.takeMessages()) {
        tell(message);
    }
    if (const std::vector lost = m_services.profile.takeLostScores(); !lost.empty()) {
        tell(noticeOfLost(lost));
    }
    // The lobby and the match show the chat themselves, and have taken it by now.
    if (session::RoomVisit* const visit = m_launcher.room()) {
        for (const room::ChatNews& chat : visit->client().takeUnreadChat()) {
            m_notices.add(lineOf(chat));
        }
    }
    if (const std::optional<std::string> notice = m_audio.takeNotice()) {
        tell(*notice);
    }
    for (const std::string& notice : m_services.window.takeNotices()) {
        tell(notice);
    }
}

std::unique_ptr<Screen> App::makeScreen(const Route& route, Millis now) {
    logScreen(m_services, route.name);
    std::unique_ptr<Screen> screen = route.make(m_services);
    const Screen& made = *screen;
    screen->begin(m_trail.arriveAt(typeid(made)));
    m_screenShownAt.reset();
    // A software renderer has no time to spare for fading in.
    if (m_services.art.look().rich) {
        m_screenShownAt = now;
    }
    return screen;
}

float App::veil() const {
    if (!m_screenShownAt || m_services.art.look().reducedMotion) {
        return 0;
    }
    const Millis age = engine::elapsed(*m_screenShownAt, m_input.now);
    return engine::progress(static_cast<float>(age), fadeInTime, 0);
}

void App::tell(const std::string& message) {
    m_report(message);
    m_notices.add(m_services.profile.home().withoutFolders(message));
}

void App::log(std::string_view line) const {
    if (m_launch.logs) {
        m_report(line);
    }
}

} // namespace screens
