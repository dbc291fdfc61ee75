#include "screens/play/play_panels.hpp"

#include "engine/sys/language.hpp"
#include "screens/shell/key_names.hpp"
#include "session/figures.hpp"
#include "view/layout/cuts.hpp"
#include "view/layout/page.hpp"
#include "view/panels/cards.hpp"

#include <algorithm>

namespace screens {

rules::Points pointsToBeat(const Services& services) {
    const std::optional<profile::Score>& best = services.current.best();
    return best && best->ranking.mode->rankedBy == rules::RankedBy::Score ? best->points : 0;
}

bool glidesBetweenRows(const Services& services, const rules::Game& game) {
    // Under a lock delay, or where frames count, a piece must be seen on exactly the row that it is
    // on.
    return game.rules().lockDelay.length == 0 && !game.countsFrames() &&
           services.profile.settings().isOn(Setting::SmoothFall);
}

view::ViewOptions viewOptionsOf(const Services& services, const rules::Timeline& timeline,
                                const Rivalry& rivalry) {
    const profile::Settings& settings = services.profile.settings();

    return {.board = {.smoothFall = glidesBetweenRows(services, timeline.game()),
                      .ghost = settings.isOn(Setting::Ghost),
                      .marksSpawn = settings.isOn(Setting::Preview)},
            .preview = settings.isOn(Setting::Preview),
            .goals = goalGaugesOf(timeline.game(), rivalry),
            .skills = skillGaugesOf(timeline, settings)};
}

view::ViewOptions viewOptionsOf(const Services& services) {
    const session::Session& session = services.current.session();
    view::ViewOptions options = viewOptionsOf(services, session.timeline(),
                                              {services.current.best(), services.current.lead()});
    options.board.stepFraction = session.clock().fraction();
    options.title = session::titleOf(session.game().spec(), session.kind());
    return options;
}

Rect areaAbove(const Services& services, const view::Hints& hints) {
    const view::Page page = services.input.page();
    Rect area = page.area;
    view::cutBottom(area, view::HintBar(services.art, hints, page, Align::Centre).height());
    return area;
}

Rect drawNoteCard(Canvas& canvas, const view::Art& art, const view::PlayLayout& layout,
                  float height) {
    constexpr float padding = 12;
    Rect rest = layout.callouts;
    Rect row = view::cutBottom(rest, height + 2 * padding);
    const Rect card = view::cutRight(row, std::min(row.width, 204.0F)).moved({4, 0});
    canvas.fill(card, art.theme().well, view::cardRadius);
    canvas.outline(card, art.theme().accent, view::cardRadius, 1);
    return card.grown(-padding);
}

} // namespace screens
