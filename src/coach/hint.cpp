#include "coach/hint.hpp"

#include "bot/competence.hpp"
#include "engine/sys/language.hpp"

namespace coach {

Hint::Hint(const rules::Game& game, Question question) : m_game(game) {
    if (question == Question::PerfectClear) {
        m_solver.emplace(bot::situationOf(game), bot::mostPiecesToSolve);
    } else {
        m_adviser.emplace(game);
    }
}

void Hint::work(bot::Deadline deadline) {
    if (m_isReady) {
        return;
    }
    m_isReady = m_adviser ? m_adviser->work(deadline) : m_solver.value().work(deadline);
    if (m_isReady) {
        takeAdvice();
    }
}

void Hint::takeAdvice() {
    const std::span<const bot::Placement> perfectClear =
        m_adviser ? m_adviser->perfectClear() : m_solver.value().line();
    m_line.assign(perfectClear.begin(), perfectClear.end());
    m_isPerfectClear = !m_line.empty();
    if (m_isPerfectClear || !m_adviser) {
        return;
    }
    constexpr bot::Tempo tempo{.betweenKeys = bot::humanTempo.betweenKeys};
    for (const bot::Search::Choice& choice : m_adviser->search().choices()) {
        if (bot::steer(m_game.withKeysUp(), choice.placement, tempo)) {
            m_line = m_adviser->search().lineOf(choice);
            return;
        }
    }
}

std::optional<rules::Piece> Hint::piece() const {
    return m_line.empty() ? std::nullopt : std::optional(m_line.front().piece);
}

std::pair<std::string, std::string> Hint::wordsFor(const rules::Game& game) const {
    using engine::tr;
    if (m_line.empty() && question() == Question::PerfectClear) {
        return {tr("No perfect clear"), tr("There is none with the pieces in view.")};
    }
    if (m_line.empty()) {
        return {tr("No hint"), tr("There is no safe place within reach.")};
    }
    const bool needsHold = m_line.front().piece.kind != game.lastPiece().kind;
    const std::string step = needsHold ? tr("Hold first.") : tr("The white outline.");
    if (!m_isPerfectClear) {
        return {tr("Hint"), step};
    }
    return {tr("Perfect clear"),
            engine::counted(std::ssize(m_line), "It takes {} piece.", "It takes {} pieces.") + ' ' +
                step};
}

bool Hint::appliesTo(const rules::Game& game) const {
    const bool isSamePiece = game.piece() && game.well() == m_game.well() &&
                             game.piecesLocked() == m_game.piecesLocked();
    const bool heldAsAsked = !m_line.empty() && m_line.front().piece.kind == game.lastPiece().kind;
    return isSamePiece && (game.hasUsedHold() == m_game.hasUsedHold() || heldAsAsked);
}

bool Hint::leadsOnTo(const rules::Game& game) const {
    if (!m_isPerfectClear || m_line.size() == 1 || !game.piece()) {
        return false;
    }
    rules::Well expected = m_game.well();
    expected.lock(m_line.front().piece);
    return game.well() == expected;
}

std::string HintGiver::ask(const rules::Timeline& timeline, Hint::Question question) {
    const rules::Game& game = timeline.game();
    if (!timeline.hasUndo() || !game.piece()) {
        return "";
    }
    if (const std::string_view reason = bot::whyCannotJudge(game.spec()); !reason.empty()) {
        return engine::tr(reason);
    }
    m_hint.emplace(game, question);
    return "";
}

void HintGiver::follow(const rules::Game& game, bot::Deadline deadline) {
    if (m_hint && m_hint->leadsOnTo(game)) {
        m_hint.emplace(game, Hint::Question::PerfectClear);
    } else if (m_hint && !m_hint->appliesTo(game)) {
        m_hint.reset();
    }
    if (m_hint) {
        m_hint->work(deadline);
    }
}

} // namespace coach
