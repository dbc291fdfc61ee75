#include "engine/al/al_helper.hpp"
#include "engine/core/simulation.hpp"
#include "engine/gl/canvas_game.hpp"
#include "engine/window/run.hpp"

using namespace engine;

class Square final : public CanvasGame {
public:
    explicit Square(const Path& sound) : m_bounce(m_audio.loadSound(sound)) {}

    Millis update(Millis now) override {
        for (auto steps = m_clock.advanceTo(now).steps; steps > 0; --steps) {
            m_before = m_x;
            m_x += m_speed;
            if (m_x < 0 || m_x > 700) {
                m_audio.play(m_bounce, {.pan = m_x < 0 ? -1.0F : 1.0F});
                m_speed = m_x < 0 ? 4 : -4;
            }
        }
        return std::min(nextFrame, m_audio.update(now));
    }

private:
    void react(const Event& event) override {
        if (event.isPress(Key::Space)) {
            m_speed = -m_speed;
        }
    }

    void paint(Canvas& canvas) const override {
        canvas.setView(View::fitting({800, 600}, canvas.size()));
        const float x = std::lerp(m_before, m_x, m_clock.fraction());
        canvas.fill({x, 250, 100, 100}, Colour::hex(0xffc857), 12);
    }

    ALHelper m_audio;
    Sound m_bounce;
    Simulation m_clock{10, currentTime()};
    float m_x = 0;
    float m_before = 0;
    float m_speed = 4;
};

int main(int count, char** arguments) try {
    const Path sound = pathOf(count > 1 ? arguments[1] : "bounce.ogg");
    runInWindow({.title = "Square", .programName = "square"},
                [&sound](Window& /*window*/) { return std::make_unique<Square>(sound); });
} catch (const std::exception& error) {
    showFailure("square", error.what());
    return 1;
}
