#include "learn/progress/match_report.hpp"

#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "profile/history/replay_files.hpp"
#include "replay/match_replay.hpp"

#include <algorithm>
#include <array>

namespace learn {
namespace {

using coach::Skill;
using engine::tr;
using Trend = MatchReport::Trend;

Trend trendOf(std::optional<double> earlier, std::optional<double> later) {
    constexpr double leastChange = 1.05;
    if (!earlier || !later) {
        return Trend::Unknown;
    }
    if (*later > *earlier * leastChange) {
        return Trend::Rising;
    }
    return *earlier > *later * leastChange ? Trend::Falling : Trend::Steady;
}

} // namespace

MatchReport::MatchReport(const profile::History& history, int mostMatches) {
    for (const profile::PastGame& game : history.games()) {
        const bool counts =
            game.isMatch() && game.showsSkill() && !game.header.sharesKeyboard() &&
            game.header.participants.at(game.header.own).kind == replay::Participant::Kind::Player;
        if (counts && std::ssize(m_files) < mostMatches) {
            m_files.push_back(game.file);
        }
    }
}

bool MatchReport::readMore() {
    const std::size_t next = m_matches.size() + m_problems.size();
    if (next == m_files.size()) {
        return false;
    }
    try {
        const auto match = profile::readReplay(m_files[next])->match;
        const rules::Seat own = match->header.own;
        Sides sides;
        for (const replay::MatchReplay::Round& round : match->rounds) {
            for (const rules::Seat seat : match->match.seats()) {
                if (seat == own || match->match.sideOf(seat) != match->match.sideOf(own)) {
                    (seat == own ? sides.own : sides.opponents)
                        .add(coach::transcriptOf(round.sides.at(seat)));
                }
            }
        }
        m_matches.push_back(sides);
    } catch (const engine::FileError& error) {
        m_problems.emplace_back(error.what());
    }
    return true;
}

std::vector<MatchReport::Line> MatchReport::lines() const {
    const std::size_t half = m_matches.size() / 2;
    const Sides all = sumOf(0, m_matches.size());
    const coach::Form later = sumOf(0, half).own;
    const coach::Form earlier = sumOf(half, m_matches.size()).own;
    std::vector<Line> lines;
    lines.reserve(coach::allSkills.size());
    for (const Skill skill : coach::allSkills) {
        lines.push_back({skill, all.own.measureOf(skill), all.opponents.measureOf(skill),
                         trendOf(earlier.measureOf(skill), later.measureOf(skill))});
    }
    return lines;
}

std::optional<Skill> MatchReport::weakestSkill() const {
    // An opener is two bags of a round, and defence follows in part from attack, so a gap in these
    // decides less than the same gap in the others.
    constexpr std::array<double, coach::allSkills.size()> importance{1, 1, 0.6, 1, 0.5};
    std::optional<Skill> weakest;
    double widest = 0;
    for (const auto& [skill, own, opponents, trend] : lines()) {
        if (!own || !opponents || *own + *opponents == 0) {
            continue;
        }
        const double gap = importance.at(static_cast<int>(skill)) * (*opponents - *own) /
                           std::max(*own, *opponents);
        if (!weakest || gap > widest) {
            weakest = skill;
            widest = gap;
        }
    }
    return weakest;
}

MatchReport::Sides MatchReport::sumOf(std::size_t first, std::size_t end) const {
    Sides sum;
    for (const Sides& match : std::span(m_matches).first(end).subspan(first)) {
        sum.own.add(match.own);
        sum.opponents.add(match.opponents);
    }
    return sum;
}

std::string_view nameOf(Skill skill) {
    return std::array{"speed", "efficiency", "defence", "digging", "openers"}.at(
        static_cast<int>(skill));
}

std::string_view nameOf(Trend trend) {
    return std::array{"unknown", "falling", "steady", "rising"}.at(static_cast<int>(trend));
}

std::string titleOf(Skill skill) {
    return std::array{tr("Speed"), tr("Efficiency"), tr("Defence"), tr("Digging"), tr("Openers")}
        .at(static_cast<int>(skill));
}

std::string textOf(const MatchReport::Line& line) {
    const std::array units{tr("Pieces a second"), tr("Attack a piece"), tr("Garbage cancelled"),
                           tr("Garbage cleared"), tr("Attack in two bags")};
    const auto figureOf = [&line](std::optional<double> value) -> std::string {
        if (!value) {
            return "–";
        }
        const bool isShare = line.skill == Skill::Defence || line.skill == Skill::Digging;
        return isShare ? coach::percentText(*value) : engine::decimalText(*value, 2);
    };
    return tr("{}: you {}, opponents {}", units.at(static_cast<int>(line.skill)),
              figureOf(line.own), figureOf(line.opponents));
}

std::string textOf(Trend trend) {
    return std::array{std::string(), tr("Falling"), tr("Steady"), tr("Rising")}.at(
        static_cast<int>(trend));
}

std::string adviceOf(const MatchReport& report) {
    const std::optional<Skill> skill = report.weakestSkill();
    if (!skill) {
        return tr("Play or import a match, and your report appears here.");
    }
    return std::array{tr("Practise speed next, with a Sprint."),
                      tr("Practise efficiency next, with T-spin puzzles."),
                      tr("Practise defence next, with the lesson on cancelling."),
                      tr("Practise digging next, with a race in Dig."),
                      tr("Practise an opener next.")}
        .at(static_cast<int>(*skill));
}

} // namespace learn
