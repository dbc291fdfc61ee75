#include "screens/menus/posters.hpp"

#include "view/panels/block_picture.hpp"

#include <array>

namespace screens {

view::Poster posterOf(const Services& services, const rules::Mode* mode) {
    view::Poster poster{mode->picture, tr(mode->title), tr(mode->summary)};
    poster.scene = &view::sceneOf(*mode);
    if (mode->rankedBy != rules::RankedBy::Nothing && !mode->isCustom) {
        const std::vector<profile::Score> best =
            services.profile.bestScores(rankingFor(services, mode));
        poster.standing = best.empty() ? tr("No score yet") : tr("Best {}", resultOf(best.front()));
    }
    return poster;
}

profile::Ranking rankingFor(const Services& services, const rules::Mode* mode) {
    return profile::rankingOf(services.launcher.choice().nextGameOf(mode));
}

} // namespace screens
