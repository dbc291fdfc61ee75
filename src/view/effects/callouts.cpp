#include "view/effects/callouts.hpp"

#include "engine/math/easing.hpp"
#include "engine/sys/language.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

namespace view {
namespace {

struct CalloutLook {
    /// This is measured from the top of the callouts' area.
    float y;
    float size;
    Millis duration;
};

constexpr float springTime = 160;
constexpr float fadeTime = 250;
constexpr Millis timePerExtraLine = 250;

CalloutLook lookOf(const Callout& callout) {
    switch (callout.kind) {
    case Callout::Kind::Record: return {22, 30, 2200};
    case Callout::Kind::Level: return {66, 34, 1800};
    case Callout::Kind::Clear: break;
    }
    return {166, 76, 1000};
}

Millis durationOf(const Callout& callout) {
    const auto lines = static_cast<Millis>(std::max<std::size_t>(callout.details.size(), 1));
    return lookOf(callout).duration + timePerExtraLine * (lines - 1);
}

} // namespace

std::optional<Callout> calloutOf(const rules::Locked& lock, const rules::Scoring& scoring) {
    const int rows = lock.cleared.count;
    std::vector<std::string> feats;
    const auto addIf = [&](bool happened, std::string name) {
        if (happened && scoring.hasBonuses) {
            feats.push_back(std::move(name));
        }
    };
    addIf(lock.spin != rules::Spin::None, tr(notation::nameOfClear(lock.spin, rows)));
    addIf(lock.backToBack, tr("Back-to-back"));
    addIf(lock.combo > 0, tr("Combo {}", lock.combo));
    addIf(lock.perfect, tr("Perfect clear"));
    if (rows < 2 && feats.empty()) {
        return std::nullopt;
    }
    feats.insert(feats.begin(), "+" + engine::groupedDigits(lock.clearPoints));
    return Callout{Callout::Kind::Clear, rows < 2 ? "" : fmt::format("×{}", rows), feats};
}

void Callouts::add(Callout callout, Millis now) {
    std::erase_if(m_shown,
                  [&callout](const Shown& shown) { return shown.callout.kind == callout.kind; });
    m_shown.push_back({std::move(callout), now});
}

void Callouts::update(Millis now) {
    m_now = now;
    std::erase_if(m_shown, [now](const Shown& shown) {
        return engine::elapsed(shown.start, now) >= durationOf(shown.callout);
    });
}

void Callouts::draw(Canvas& canvas, const Art& art, const Rect& area) const {
    for (const auto& [callout, start] : m_shown) {
        const CalloutLook look = lookOf(callout);
        const auto age = static_cast<float>(engine::elapsed(start, m_now));
        const auto end = static_cast<float>(durationOf(callout));
        canvas.setOpacity(engine::progress(age, end, end - fadeTime));

        Vec2 anchor(area.right(), area.top + look.y);
        TextStyle headline =
            shrunkTo(area.width, callout.headline,
                     art.strong(look.size).in(art.theme().accent).aligned(Align::Right));
        const float below = headline.size * 0.42F + 18;
        headline.size *= std::lerp(art.look().reducedMotion ? 1 : 0.6F, 1.0F,
                                   engine::easeOut(engine::progress(age, 0, springTime)));
        drawGlowingText(canvas, callout.headline, anchor, headline);

        anchor.y += below;
        TextStyle style = art.strong(20).aligned(Align::Right);
        for (const std::string& detail : callout.details) {
            drawText(canvas, detail, anchor, shrunkTo(area.width, detail, style));
            anchor.y += 27;
            style.colour = art.theme().feat;
        }
    }
    canvas.setOpacity(1);
}

} // namespace view
