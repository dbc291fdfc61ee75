#pragma once

#include "profile/settings/settings.hpp"
#include "rules/game/timeline.hpp"
#include "screens/shell/short_names.hpp"
#include "view/panels/block_picture.hpp"
#include "view/panels/cards.hpp"
#include "view/theme/art.hpp"

#include <string>
#include <vector>

namespace screens {

/// What a game or a match came to.
struct Summary {
    std::string title;
    std::string headline;
    /// This says how the result stands against the player's best.
    std::string verdict;
    bool isTriumph = false;
    std::string remark{};
    view::Figures figures{};
    /// A picture can take the place of the figures.
    view::BlockPicture picture{};
};

/// The three cards of every screen that reports on a game: the summary with its buttons, a chart,
/// and one more thing to know.
struct ReportLayout {
    /// The first button has a row to itself, and the others share theirs in pairs.
    ReportLayout(const Rect& content, bool isTall, std::size_t buttonCount);

    /// Returns the room of the chart and the aside together.
    [[nodiscard]] Rect besideSummary() const {
        return Rect::between(chart.at(0, 0), aside.at(1, 1));
    }

    Rect summary;
    /// This is the part of the summary's card that is above the buttons.
    Rect words;
    std::vector<Rect> buttons;
    Rect chart;
    Rect aside;
};

void drawSummary(Canvas& canvas, const view::Art& art, const ReportLayout& layout,
                 const Summary& summary);
/// Returns the six figures that say most about a game, besides its result.
view::Figures keyFiguresOf(const rules::Timeline& timeline, const profile::Settings& settings);

} // namespace screens
