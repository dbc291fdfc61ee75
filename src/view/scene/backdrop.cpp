#include "view/scene/backdrop.hpp"

#include "view/scene/land.hpp"
#include "view/scene/sky.hpp"

#include <algorithm>
#include <cmath>

namespace view {
namespace {

/// The nearest ridge sways this far each way, as a share of the window's height.
constexpr float widestSway = 0.07F;

float swayOf(std::size_t ridge, float drift, float height) {
    constexpr float secondsARadian = 14;
    const float nearness = static_cast<float>(ridge + 1) / 4;
    return height * widestSway * nearness * std::sin(drift / secondsARadian);
}

float swayMarginOf(engine::Vec2 window) {
    return std::ceil(window.y * widestSway);
}

} // namespace

engine::Millis Backdrop::update(const Look& look, const Mood& mood, engine::Millis now) {
    // After a sleep or a stall, the scene goes on from where it was.
    constexpr engine::Millis longestStep = 100;
    const engine::Millis span = std::min(engine::elapsed(m_now, now), longestStep);
    m_now = now;
    m_look = look;

    const bool isLiving = moves() && mood.life > 0;
    if (isLiving && m_wasLiving) {
        m_drift += static_cast<float>(span) / 1000 * mood.life * (1 + 5 * m_energy.value);
    }
    m_wasLiving = isLiving;

    for (Follower* const follower : {&m_energy, &m_danger, &m_previousOpacity}) {
        follower->advance(span);
    }
    m_energy.target = moves() ? mood.energy : 0;
    m_danger.target = moves() ? mood.danger : 0;
    const engine::Millis delay =
        changeTo(mood.scene != nullptr ? *mood.scene : *m_scene, mood.foreground, now);
    if (!m_previousOpacity.isMoving()) {
        m_previous.reset();
    }
    const bool isSettling = m_previous || m_energy.isMoving() || m_danger.isMoving();
    return isLiving || isSettling ? engine::nextFrame : delay;
}

void Backdrop::draw(engine::Canvas& canvas) const {
    if (m_layers.size != canvas.size()) {
        m_layers = {canvas.size()};
    }
    if (m_look.highContrast) {
        canvas.paintBackground([](engine::Vec2 /*at*/) { return engine::black; });
    } else if (moves()) {
        drawLiving(canvas);
    } else {
        drawStill(canvas);
    }
}

engine::Millis Backdrop::changeTo(const Scene& scene, Foreground foreground, engine::Millis now) {
    if (&scene == m_scene && foreground == m_foreground) {
        return engine::forever;
    }
    // A new scene changes the whole window, so it counts as a flash.
    const engine::Millis wait =
        m_changedAt ? engine::elapsed(now, *m_changedAt + betweenFlashes) : 0;
    if (wait > 0) {
        return wait;
    }
    const bool hasBeenSeen = m_layers.size.x > 0;
    if (hasBeenSeen && moves()) {
        engine::Canvas last(m_layers.size);
        drawLiving(last);
        m_previous = layerOf(std::move(last));
        m_previousOpacity.value = 1;
    }
    if (hasBeenSeen) {
        m_changedAt = now;
    }
    m_scene = &scene;
    m_foreground = foreground;
    m_layers = {};
    return engine::forever;
}

Scene Backdrop::composed() const {
    Scene scene = *m_scene;
    if (m_foreground == Foreground::Panels) {
        scene.light.radius = 0;
    } else if (m_foreground == Foreground::LowPanels) {
        scene.light.place = {0.8F, 0.25F};
        return scene;
    }
    // Figures stand on the land, so that lies in shade.
    const auto shaded = [](std::uint32_t colour) { return colour >> 1 & 0x7f'7f7f; };
    for (Ridge& ridge : scene.ridges) {
        if (scene.identity == Identity::Plain && ridge.terrain != Terrain::Globe) {
            ridge.crest = shaded(ridge.crest);
            ridge.foot = shaded(ridge.foot);
        }
    }
    return scene;
}

void Backdrop::drawStill(engine::Canvas& canvas) const {
    if (!m_layers.still) {
        engine::Canvas picture(canvas.size());
        paintSky(picture, *m_scene);
        paintLights(picture, composed(), {});
        for (std::size_t ridge = 0; ridge < m_scene->ridges.size(); ++ridge) {
            paintRidge(picture, composed(), ridge, canvas.size());
        }
        paintReflection(picture, composed(), {});
        m_layers.still = layerOf(std::move(picture));
    }
    canvas.paintBackground(m_layers.still);
}

void Backdrop::drawLiving(engine::Canvas& canvas) const {
    if (!m_layers.sky) {
        makeLivingLayers();
    }
    const SceneMotion motion{m_drift, m_energy.value, m_danger.value};
    const engine::Vec2 window = canvas.size();
    canvas.paintBackground(m_layers.sky);
    paintLights(canvas, composed(), motion);
    for (std::size_t ridge = 0; ridge < m_layers.ridges.size(); ++ridge) {
        const float left = swayOf(ridge, m_drift, window.y) - swayMarginOf(window);
        canvas.layer(m_layers.ridges[ridge], {left, topOfRidge(*m_scene, ridge, window)});
    }
    paintReflection(canvas, composed(), motion);
    paintMotes(canvas, *m_scene, motion);
    if (m_previous && m_previous->size() == window) {
        canvas.setOpacity(m_previousOpacity.value);
        canvas.layer(m_previous, {0, 0});
        canvas.setOpacity(1);
    }
}

void Backdrop::makeLivingLayers() const {
    const engine::Vec2 window = m_layers.size;
    engine::Canvas sky(window);
    paintSky(sky, *m_scene);
    m_layers.sky = layerOf(std::move(sky));
    for (std::size_t ridge = 0; ridge < m_scene->ridges.size(); ++ridge) {
        const engine::Vec2 corner(-swayMarginOf(window), topOfRidge(*m_scene, ridge, window));
        engine::Canvas land({window.x - 2 * corner.x, window.y - corner.y});
        land.setView({1, -corner});
        paintRidge(land, composed(), ridge, window);
        m_layers.ridges.push_back(layerOf(std::move(land)));
    }
}

} // namespace view
