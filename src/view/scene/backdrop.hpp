#pragma once

#include "engine/core/time.hpp"
#include "engine/gl/canvas.hpp"
#include "view/effects/follower.hpp"
#include "view/scene/scenes.hpp"
#include "view/theme/look.hpp"

#include <optional>
#include <vector>

namespace view {

/// What stands in front of a scene decides where its sun goes, as that must not show in a gap
/// between two panels.
enum class Foreground : std::uint8_t {
    /// The sun has set, and only its glow is left.
    Panels,
    /// The upper right of the window is free, and the sun stands there.
    LowPanels,
    /// One game stands in the middle. It takes on the scene's identity.
    Game,
};

/// What a screen asks of the scene behind it.
struct Mood {
    /// Without a scene, the one on show stays.
    const Scene* scene = nullptr;
    Foreground foreground = Foreground::Panels;
    /// At 1 the scene drifts at its usual speed, though only in the rich look. At 0 it is still.
    float life = 0;
    /// The energy and the danger run from 0 to 1, and the light answers to them.
    float energy = 0;
    float danger = 0;
    /// This rises from 0 to 1 with the level, and the music answers to it.
    float pressure = 0;

    /// Returns the same view with nothing moving in it.
    [[nodiscard]] Mood stilled() const { return {scene, foreground}; }
};

/// The scene behind every screen. It outlasts them all, so it never jumps when one gives way to
/// another.
///
/// A still scene is one layer, which costs nothing until something in front of it changes. A living
/// scene has a layer for the sky and one for each ridge. The ridges sway, the near ones most, and
/// the lights are painted afresh between them in every frame.
class Backdrop {
public:
    /// Returns the delay until the next call.
    engine::Millis update(const Look& look, const Mood& mood, engine::Millis now);
    /// Covers the window. The canvas's units must be pixels.
    void draw(engine::Canvas& canvas) const;

    [[nodiscard]] const Scene& scene() const { return *m_scene; }
    [[nodiscard]] float drift() const { return m_drift; }

private:
    /// The layers of the present scene, for one size of window. Each is made when first drawn.
    struct Layers {
        engine::Vec2 size{0, 0};
        engine::Layer still{};
        engine::Layer sky{};
        std::vector<engine::Layer> ridges{};
    };

    [[nodiscard]] bool moves() const {
        return m_look.rich && !m_look.reducedMotion && !m_look.highContrast;
    }
    /// Returns how long a change of scene must still wait.
    engine::Millis changeTo(const Scene& scene, Foreground foreground, engine::Millis now);
    /// Returns the scene as it suits the foreground.
    [[nodiscard]] Scene composed() const;
    void drawStill(engine::Canvas& canvas) const;
    void drawLiving(engine::Canvas& canvas) const;
    void makeLivingLayers() const;

    const Scene* m_scene = allScenes().data();
    Foreground m_foreground = Foreground::Panels;
    Look m_look;
    mutable Layers m_layers;
    engine::Millis m_now = 0;
    std::optional<engine::Millis> m_changedAt;
    bool m_wasLiving = false;
    float m_drift = 0;
    Follower m_energy{0, 400};
    Follower m_danger{0, 600};
    /// The last picture of the scene before, which fades away over the new one.
    engine::Layer m_previous;
    Follower m_previousOpacity{0, 900};
};

} // namespace view
