#include "screens/shell/presentation.hpp"

#include "profile/option_text.hpp"
#include "profile/settings/language.hpp"
#include "view/scene/scenes.hpp"
#include "view/sound/cues.hpp"
#include "view/sound/music.hpp"
#include "view/theme/look.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace screens {
namespace {

engine::FramePacing pacingOf(const profile::Settings& settings) {
    return {settings.isOn(Setting::Vsync), settings.value(Setting::FrameCap)};
}

float shareOf(const profile::Settings& settings, Setting setting) {
    return static_cast<float>(settings.value(setting)) / 100;
}

view::Music::Wish musicWishOf(const profile::Settings& settings, std::size_t rotation) {
    const auto* const track = std::ranges::find(
        view::trackNames, textOf(Setting::MusicTrack, settings.value(Setting::MusicTrack)));
    view::Music::Wish wish{.rotation = rotation};
    if (track != view::trackNames.end()) {
        wish.track = track - view::trackNames.begin();
    }
    return wish;
}

// A choice setting holds the index of its choice, and these lists follow the choices.
view::BlockStyle blockStyleOf(const profile::Settings& settings) {
    using enum view::BlockStyle;
    return std::array{Glass, Flat, Connected, Skin}.at(settings.value(Setting::BlockStyle));
}

view::Vision visionOf(const profile::Settings& settings) {
    using enum view::Vision;
    return std::array{Standard, Protanopia, Deuteranopia, Tritanopia}.at(
        settings.value(Setting::Palette));
}

view::Look lookOf(const profile::Settings& settings, bool isSoftware) {
    const auto quality = static_cast<profile::Quality>(settings.value(Setting::Quality));
    return {.blocks = blockStyleOf(settings),
            .vision = visionOf(settings),
            .patterns = settings.isOn(Setting::Patterns),
            .highContrast = settings.isOn(Setting::HighContrast),
            .reducedMotion = settings.isOn(Setting::ReducedMotion),
            .largeText = settings.isOn(Setting::LargeText),
            .rich = quality == profile::Quality::Automatic ? !isSoftware
                                                           : quality == profile::Quality::High};
}

} // namespace

Presentation::Presentation(Services& services, view::Art& art, engine::ALHelper& audio)
    : m_services(services), m_art(art), m_audio(audio), m_applied(services.profile.settings()) {
    useLanguageOf(m_applied);
    services.window.setFramePacing(pacingOf(m_applied));
    rereadFiles();
    update({.music = Soundtrack::Silence}, services.input.now);
}

Millis Presentation::update(const Ambience& ambience, Millis now) {
    const profile::Settings& settings = m_services.profile.settings();
    const profile::Settings before = std::exchange(m_applied, settings);
    const auto changed = [&](Setting setting) {
        return before.value(setting) != settings.value(setting);
    };

    const Millis delay = updateLook(ambience.mood, now);
    if (changed(Setting::Language)) {
        useLanguageOf(settings);
    }
    if (changed(Setting::BlockStyle)) {
        loadSkin();
    }
    m_services.window.keepScreenAwake(ambience.isInPlay);
    m_services.window.setDeadZone(shareOf(settings, Setting::DeadZone));
    if (changed(Setting::FullScreen)) {
        m_services.window.setFullScreen(settings.isOn(Setting::FullScreen));
    }
    if (pacingOf(before) != pacingOf(settings)) {
        m_services.window.setFramePacing(pacingOf(settings));
    }

    m_audio.setVolumes(shareOf(settings, Setting::MusicVolume),
                       shareOf(settings, Setting::EffectsVolume));
    if (changed(Setting::EffectsVolume)) {
        m_services.sounds.play(view::Effect::Lock);
    }
    return std::min(delay, updateMusic(ambience, now));
}

Millis Presentation::updateMusic(const Ambience& ambience, Millis now) {
    const Soundtrack wanted = m_services.input.hasFocus ? ambience.music : Soundtrack::Silence;
    std::optional<view::Music::Wish> wish;
    if (wanted == Soundtrack::Game) {
        const auto gamesBegun = static_cast<std::size_t>(m_services.launcher.gamesBegun());
        wish = musicWishOf(m_applied, m_services.memory.firstTrack + gamesBegun);
    } else if (wanted == Soundtrack::Quiet) {
        wish = {.isQuiet = true};
    }
    view::Music& music = m_services.sounds.music();
    music.follow(ambience.mood.pressure, wanted == Soundtrack::Game && ambience.mood.danger > 0);
    for (const std::string& message : music.play(wish)) {
        m_services.profile.report(message);
    }
    return music.update(now);
}

Millis Presentation::updateLook(view::Mood mood, Millis now) {
    const std::string pinned = textOf(Setting::Scene, m_applied.value(Setting::Scene));
    for (const view::Scene& scene : view::allScenes()) {
        if (scene.name == pinned) {
            mood.scene = &scene;
        }
    }
    const view::Look look = lookOf(m_applied, m_services.window.isSoftwareRendered());
    const Millis delay = m_backdrop.update(look, mood, now);
    m_art.setLook(look, m_backdrop.scene(), mood.foreground == view::Foreground::Game);
    return delay;
}

void Presentation::rereadFiles() {
    m_services.sounds.music().lookIn(m_services.profile.home().configFolder / "music");
    m_services.window.readGamepadMappings(m_services.profile.home().configFolder /
                                          "gamecontrollerdb.txt");
    loadSkin();
}

void Presentation::noteFullScreen(bool fullScreen) {
    m_services.profile.set(Setting::FullScreen, fullScreen ? 1 : 0);
    m_applied.set(Setting::FullScreen, fullScreen ? 1 : 0);
}

void Presentation::noteSize(engine::Resized size) {
    if (!m_firstSize) {
        m_firstSize = size;
    }
    m_size = size;
}

void Presentation::rememberSize() {
    if (m_size != m_firstSize && !m_applied.isOn(Setting::FullScreen)) {
        m_services.profile.set(Setting::WindowWidth, m_size.value().width);
        m_services.profile.set(Setting::WindowHeight, m_size.value().height);
    }
}

void Presentation::loadSkin() try {
    if (blockStyleOf(m_applied) == view::BlockStyle::Skin) {
        m_art.loadSkin(m_services.profile.home().configFolder / "skin.png");
    }
} catch (const engine::FileError& error) {
    m_services.profile.report(tr("{}; using the glass blocks", error.what()));
}

} // namespace screens
