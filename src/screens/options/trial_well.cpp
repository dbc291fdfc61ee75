#include "screens/options/trial_well.hpp"

#include "screens/shell/screen.hpp"
#include "view/board/board_layout.hpp"

namespace screens {

TrialWell::TrialWell(Services& services, Millis now)
    : m_services(services), m_session(replay::Recorder({{rules::modes::zen, {.seed = now}},
                                                        services.profile.settings().handling()}),
                                      now, session::noCountdowns),
      m_controller(m_session, services.profile.settings()),
      m_view(services.art, m_session.game(), 0, now) {
    m_session.pause(now);
}

void TrialWell::handle(const Event& event) {
    if (const auto* const down = event.freshPress()) {
        m_controller.press(down->key, event.time);
    } else if (const auto* up = event.as<engine::KeyUp>()) {
        m_controller.release(up->key, event.time);
    }
}

void TrialWell::setActive(bool active, Millis now) {
    if (active) {
        m_session.resume(now);
    } else {
        m_session.pause(now);
    }
}

void TrialWell::update(Millis now) {
    m_session.advanceTo(now);
    const rules::Events events = m_session.takeEvents();
    logEvents(m_services, events);
    m_services.sounds.play(m_view.update(events, now));
}

Millis TrialWell::idleTime() const {
    return m_view.isAnimating() ? engine::nextFrame : m_session.timeToNextChange();
}

void TrialWell::draw(Canvas& canvas, const Rect& area) const {
    const engine::View page = canvas.view();
    const auto layout = view::BoardLayout::fitting(game().rules(), page.toWholePixels(area));
    canvas.setClip(area);
    canvas.setOpacity(isActive() ? 1 : 0.55F);
    m_view.board().drawBack(canvas, layout);
    m_view.board().drawFront(canvas, layout, {.smoothFall = false});
    canvas.setClip(std::nullopt);
    canvas.setOpacity(1);
    canvas.setView(page);
}

} // namespace screens
