#include "screens/menus/posters.hpp"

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
    {"survival", "....T..... #.##TTT### #.######## ######.###"},
    {"combo", "###s...### ###ss..### ###JsJJ### ####.#####"},
    {"retro", "JJJ..OO..i TTJSSOO..i TLSSZZLLLi TLLLJZZL.i"},
    {"master", "....TTT... ...JJTLL.. .SSJOOZL.. SSIJOOZZLL"},
    {"custom", "t..ii...ss tt.ii..ss. t..JJJ.OO. LLL..J.OOI"},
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
    if (mode->rankedBy != rules::RankedBy::Nothing && !mode->isCustom) {
        const std::vector<profile::Score> best =
            services.profile.bestScores(rankingFor(services, mode));
        poster.standing = best.empty() ? tr("No score yet") : tr("Best {}", resultOf(best.front()));
    }
    return poster;
}

profile::Ranking rankingFor(const Services& services, const rules::Mode* mode) {
    return profile::rankingOf(services.launcher.nextGameOf(mode));
}

} // namespace screens
