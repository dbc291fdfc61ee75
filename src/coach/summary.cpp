#include "coach/summary.hpp"

#include "coach/form.hpp"
#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"

#include <algorithm>

namespace coach {
namespace {

using engine::decimalText;
using engine::tr;
using Sentences = std::vector<std::string>;

/// A placement that costs this much of the chances can be said to have lost the round.
constexpr double decisive = 0.2;

/// Returns the share by which the first is behind the second, which is below 0 if it is ahead.
double lagIn(Skill skill, const Form& own, const Form& other) {
    const std::optional<double> mine = own.measureOf(skill);
    const std::optional<double> theirs = other.measureOf(skill);
    if (!mine || !theirs || std::max(*mine, *theirs) == 0) {
        return 0;
    }
    // A few rows say nothing of how somebody digs.
    constexpr int leastRows = 8;
    if (skill == Skill::Digging && std::min(own.diggable, other.diggable) < leastRows) {
        return 0;
    }
    return (*theirs - *mine) / std::max(*mine, *theirs);
}

std::string comparisonOf(Skill skill, const Form& own, const Form& other) {
    const bool isBehind = lagIn(skill, own, other) > 0;
    const std::string mine = decimalText(own.measureOf(skill).value(), 2);
    const std::string theirs = decimalText(other.measureOf(skill).value(), 2);
    if (skill == Skill::Speed) {
        return isBehind ? tr("You were out-paced, at {} pieces a second against {}.", mine, theirs)
                        : tr("You were faster, at {} pieces a second against {}.", mine, theirs);
    }
    if (skill == Skill::Efficiency) {
        return isBehind
                   ? tr("You were out-attacked, with {} rows a piece against {}.", mine, theirs)
                   : tr("You attacked harder, with {} rows a piece against {}.", mine, theirs);
    }
    const std::string share = percentText(own.measureOf(skill).value());
    const std::string otherShare = percentText(other.measureOf(skill).value());
    return isBehind ? tr("You were slow to dig, and cleared {} of the garbage that you had time "
                         "for, against {}.",
                         share, otherShare)
                    : tr("You dug faster, and cleared {} of the garbage that you had time for, "
                         "against {}.",
                         share, otherShare);
}

/// Tells of the garbage in the last seconds of a lost round, if that was enough to end it.
std::optional<std::string> lastSpikeIn(std::span<const Turn> turns) {
    constexpr int seconds = 6;
    constexpr int leastRows = 10;
    const auto first = std::ranges::find_if(
        turns, [&](const Turn& turn) { return turn.time + 1000 * seconds >= turns.back().time; });
    const int rows = turns.back().risenBefore + turns.back().rowsRisen() - first->risenBefore;
    if (rows < leastRows) {
        return std::nullopt;
    }
    return tr("In your last {} seconds, {} rows of garbage rose under a stack of {}.", seconds,
              rows, first->before.well().stackHeight());
}

Sentences sentencesOfRound(const Review& review) {
    Form own;
    Form other;
    own.add(review.transcript());
    other.add(review.opponent().value());
    const bool hasLost = review.outcome() == rules::State::Lost;
    const auto leadIn = [&](Skill skill) { return (hasLost ? 1 : -1) * lagIn(skill, own, other); };
    std::array skills{Skill::Speed, Skill::Efficiency, Skill::Digging};
    std::ranges::stable_sort(skills, std::greater(), leadIn);

    Sentences sentences;
    constexpr double clearGap = 0.15;
    for (const Skill skill : skills) {
        if (leadIn(skill) >= clearGap) {
            sentences.push_back(comparisonOf(skill, own, other));
        }
    }
    const TurningPoint* const worst = review.costliestPoint();
    if (const auto spike = hasLost ? lastSpikeIn(review.turns()) : std::nullopt) {
        sentences.insert(sentences.begin() + std::min<std::ptrdiff_t>(std::ssize(sentences), 1),
                         *spike);
    }
    if (sentences.empty()) {
        sentences.push_back(tr("You made {} of attack, and your opponent {}.",
                               engine::counted(own.attack, "{} row", "{} rows"), other.attack));
    }
    sentences.resize(std::min<std::size_t>(sentences.size(), 2));
    // A placement that tops out decides the round, if the other one had a real chance.
    if (worst != nullptr &&
        worst->chancesLost() >= (worst->chancesAsPlayed == 0 ? decisive / 2 : decisive)) {
        sentences.push_back(
            tr("One placement cost most: your {} at piece {} took your chances from {} to {}.",
               notation::letterOf(worst->played.kind), worst->piece() + 1,
               percentText(worst->chancesIfBetter), percentText(worst->chancesAsPlayed)));
    } else {
        sentences.push_back(hasLost ? tr("No single placement lost the round.")
                                    : tr("No single placement decided the round."));
    }
    return sentences;
}

Sentences sentencesOfRace(const Review& review) {
    const rules::Game& game = review.game();
    const auto losses = lossesOf(review.race().value());
    Sentences sentences{tr("You placed {} in {} s.",
                           engine::counted(game.piecesLocked(), "{} piece", "{} pieces"),
                           decimalText(game.time() / 1000.0, 1))};
    const auto inSeconds = [](rules::Time time) { return decimalText(time / 1000.0, 1); };
    constexpr rules::Time worthSaying = 50;
    if (losses.front().second < worthSaying) {
        sentences.push_back(tr("You lost no time that the coach can see."));
    } else {
        sentences.push_back(
            tr("{} cost you most, about {} s.", losses[0].first, inSeconds(losses[0].second)));
    }
    if (losses[1].second >= worthSaying) {
        sentences.push_back(
            tr("{} cost about {} s more.", losses[1].first, inSeconds(losses[1].second)));
    }
    return sentences;
}

Sentences sentencesOfGame(const Review& review) {
    const rules::Game& game = review.game();
    Sentences sentences{tr("You cleared {} with {}.",
                           engine::counted(game.lines(), "{} line", "{} lines"),
                           engine::counted(game.piecesLocked(), "{} piece", "{} pieces"))};
    const TurningPoint* const worst = review.costliestPoint();
    if (worst == nullptr) {
        if (review.accuracy()) {
            sentences.push_back(tr("No placement was clearly worse than another within reach."));
        }
        return sentences;
    }
    sentences.push_back(tr("Piece {} cost you most.", worst->piece() + 1));
    if (const Habit habit = review.habits().costliest().front(); habit.count > 1) {
        sentences.push_back(
            tr("Your costliest habit was this, {} times: {}.", habit.count, titleOf(habit.kind)));
    }
    return sentences;
}

} // namespace

std::string summaryOf(const Review& review) {
    Sentences sentences;
    if (review.hasChances()) {
        sentences = sentencesOfRound(review);
    } else {
        sentences = review.race() ? sentencesOfRace(review) : sentencesOfGame(review);
    }
    return engine::joined(sentences, " ");
}

std::vector<std::pair<std::string, rules::Time>> lossesOf(const RaceAccount& race) {
    std::vector<std::pair<std::string, rules::Time>> losses{
        {tr("Hesitation"), race.lostToHesitation},
        {tr("Extra keys"), race.lostToKeys},
        {tr("Holds"), race.lostToHolds},
        {tr("Needless pieces"), race.lostToPieces}};
    std::ranges::stable_sort(losses, std::greater(), [](const auto& loss) { return loss.second; });
    return losses;
}

std::string stakesOf(const Review& review, const TurningPoint& point) {
    Sentences sentences;
    if (const int waiting = review.turns()[point.piece()].waiting; waiting > 0) {
        sentences.push_back(
            engine::counted(waiting, "{} row was waiting.", "{} rows were waiting."));
    }
    if (review.opponent()) {
        sentences.push_back(
            tr("Played on, your chances are {} with the better placement, and {} with yours.",
               percentText(point.chancesIfBetter), percentText(point.chancesAsPlayed)));
    }
    return engine::joined(sentences, " ");
}

std::vector<std::pair<std::string, std::string>> splitLinesOf(const Review& review,
                                                              std::span<const rules::Time> best) {
    const std::vector<rules::Time>& splits = review.race().value().splits;
    const int length = std::max(review.game().goal().lines, review.game().goal().garbageRows);
    std::vector<std::pair<std::string, std::string>> lines;
    for (int index = 0; index < std::ssize(splits); ++index) {
        std::string time = decimalText(splits[index] / 1000.0, 2) + " s";
        if (index < std::ssize(best)) {
            time = tr("{} (best {})", time, decimalText(best[index] / 1000.0, 2));
        }
        lines.emplace_back(tr("To {}", std::min((index + 1) * linesASplit, length)), time);
    }
    return lines;
}

} // namespace coach
