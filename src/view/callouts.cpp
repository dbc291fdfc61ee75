#include "view/callouts.hpp"

#include "engine/math/easing.hpp"

namespace view {
namespace {

struct Look {
    /// From the top of the callouts' area.
    float y;
    float size;
    Millis duration;
};
/// In the order of Kind.
constexpr std::array<Look, 3> looks{{{-122, 30, 2200}, {-70, 34, 1800}, {40, 76, 1000}}};

constexpr float springTime = 160;
constexpr float fadeTime = 250;

const Look& lookOf(Callouts::Kind kind) {
    return looks[static_cast<int>(kind)];
}

} // namespace

void Callouts::add(Kind kind, std::string headline, std::string detail, Millis now) {
    std::erase_if(m_shown, [kind](const Callout& callout) { return callout.kind == kind; });
    m_shown.push_back({kind, std::move(headline), std::move(detail), now});
}

void Callouts::update(Millis now) {
    m_now = now;
    std::erase_if(m_shown, [now](const Callout& callout) {
        return engine::elapsed(callout.start, now) >= lookOf(callout.kind).duration;
    });
}

void Callouts::draw(Canvas& canvas, const Art& art, const Rect& area) const {
    for (const Callout& callout : m_shown) {
        const Look& look = lookOf(callout.kind);
        const auto age = static_cast<float>(engine::elapsed(callout.start, m_now));
        const auto end = static_cast<float>(look.duration);
        const Vec2 anchor(area.right(), area.top + look.y);

        TextStyle headline =
            shrunkTo(area.width, callout.headline,
                     art.strong(look.size).in(palette::accent).aligned(Align::Right));
        const Vec2 below(0, headline.size * 0.42F + 18);
        headline.size *=
            std::lerp(0.6F, 1.0F, engine::easeOut(engine::progress(age, 0, springTime)));

        canvas.setOpacity(engine::progress(age, end, end - fadeTime));
        drawGlowingText(canvas, callout.headline, anchor, headline);
        drawText(canvas, callout.detail, anchor + below,
                 shrunkTo(area.width, callout.detail, art.strong(20).aligned(Align::Right)));
    }
    canvas.setOpacity(1);
}

} // namespace view
