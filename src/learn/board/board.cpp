#include "learn/board/board.hpp"

#include "bot/levels.hpp"
#include "coach/analysis/dealing.hpp"
#include "coach/analysis/pages.hpp"
#include "coach/analysis/words.hpp"
#include "coach/wording.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "learn/lessons/lesson_file.hpp"
#include "replay/match_replay.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace learn {

using engine::tr;

namespace {

void requireTenColumns(const coach::Analysis& analysis) {
    if (analysis.spec().rules.width != rules::standardWidth) {
        throw std::invalid_argument(tr("That needs a well of ten columns."));
    }
}

} // namespace

Board::Board(profile::Profile& profile, coach::Study study, StudyFile file,
             std::shared_ptr<coach::Review> review)
    : m_profile(profile), m_study(std::move(study)), m_file(std::move(file)),
      m_review(std::move(review)), m_awaitsMarks(m_review != nullptr) {}

void Board::open() {
    noteChange(false);
}

void Board::close() {
    m_engine.reset();
    m_hand.letGo();
    save();
}

engine::Millis Board::update(engine::Millis now) {
    constexpr engine::Millis betweenLooks = 100;
    m_hand.advanceTo(now);
    if (m_engine) {
        m_engine->update();
    }
    if (m_awaitsMarks && m_review->work(bot::Clock::now())) {
        takeMarks();
    }
    // A quick hand must not queue up more saves than the disk can take.
    if (!m_file.isBusy()) {
        save();
    }
    if (m_hand.isMoving() || (m_engine && !m_engine->findings().candidates)) {
        return engine::nextFrame;
    }
    const bool isThinking = m_awaitsMarks || (m_engine && !m_engine->findings().isFinal);
    return isThinking || m_isUnsaved ? betweenLooks : engine::forever;
}

std::span<const coach::Analysis::Row> Board::rowsAround(std::ptrdiff_t room) const {
    const auto shown =
        std::ranges::find(m_rows, analysis().place(), &coach::Analysis::Row::node) - m_rows.begin();
    const auto first =
        std::max<std::ptrdiff_t>(std::min(shown - room / 2, std::ssize(m_rows) - room), 0);
    return std::span(m_rows).subspan(first, std::min(room, std::ssize(m_rows)));
}

int Board::previewsInBag() const {
    const std::optional<rules::Game>& game = m_hand.game();
    if (!game || !coach::dealsBags(analysis().spec().rules)) {
        return 0;
    }
    // A first hold has taken one more piece from the queue.
    const coach::Node& node = analysis().here();
    return piecesLeftInBag(*node.future, node.moment.dealt + game->piecesDealt() - 1);
}

std::string Board::whyNoFindings() const {
    return m_showsEngine ? coach::Engine::whyNotAt(analysis()) : tr("The engine is hidden.");
}

void Board::place(const std::optional<bot::Placement>& placement) {
    if (placement) {
        const int sizeBefore = analysis().size();
        m_study.analysis.play(*placement);
        m_past.clear();
        m_future.clear();
        noteChange(analysis().size() > sizeBefore);
    }
}

void Board::goTo(int node) {
    if (node != analysis().place()) {
        m_study.analysis.goTo(node);
        m_past.clear();
        m_future.clear();
        noteChange(false);
    }
}

bool Board::obey(BoardOrder order, int step) {
    const auto goBy = [this](const std::function<void(coach::Analysis&)>& walk) {
        coach::Analysis scout = analysis();
        walk(scout);
        goTo(scout.place());
    };
    const auto goAlong = [&goBy](int moves) {
        goBy([moves](coach::Analysis& scout) { scout.step(moves); });
    };
    switch (order) {
    case BoardOrder::StepBack: goAlong(-1); break;
    case BoardOrder::StepOn: goAlong(1); break;
    case BoardOrder::ToStart: goAlong(-coach::Analysis::mostNodes); break;
    case BoardOrder::ToEnd: goAlong(coach::Analysis::mostNodes); break;
    case BoardOrder::NextBranch: goBy(&coach::Analysis::goToNextBranch); break;
    case BoardOrder::FirstLine: playCandidate(0); break;
    case BoardOrder::SecondLine: playCandidate(1); break;
    case BoardOrder::ThirdLine: playCandidate(2); break;
    case BoardOrder::PerfectClears: addPerfectClears(); break;
    case BoardOrder::Undo: travel(m_past, m_future, -1); break;
    case BoardOrder::Redo: travel(m_future, m_past, 1); break;
    case BoardOrder::ToggleEngine:
        m_showsEngine = !m_showsEngine;
        noteChange(false);
        break;
    case BoardOrder::DeleteBranch:
        if (analysis().here().isOfGame || analysis().place() == 0) {
            throw std::invalid_argument(tr("Only what you have added can be deleted."));
        }
        rememberForUndo();
        m_study.analysis.removeBranch();
        noteChange(true);
        break;
    default:
        if (order > BoardOrder::EndEditing) {
            return false;
        }
        obeyEdit(order, step);
    }
    return true;
}

void Board::setComment(std::string_view comment) {
    const std::string text = engine::printable(engine::trimmed(comment));
    if (text != analysis().here().comment) {
        rememberForUndo();
        m_study.analysis.setComment(text);
        noteChange(true);
    }
}

void Board::paste(const notation::Fumen& fumen) {
    requireTenColumns(analysis());
    const coach::Analysis pasted = coach::analysisOf(fumen, analysis().spec());
    coach::Analysis joined = analysis();
    const bool isBlank =
        joined.size() == 1 && !m_isTouched && joined.here().moment.well.stackHeight() == 0;
    const int first = joined.size();
    for (int index = 0; index < pasted.size() && !isBlank; ++index) {
        coach::Node node = pasted.at(index);
        node.parent = joined.place();
        joined.add(std::move(node));
    }
    rememberForUndo();
    m_study.analysis = isBlank ? pasted : joined;
    m_study.analysis.goTo(isBlank ? 0 : first);
    noteChange(true);
}

notation::Fumen Board::fumen() const {
    requireTenColumns(analysis());
    return {pagesOf(analysis())};
}

Exercise Board::exercise() const {
    requireTenColumns(analysis());
    const bool isAtEnd = analysis().line().back() == analysis().place();
    return exerciseOfPages({pagesOf(analysis(), isAtEnd ? 0 : analysis().place())}, 0);
}

std::string Board::saveLesson() const {
    requireTenColumns(analysis());
    const std::optional<engine::Path> file =
        saveAsLesson(pagesOf(analysis(), analysis().place()).front().position(), m_profile);
    return file ? tr("The lesson was saved as {}", file->string())
                : tr("The lesson will be saved when the disk takes it.");
}

void Board::deleteStudy() {
    m_isUnsaved = false;
    m_file.remove();
}

rules::Start Board::playOn(session::Launcher& launcher, engine::Millis now) const {
    std::optional<rules::GameSpec> spec = analysis().resumedGame();
    if (!spec || rules::Game(*spec).isOver()) {
        throw std::invalid_argument(tr("The stack reached the top."));
    }
    int botLevel = bot::defaultLevel;
    if (m_review && m_review->hasChances()) {
        const int turn =
            std::min(analysis().here().moment.turn, static_cast<int>(m_review->turns().size()) - 1);
        spec->start.resumption.value().opponent =
            rules::Position{m_review->opponentAt(turn).well()};
        const replay::Replay& side = *m_review->replay();
        botLevel =
            bot::levelIn(side.match->header.participants.at(1 - side.seat)).value_or(botLevel);
    }
    launcher.playOn(*spec, botLevel, now);
    return spec->start;
}

void Board::noteChange(bool isWorthSaving) {
    m_isTouched = m_isTouched || isWorthSaving;
    m_isUnsaved = m_isUnsaved || isWorthSaving;
    m_rows = analysis().rows();
    m_hand.take(analysis(), m_profile.settings().handling());
    m_engine.reset();
    if (!m_isEditing && whyNoFindings().empty()) {
        m_engine.emplace(analysis());
    }
}

void Board::rememberForUndo() {
    constexpr std::size_t mostSteps = 500;
    if (m_past.size() == mostSteps) {
        m_past.erase(m_past.begin());
    }
    m_past.push_back(analysis());
    m_future.clear();
}

/// With no edit to undo, this steps along the line instead, and so loses nothing.
void Board::travel(std::vector<coach::Analysis>& from, std::vector<coach::Analysis>& to,
                   int moves) {
    if (from.empty()) {
        if (!m_isEditing) {
            obey(moves < 0 ? BoardOrder::StepBack : BoardOrder::StepOn);
        }
        return;
    }
    to.push_back(std::exchange(m_study.analysis, from.back()));
    from.pop_back();
    noteChange(true);
}

void Board::addLine(const bot::Line& line) {
    for (const bot::Placement& placement : line) {
        const int risen = analysis().here().moment.rowsRisen;
        m_study.analysis.play(placement);
        // The rest of the line was found without knowing where the garbage has its holes.
        if (analysis().here().moment.rowsRisen > risen || !analysis().here().moment.inPlay) {
            return;
        }
    }
}

void Board::playCandidate(std::size_t index) {
    if (findings() == nullptr || !findings()->candidates ||
        index >= findings()->candidates->size()) {
        return;
    }
    const bot::Line line = findings()->candidates.value()[index].line;
    const int start = analysis().place();
    addLine(line);
    m_study.analysis.goTo(start);
    m_study.analysis.step(1);
    m_past.clear();
    m_future.clear();
    noteChange(true);
}

/// Each solution and each failing queue becomes a branch, so that they are browsed as any others.
void Board::addPerfectClears() {
    if (findings() == nullptr || !findings()->outlook || findings()->outlook->cases.empty()) {
        return;
    }
    const coach::Outlook outlook = findings()->outlook.value();
    const int start = analysis().place();
    rememberForUndo();
    std::optional<int> first;
    for (const coach::Outlook::Case& shown : outlook.cases) {
        coach::Analysis& tree = m_study.analysis;
        tree.goTo(start);
        if (!outlook.isCertain) {
            tree.branch();
            tree.edit([&](coach::Moment& moment, coach::Future& future) {
                coach::putInOrder(shown.queue, moment, future);
            });
            tree.setComment(commentOn(shown, outlook));
        }
        const int branch = tree.place();
        addLine(shown.line);
        tree.goTo(branch);
        tree.step(outlook.isCertain ? 1 : 0);
        first = first.value_or(tree.place());
    }
    m_study.analysis.goTo(first.value());
    noteChange(true);
}

void Board::takeMarks() {
    constexpr coach::Cost grave = 200;
    m_awaitsMarks = false;
    for (int index = 1; index < analysis().size() && analysis().at(index).isOfGame; ++index) {
        const std::shared_ptr<const coach::TurningPoint>& point =
            m_review->judgements().at(analysis().at(index).moment.turn - 1).point;
        if (point) {
            m_study.analysis.setMark(index,
                                     {point->reason.kind, point->cost >= grave, adviceAt(*point)});
        }
    }
    m_isUnsaved = m_isTouched;
}

void Board::save() {
    if (std::exchange(m_isUnsaved, false)) {
        m_file.save(m_study);
    }
}

} // namespace learn
