#include "view/effects/moments.hpp"

#include "engine/gl/particles.hpp"
#include "engine/math/easing.hpp"
#include "engine/sys/text.hpp"
#include "view/effects/callouts.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/block_picture.hpp"
#include "view/panels/lettering.hpp"
#include "view/scene/noise.hpp"

#include <cmath>
#include <functional>
#include <numbers>

namespace view {
namespace {

/// Returns the milliseconds that a moment takes. The rarer it is, the longer.
float lengthOf(Moment::Kind kind) {
    switch (kind) {
    case Moment::Kind::PerfectClear: return 1900;
    case Moment::Kind::Victory:
    case Moment::Kind::Record: return 2600;
    default: return 1400;
    }
}

/// Paints one frame of a moment.
class MomentPainter {
public:
    MomentPainter(Canvas& canvas, const Art& art, const BoardLayout& layout, float age)
        : m_canvas(canvas), m_art(art), m_theme(art.theme()), m_well(layout.well), m_age(age) {}

    /// The words are centred at this share of the well's height. A band dims what is behind them.
    void words(const Moment& moment, Colour colour, float size, float height) const {
        TextStyle style = m_art.strong(size).in(colour).aligned(Align::Centre);
        const float room = m_well.width - 26;
        for (const std::string_view word : engine::split(moment.headline, ' ')) {
            style = shrunkTo(room - 1, word, style);
        }
        const std::vector<std::string> lines = wrappedTo(room, moment.headline, style);
        const float pitch = style.size * 1.04F;
        const float detailHeight = moment.detail.empty() ? 0 : 40;
        Rect rest = Rect::around(m_well.at(0.5F, height),
                                 {room, pitch * static_cast<float>(lines.size()) + detailHeight});
        if (moment.isFinal()) {
            m_canvas.fill(inset(rest, -13, -16), m_theme.well.faded(0.88F));
        }
        style.size *= std::lerp(0.7F, 1.0F, grown(220));
        for (const std::string& line : lines) {
            drawGlowingText(m_canvas, line, cutTop(rest, pitch).centre(), style);
        }
        drawLine(m_canvas, moment.detail, rest, m_art.strong(25).aligned(Align::Centre));
    }

    void glowFromFloor(Colour colour) const {
        if (!m_art.look().highContrast) {
            Rect rest = m_well;
            m_canvas.fillFading(cutBottom(rest, m_well.height / 2), colour.faded(0),
                                colour.faded(0.35F));
        }
    }

    /// Sparks rise from the floor, all across the well.
    void fountain(Colour colour) const {
        particles(70, [&](int index) -> engine::Particle {
            return {.start = m_well.at(scatter(index, 1), 1),
                    .velocity = {120 * (scatter(index, 2) - 0.5F), -260 - 460 * scatter(index, 3)},
                    .acceleration = {0, 380},
                    .size = Vec2(3 + 6 * scatter(index, 4)),
                    .colour = mix(colour, engine::white, scatter(index, 5)),
                    .spin = 5,
                    .birth = 0.6F * scatter(index, 6),
                    .life = 1.3F};
        });
    }

    /// Both sides of the well burn.
    void flames() const {
        for (const float side : {0.0F, 1.0F}) {
            const Rect rim = Rect::around(m_well.at(side, 0.7F), {4, m_well.height * 0.6F});
            m_canvas.fillFading(rim.moved({8 * side - 4, 0}), m_theme.gold.faded(0), m_theme.gold);
        }
        particles(60, [&](int index) -> engine::Particle {
            const auto side = static_cast<float>(index % 2);
            return {.start = m_well.at(side, 1 - 0.5F * scatter(index, 1)),
                    .velocity = {(2 * side - 1) * 44 * scatter(index, 2),
                                 -170 - 200 * scatter(index, 3)},
                    .size = Vec2(4 + 7 * scatter(index, 4)),
                    .colour = mix(m_theme.gold, m_theme.danger, scatter(index, 5)),
                    .birth = -scatter(index, 6),
                    .life = 0.7F,
                    .repeats = true};
        });
    }

    /// Arrows climb the well.
    void chevrons() const {
        for (int arrow = 0; arrow < 3 && moves(); ++arrow) {
            const float share = engine::progress(m_age - 130 * static_cast<float>(arrow), 0, 1000);
            const Vec2 tip = m_well.at(0.5F, 0.88F - 0.85F * engine::easeOut(share));
            const Colour colour = m_theme.accent.faded(1.6F * share * (1 - share));
            for (const float side : {-0.42F, 0.42F}) {
                m_canvas.line(tip, tip + Vec2(side * m_well.width, 56), 12, colour);
            }
        }
    }

    /// The pane in front of the well cracks, outward from a point at this share of its height.
    void cracks(float height) const {
        constexpr int count = 13;
        constexpr int bends = 5;
        const auto bendOf = [&](int crack, int bend) {
            crack %= count;
            const float turns =
                static_cast<float>(crack) + 0.6F * scatter(crack, 1) + 0.22F * scatter(crack, bend);
            const float distance =
                static_cast<float>(bend * bend + bend) * (11 + 5 * scatter(crack, bend + bends));
            return m_well.at(0.5F, height) + directionOf(turns / count) * distance;
        };
        m_canvas.setClip(m_well);
        for (int bend = 0; static_cast<float>(bend) < grown(300) * bends; ++bend) {
            const Colour colour = m_theme.text.faded(0.8F - 0.12F * static_cast<float>(bend));
            for (int crack = 0; crack < count; ++crack) {
                m_canvas.line(bendOf(crack, bend), bendOf(crack, bend + 1), 1.8F, colour);
                if (scatter(crack, 20 + bend) < 0.55F && bend > 0) {
                    m_canvas.line(bendOf(crack, bend), bendOf(crack + 1, bend), 1.2F, colour);
                }
            }
        }
        m_canvas.setClip(std::nullopt);
    }

    /// A ring runs outward, as when a tape is broken.
    void ring(float height) const {
        const float share = engine::progress(m_age, 0, 700);
        const float side = 1.8F * m_well.width * engine::easeOut(share);
        if (moves() && share > 0) {
            m_canvas.outline(Rect::around(m_well.at(0.5F, height), {side, side}),
                             m_theme.accent.faded(1 - share), side, 10);
        }
    }

    /// Rays of gold turn slowly around a point at this share of the well's height.
    void rays(float height) const {
        constexpr int count = 12;
        const Vec2 centre = m_well.at(0.5F, height);
        const float length = 330 * grown(500);
        const Colour bright = m_theme.gold.faded(0.5F);
        const Colour clear = m_theme.gold.faded(0);
        for (int ray = 0; ray < count && !m_art.look().highContrast; ++ray) {
            const float turns = static_cast<float>(ray) / count + (moves() ? m_age / 30'000 : 0);
            m_canvas.gradient({centre, centre, centre + length * directionOf(turns),
                               centre + length * directionOf(turns + 0.4F / count)},
                              {bright, bright, clear, clear});
        }
    }

    void trophy(float height) const {
        const Rect place = Rect::around(m_well.at(0.5F, height), {m_well.width * 0.7F, 155});
        m_canvas.glow(place, m_theme.well, 60, 30);
        drawBlockPicture(m_canvas, m_art, place, trophyPicture);
    }

    /// Bits in the pieces' colours shoot up from both bottom corners of the window.
    void confetti() const {
        const Rect area = m_canvas.visibleArea();
        particles(110, [&](int index) -> engine::Particle {
            const auto side = static_cast<float>(index % 2);
            const float inward = 1 - 2 * side;
            return {.start = area.at(side, 1),
                    .velocity = {inward * area.width * (0.03F + 0.3F * scatter(index, 1)),
                                 -area.height * (0.75F + 0.65F * scatter(index, 2))},
                    .acceleration = {0, area.height},
                    .size = Vec2(12, 7) * (0.7F + 0.6F * scatter(index, 3)),
                    .colour =
                        m_art.colourOf(static_cast<rules::Block>(index % rules::pieceKindCount)),
                    .spin = inward * (2 + 7 * scatter(index, 4)),
                    .birth = 0.4F * scatter(index, 5),
                    .life = 2.2F};
        });
    }

private:
    static Vec2 directionOf(float turns) {
        const float angle = 2 * std::numbers::pi_v<float> * turns;
        return {std::cos(angle), std::sin(angle)};
    }

    [[nodiscard]] bool moves() const { return !m_art.look().reducedMotion; }

    /// Returns how far something has come that takes this many milliseconds to grow.
    [[nodiscard]] float grown(float time) const {
        return moves() ? engine::easeOut(engine::progress(m_age, 0, time)) : 1;
    }

    void particles(int count, const std::function<engine::Particle(int)>& make) const {
        std::vector<engine::Particle> all;
        for (int index = 0; index < count && moves(); ++index) {
            all.push_back(make(index));
        }
        drawParticles(m_canvas, all, m_age / 1000);
    }

    Canvas& m_canvas;
    const Art& m_art;
    const Theme& m_theme;
    Rect m_well;
    float m_age;
};

} // namespace

std::optional<Moment> momentOf(const rules::Event& event, const rules::GameSpec& spec) {
    if (const auto* const reached = std::get_if<rules::LevelReached>(&event)) {
        return Moment{Moment::Kind::NewLevel, engine::upperCased(tr("Level {}", reached->level))};
    }
    const auto* const lock = std::get_if<rules::Locked>(&event);
    if (lock == nullptr || !spec.rules.scoring.hasBonuses) {
        return std::nullopt;
    }
    if (lock->perfect) {
        return Moment{Moment::Kind::PerfectClear, engine::upperCased(tr("Perfect clear")),
                      rewardOf(*lock, spec)};
    }
    if (lock->combo >= longCombo) {
        return Moment{Moment::Kind::LongCombo};
    }
    return std::nullopt;
}

void Stage::show(Moment moment) {
    if (m_moment && m_moment->kind > moment.kind) {
        return;
    }
    if (!m_moment || m_moment->kind != moment.kind) {
        m_age = 0;
    }
    m_length = m_age + lengthOf(moment.kind);
    m_moment = std::move(moment);
}

void Stage::advance(Millis span) {
    m_age = std::min(m_age + static_cast<float>(span), m_length);
    if (m_moment && !m_moment->isFinal() && !isAnimating()) {
        clear();
    }
}

bool Stage::isAnimating() const {
    return m_moment && m_age < m_length;
}

void Stage::drawBehindStack(Canvas& canvas, const BoardLayout& layout) const {
    if (!m_moment || m_moment->isFinal()) {
        return;
    }
    const MomentPainter paint(canvas, m_art, layout, m_age);
    const Theme& theme = m_art.theme();
    // The light comes and goes slowly enough to be no flash.
    const float strength = std::min(engine::progress(m_age, 0, betweenFlashes / 2.0F),
                                    engine::progress(m_age, m_length, m_length - 400));
    canvas.setOpacity(m_art.look().reducedMotion ? 1 : strength);
    if (m_moment->kind == Moment::Kind::LongCombo) {
        paint.flames();
    } else if (m_moment->kind == Moment::Kind::NewLevel) {
        paint.chevrons();
        paint.words(*m_moment, theme.accent, 52, 0.3F);
    } else {
        paint.glowFromFloor(theme.gold);
        paint.fountain(theme.gold);
        paint.words(*m_moment, theme.gold, 60, 0.47F);
    }
    canvas.setOpacity(1);
}

void Stage::drawOverStack(Canvas& canvas, const BoardLayout& layout) const {
    if (!m_moment || !m_moment->isFinal()) {
        return;
    }
    const MomentPainter paint(canvas, m_art, layout, m_age);
    const Theme& theme = m_art.theme();
    switch (m_moment->kind) {
    case Moment::Kind::Finish:
        paint.ring(0.36F);
        paint.words(*m_moment, theme.accent, 52, 0.36F);
        break;
    case Moment::Kind::TopOut:
        paint.cracks(0.06F);
        paint.words(*m_moment, theme.text, 60, 0.5F);
        break;
    case Moment::Kind::KnockOut:
        paint.cracks(0.6F);
        paint.words(*m_moment, theme.danger, 110, 0.6F);
        break;
    case Moment::Kind::Victory:
        paint.rays(0.6F);
        paint.confetti();
        paint.trophy(0.6F);
        break;
    default:
        paint.rays(0.42F);
        paint.confetti();
        paint.words(*m_moment, theme.gold, 60, 0.42F);
    }
}

} // namespace view
