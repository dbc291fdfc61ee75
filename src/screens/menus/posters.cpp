#include "screens/menus/posters.hpp"

#include "session/new_game.hpp"
#include "view/panels/block_picture.hpp"

#include <array>

namespace screens {
namespace {

/// A mode that is not listed here has the first picture.
constexpr auto picturesOfModes = std::to_array<std::pair<std::string_view, view::BlockPicture>>({
    {"classic", "J........ JJJ...SS. OOZ..SSLL OOZZ.TTTL"},
    {"marathon", "........LI ......OOLI ...SS.OOLI .ZSSTTTJJI"},
    {"sprint", "JJOOZZ.... JLOOTZZSS. JLLTTTSS.. IIIIiiiiLL"},
    {"ultra", "..SSL..... ZSSLLL..OO ZZtttJJJOO LZZtIIIIJ#"},
    {"dig", "..OO...... ##OO###### ######.### #.########"},
    {"zen", "....t..... ...ttt.... JJ.....SS. JIIII.SSOO"},
});

} // namespace

view::Poster posterOf(const Services& services, const rules::Mode* mode) {
    view::Poster poster{picturesOfModes.front().second, tr(mode->title), tr(mode->summary)};
    for (const auto& [name, picture] : picturesOfModes) {
        if (name == rules::mainModeOf(mode)->name) {
            poster.picture = picture;
        }
    }
    if (mode->rankedBy != rules::RankedBy::Nothing) {
        const std::vector<profile::Score> best =
            services.profile.bestScores(rankingFor(services, mode));
        poster.standing = best.empty() ? tr("No score yet") : tr("Best {}", resultOf(best.front()));
    }
    return poster;
}

profile::Ranking rankingFor(const Services& services, const rules::Mode* mode) {
    return profile::rankingOf(session::specFor(mode, services.profile.settings(), 0));
}

} // namespace screens
