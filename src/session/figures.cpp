#include "session/figures.hpp"

#include "engine/sys/language.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

namespace session {
namespace {

using engine::clockText;
using engine::groupedDigits;
using engine::tr;

std::string ratioText(double amount, double per) {
    return engine::decimalText(per > 0 ? amount / per : 0, 2);
}

/// The pace counts up to the last lock, because a figure that sank with every frame would be hard
/// to read.
std::string paceText(const rules::Timeline& timeline) {
    const rules::SharedStack<rules::Time>& locks = timeline.lockTimes();
    return ratioText(timeline.game().piecesLocked(), locks.isEmpty() ? 0 : locks.top() / 1000.0);
}

std::string keysText(const rules::Timeline& timeline) {
    return ratioText(timeline.tally().presses, timeline.game().piecesLocked());
}

} // namespace

std::string titleOf(const rules::Mode* mode, replay::Kind kind) {
    std::string title = tr(mode->title);
    switch (kind) {
    case replay::Kind::Practice: return tr("{} practice", title);
    case replay::Kind::Bot: return tr("{} bot", title);
    default: return title;
    }
}

Figures goalFigures(const rules::Game& game) {
    const rules::Goal goal = game.goal();
    Figures figures;
    if (game.mode().isRace()) {
        const int left =
            goal.lines > 0 ? std::max(goal.lines - game.lines(), 0) : game.garbageLeft();
        return {{goal.lines > 0 ? tr("Lines left") : tr("Rows left"), std::to_string(left)}};
    }
    if (goal.time > 0) {
        // The time is rounded up, so that 0:00 shows only once it has run out.
        figures.emplace_back(tr("Time left"), clockText(goal.time - game.time() + 999));
    }
    figures.emplace_back(tr("Score"), groupedDigits(game.score()));
    if (game.flags().levelRises) {
        figures.emplace_back(tr("Level"), std::to_string(game.level()));
    }
    figures.emplace_back(tr("Lines"), goal.lines > 0
                                          ? fmt::format("{} / {}", game.lines(), goal.lines)
                                          : std::to_string(game.lines()));
    return figures;
}

Figures skillFigures(const rules::Timeline& timeline, const profile::Settings& settings) {
    using profile::Setting;
    Figures figures;
    const auto add = [&](Setting shown, const std::string& label, std::string value) {
        if (settings.isOn(shown)) {
            figures.emplace_back(label, std::move(value));
        }
    };
    add(Setting::ShowTime, tr("Time"), clockText(timeline.game().time(), 1));
    add(Setting::ShowPace, tr("Pieces/s"), paceText(timeline));
    add(Setting::ShowKeys, tr("Keys/piece"), keysText(timeline));
    add(Setting::ShowFinesse, tr("Faults"), std::to_string(timeline.tally().finesseFaults));
    return figures;
}

Figures totals(const rules::Timeline& timeline) {
    const rules::Game& game = timeline.game();
    return {{tr("Score"), groupedDigits(game.score())},
            {tr("Time"), clockText(game.time(), 3)},
            {tr("Lines"), std::to_string(game.lines())},
            {tr("Level"), std::to_string(game.level())},
            {tr("Pieces"), std::to_string(game.piecesLocked())},
            {tr("Pieces a second"), paceText(timeline)},
            {tr("Keys a piece"), keysText(timeline)},
            {tr("Finesse faults"), std::to_string(timeline.tally().finesseFaults)}};
}

Figures matchFigures(const rules::MatchTotals& totals) {
    return {{tr("Attack a minute"), ratioText(totals.attack, totals.time / 60'000.0)},
            {tr("Pieces a second"), ratioText(totals.pieces, totals.time / 1000.0)},
            {tr("Rows of attack"), std::to_string(totals.attack)},
            {tr("Lines"), std::to_string(totals.lines)}};
}

Figures clearsByKind(const rules::Tally& tally) {
    Figures figures;
    const auto add = [&figures](std::string label, int count) {
        if (count > 0) {
            figures.emplace_back(std::move(label), std::to_string(count));
        }
    };
    for (const rules::Spin spin : {rules::Spin::None, rules::Spin::Mini, rules::Spin::Full}) {
        const rules::ByRows<int>& locks = tally.locks[static_cast<int>(spin)];
        for (int rows = spin == rules::Spin::None ? 1 : 0; rows < std::ssize(locks); ++rows) {
            add(tr(notation::nameOfClear(spin, rows)), locks[rows]);
        }
    }
    add(tr("Back-to-back"), tally.backToBacks);
    add(tr("Perfect clear"), tally.perfectClears);
    add(tr("Longest combo"), tally.longestCombo);
    return figures;
}

std::vector<float> paceOf(const rules::Timeline& timeline, int slices) {
    // With fewer pieces in a slice, the graph would show only where the cuts fell.
    constexpr int fewestPieces = 4;
    const rules::Time length = std::max(timeline.game().time(), 1U);
    std::vector<float> pace(std::clamp(timeline.game().piecesLocked() / fewestPieces, 1, slices));
    const float perPiece = 1000 * static_cast<float>(pace.size()) / static_cast<float>(length);
    for (rules::SharedStack locks = timeline.lockTimes(); !locks.isEmpty(); locks.pop()) {
        pace[std::min(locks.top() * pace.size() / length, pace.size() - 1)] += perPiece;
    }
    return pace;
}

} // namespace session
