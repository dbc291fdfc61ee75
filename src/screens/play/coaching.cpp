#include "screens/play/coaching.hpp"

#include "screens/shell/key_names.hpp"
#include "view/board/well_view.hpp"
#include "view/panels/hints.hpp"

namespace screens {

void Coaching::askForHint() {
    if (timeline().hasUndo() && timeline().game().piece()) {
        m_hint.emplace(timeline().game());
    }
}

void Coaching::update() {
    if (m_hint && !m_hint->appliesTo(timeline().game())) {
        m_hint.reset();
    }
    if (m_hint) {
        m_hint->work(bot::sliceFromNow());
    }
    if (m_retry != nullptr) {
        const std::optional<coach::Retry::Verdict> before = m_retry->verdict();
        m_retry->follow(timeline().game());
        if (!before && m_retry->verdict() == coach::Retry::Verdict::Better) {
            m_services.sounds.play(view::Effect::Record);
        }
    }
}

void Coaching::draw(Canvas& canvas, const view::PlayLayout& layout) const {
    if (m_hint && m_hint->piece()) {
        view::WellView(canvas, m_services.art, layout)
            .drawOutline(*m_hint->piece(), m_services.art.theme().text);
        drawNote(canvas, layout, tr("Hint"),
                 m_hint->piece()->kind == timeline().game().piece()->kind ? tr("The white outline.")
                                                                          : tr("Hold first."));
    } else if (m_hint && m_hint->isReady()) {
        drawNote(canvas, layout, tr("No hint"), tr("There is no safe place within reach."));
    } else if (timeline().correction()) {
        drawCorrection(canvas, layout, *timeline().correction());
    } else if (m_retry != nullptr) {
        const auto [heading, text] = m_retry->words();
        drawNote(canvas, layout, heading, text);
    }
}

/// Outlines where the piece had gone, under the keys that get it there soonest.
void Coaching::drawCorrection(Canvas& canvas, const view::PlayLayout& layout,
                              const rules::Correction& correction) const {
    view::Hints steps;
    for (const rules::FinesseKey key : correction.keys) {
        steps.push_back({capOf(m_services, profile::commandOf(key.action)),
                         key.toWall ? tr("Hold down") : tr("Tap")});
    }
    steps.push_back({capOf(m_services, profile::Command::HardDrop), tr("Drop")});
    view::WellView(canvas, m_services.art, layout)
        .drawOutline(correction.target, m_services.art.theme().text);
    drawNote(canvas, layout, tr("Fewest keys"), "");
    drawHints(canvas, m_services.art, steps,
              {layout.callouts.right() - 1, layout.callouts.top + 62, 1, 0}, Align::Right);
}

void Coaching::drawNote(Canvas& canvas, const view::PlayLayout& layout, std::string_view heading,
                        std::string_view text) const {
    const Rect& area = layout.callouts;
    const engine::TextStyle style =
        m_services.art.strong(17).in(m_services.art.theme().accent).aligned(Align::Right);
    drawText(canvas, heading, area.at(1, 0.12F), shrunkTo(area.width, heading, style));
    view::drawParagraph(canvas, text, area.moved({0, 56}),
                        m_services.art.plain(14).aligned(Align::Right));
}

} // namespace screens
