#include "coach/summary.hpp"
#include "coach/wording.hpp"
#include "console/terminal/pages.hpp"
#include "console/terminal/well_text.hpp"
#include "engine/sys/language.hpp"

#include <algorithm>
#include <cmath>

namespace console {
namespace {

using engine::Key;
using engine::tr;

class ReviewPage final : public Page {
public:
    ReviewPage(Shell& shell, const replay::SharedReplay& replay)
        : m_shell(shell),
          m_shared(std::make_shared<coach::Review>(replay, shell.learner.ownOpeners())),
          m_review(*m_shared) {}

    void handle(Keystroke stroke, engine::Millis /*now*/) override {
        if (stroke.presses(Key::Escape)) {
            close();
        } else if (stroke.presses(Key::Q)) {
            m_shell.quit();
        } else if (hasPoints() && (stroke.types(Key::Left) || stroke.types(Key::Right))) {
            m_shown = std::clamp(m_shown + directionOf(stroke.key), 0,
                                 static_cast<int>(m_review.turningPoints().size()) - 1);
            m_step = 0;
        } else if (hasPoints() && stroke.types(Key::L)) {
            m_step = (m_step + 1) % point().line.size();
        } else if (stroke.presses(Key::Enter) || stroke.presses(Key::B)) {
            showBoard(m_shell, learn::boardOfReview(m_shared, hasPoints() ? point().piece() : 0));
        }
    }

    engine::Millis update(engine::Millis /*now*/) override {
        if (!m_review.isFinished() && m_review.work(bot::Clock::now() + 20 * bot::sliceLength)) {
            m_shell.learner.addCardsOf(m_review);
        }
        return m_review.isFinished() ? engine::forever : 0;
    }

    void draw() override {
        TextColumn column(m_shell.terminal, hasPoints() ? 47 : 3, 0);
        column.addParagraph(tr("Review"), ink::accent);
        if (m_review.isFinished()) {
            column.addParagraph(
                m_review.accuracy() ? tr("Accuracy {}", std::lround(*m_review.accuracy())) : "",
                ink::strong);
            column.addParagraph(
                m_review.opening() ? tr("Opener: {}", tr(m_review.opening()->opener->name)) : "");
            column.addParagraph(summaryOf(m_review));
        }
        column.skip();
        if (hasPoints()) {
            const rules::Game& game = point().start;
            column.addParagraph(tr("{} OF {} · PIECE {} · {}", m_shown + 1,
                                   m_review.turningPoints().size(), point().piece() + 1,
                                   engine::clockText(game.time())),
                                ink::quiet);
            column.addParagraph(coach::adviceAt(point()), ink::strong);
            column.addParagraph(stakesOf(m_review, point()));
            column.addParagraph(piecesInViewOf(game));
            drawBoards();
        } else {
            column.addParagraph(wordsWithoutPoints());
        }
        m_shell.drawFooter(hasPoints() ? tr("← → turning point  L the line  B analyse  Esc back")
                                       : tr("B analyse  Esc back"));
    }

private:
    [[nodiscard]] bool hasPoints() const {
        return m_review.isFinished() && !m_review.turningPoints().empty();
    }
    [[nodiscard]] const coach::TurningPoint& point() const {
        return m_review.turningPoints().at(m_shown);
    }

    [[nodiscard]] std::string wordsWithoutPoints() const {
        if (!m_review.isFinished()) {
            return fmt::format("{} {:.0f}%", tr("Looking at every piece…"),
                               100 * m_review.progress());
        }
        const std::string reason = m_review.whyNoAdvice();
        return reason.empty() ? tr("No placement was clearly worse than another within reach.")
                              : reason;
    }

    void drawBoards() const {
        const auto drawBoard = [&](int column, const rules::Well& well, const rules::Piece& piece,
                                   const std::string& title, Ink ink) {
            const WellText text(m_shell.terminal, spotOnPage(m_shell.terminal, column, 0),
                                well.width());
            text.drawFrame(ink::quiet);
            text.drawStack(well, /*isDim=*/true);
            text.drawPiece(piece);
            TextColumn(m_shell.terminal, column + 2, rules::visibleRows + 1).addLine(title, ink);
        };
        drawBoard(0, point().start.well(), point().played, tr("YOU PLAYED"), ink::alarm);
        if (!point().reason.isAboutTime()) {
            drawBoard(23, point().wellBefore(m_step), point().line.at(m_step).piece,
                      headingOfStep(point(), m_step), ink::accent);
        }
    }

    Shell& m_shell;
    std::shared_ptr<coach::Review> m_shared;
    coach::Review& m_review;
    int m_shown = 0;
    std::size_t m_step = 0;
};

} // namespace

void showReview(Shell& shell, const replay::SharedReplay& replay) {
    ReviewPage page(shell, replay);
    shell.run(page);
}

} // namespace console
