#include "session/figures.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"
#include "profile/custom/game_document.hpp"
#include "session/session.hpp"

#include <fmt/format.h>

namespace session {
namespace {

using engine::clockText;
using engine::groupedDigits;
using engine::tr;

std::string ratioText(double amount, double per) {
    return engine::decimalText(per > 0 ? amount / per : 0, 2);
}

} // namespace

std::string paceText(const rules::Timeline& timeline) {
    return ratioText(timeline.game().piecesLocked(), timeline.game().time() / 1000.0);
}

std::string keysText(const rules::Timeline& timeline) {
    return ratioText(timeline.tally().presses, timeline.game().piecesLocked());
}

std::string titleOf(const rules::GameSpec& spec, replay::Kind kind) {
    std::string title = spec.title.empty() ? tr(spec.mode->title) : profile::titleFrom(spec.title);
    switch (kind) {
    case replay::Kind::Practice: return tr("{} practice", title);
    case replay::Kind::Bot: return tr("{} bot", title);
    default: return title;
    }
}

Figure timeLeftOf(const rules::Game& game) {
    // The time is rounded up, so that 0:00 shows only once it has run out.
    return {tr("Time left"), clockText(game.goal().time - game.time() + 999)};
}

Figures goalFigures(const rules::Game& game) {
    const rules::Goal goal = game.goal();
    Figures figures;
    if (game.mode().isRace()) {
        const int left =
            goal.lines > 0 ? std::max(goal.lines - game.lines(), 0) : game.garbageLeft();
        figures.emplace_back(goal.lines > 0 ? tr("Lines left") : tr("Rows left"),
                             std::to_string(left));
        if (goal.time > 0) {
            figures.push_back(timeLeftOf(game));
        }
        return figures;
    }
    if (game.mode().rankedBy == rules::RankedBy::Endurance) {
        figures.emplace_back(tr("Survived"), clockText(game.time(), 1));
    }
    if (const rules::Grade* const grade = game.grade()) {
        figures.emplace_back(tr("Grade"), grade->name);
    }
    if (goal.time > 0) {
        figures.push_back(timeLeftOf(game));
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

Figures ownFiguresOf(const rules::Timeline& timeline) {
    const rules::Game& game = timeline.game();
    const rules::Tally& tally = timeline.tally();
    if (game.countsFrames() && game.sectionLength() == 0) {
        const int inQuads = 4 * tally.locks[static_cast<int>(rules::Spin::None)][4];
        const bool hasI = game.piece() && game.piece()->kind == rules::PieceKind::I;
        return {{tr("Quad rate"), fmt::format("{}%", 100 * inQuads / std::max(game.lines(), 1))},
                {tr("Drought"), std::to_string(hasI ? 0 : tally.drought)}};
    }
    if (game.sectionLength() > 0) {
        const rules::Time sectionStart = *std::ranges::max_element(tally.sectionEnds);
        const Figures done = sectionTimesOf(tally, game.rules());
        return {{tr("This section"), clockText(game.time() - sectionStart, 1)},
                {tr("Last section"), done.empty() ? "–" : done.back().second}};
    }
    if (game.rules().hasResidue) {
        return {{tr("Combo"), std::to_string(std::max(game.streaks().clearsInARow - 1, 0))},
                {tr("Longest combo"), std::to_string(tally.longestCombo)}};
    }
    return {};
}

Figures sectionTimesOf(const rules::Tally& tally, const rules::RuleSet& rules) {
    Figures figures;
    rules::Time start = 0;
    for (int section = 0; section < std::ssize(tally.sectionEnds); ++section) {
        const rules::Time end = tally.sectionEnds[section];
        if (end > 0) {
            figures.emplace_back(tr("To {}", std::min((section + 1) * rules.frames->sectionLength,
                                                      rules.levels.count)),
                                 clockText(end - start, 2));
            start = end;
        }
    }
    return figures;
}

bool showsKeys(const rules::Game& game, const profile::Settings& settings) {
    const bool isDrill = game.flags().allowsUndo && settings.isOn(profile::Setting::ZenDrill);
    return game.mode().isRace() || isDrill || settings.isOn(profile::Setting::KeysEverywhere);
}

Figures skillFigures(const rules::Timeline& timeline, const profile::Settings& settings) {
    using profile::Setting;
    Figures figures;
    const auto add = [&](Setting shown, const std::string& label, std::string value) {
        if (settings.isOn(shown)) {
            figures.emplace_back(label, std::move(value));
        }
    };
    const rules::Game& game = timeline.game();
    // Where the time is the goal, it stands among the goal's figures already.
    if (game.mode().rankedBy != rules::RankedBy::Endurance && game.goal().time == 0) {
        add(Setting::ShowTime, tr("Time"), clockText(timeline.game().time(), 1));
    }
    add(Setting::ShowPace, tr("Pieces/s"), paceText(timeline));
    if (showsKeys(game, settings)) {
        add(Setting::ShowKeys, tr("Keys/piece"), keysText(timeline));
        add(Setting::ShowFinesse, tr("Faults"), std::to_string(timeline.tally().finesseFaults));
    }
    return figures;
}

Figures debugFigures(const Session& session) {
    return {{tr("Time"), fmt::format("{} ms", session.game().time())},
            {tr("Speed"), session.clock().isFrozen()
                              ? tr("frozen")
                              : fmt::format("1/{}", session.clock().slowdown())}};
}

double finesseOf(const rules::Tally& tally) {
    return tally.presses == 0 ? 100 : 100.0 * (tally.presses - tally.finesseFaults) / tally.presses;
}

std::string MatchFigure::text() const {
    return engine::decimalText(amount, decimals);
}

double vsScoreOf(int attack, int garbageCleared, rules::Time time) {
    return time > 0 ? (attack + garbageCleared) * 100'000.0 / time : 0;
}

std::string sourceOf(const replay::Header& header) {
    return engine::printable(header.source, profile::maxNameLength);
}

std::vector<MatchFigure> matchFigures(const rules::MatchTotals& totals,
                                      const rules::RuleSet& rules) {
    const auto ratio = [](double amount, double per) { return per > 0 ? amount / per : 0; };
    const double seconds = totals.time / 1000.0;
    std::vector<MatchFigure> figures{{tr("Attack a minute"), 60 * ratio(totals.attack, seconds), 2},
                                     {tr("Pieces a second"), ratio(totals.pieces, seconds), 2},
                                     {tr("Rows of attack"), 1.0 * totals.attack, 0}};
    if (rules.attackRule != rules::AttackRule::Multiplied) {
        figures.push_back({tr("Lines"), 1.0 * totals.lines, 0});
        return figures;
    }
    figures.push_back({tr("Attack a piece"), ratio(totals.attack, totals.pieces), 2});
    figures.push_back({tr("Garbage cleared"), 1.0 * totals.garbageCleared, 0});
    figures.push_back(
        {tr("VS score"), vsScoreOf(totals.attack, totals.garbageCleared, totals.time), 2});
    return figures;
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
    add(tr("Other spins"), tally.otherSpins);
    add(tr("Back-to-back"), tally.backToBacks);
    add(tr("Perfect clear"), tally.perfectClears);
    add(tr("Longest combo"), tally.longestCombo);
    return figures;
}

} // namespace session
