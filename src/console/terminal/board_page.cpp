#include "coach/analysis/words.hpp"
#include "console/terminal/pages.hpp"
#include "console/terminal/terminal_keys.hpp"
#include "console/terminal/well_text.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "learn/board/board.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace console {

namespace {

using engine::tr;
using learn::BoardOrder;

/// The analysis board, with the list of moves and the engine in one column beside the well.
class BoardPage final : public Page {
public:
    BoardPage(Shell& shell, std::shared_ptr<learn::Board> board)
        : m_shell(shell), m_board(std::move(board)) {
        m_board->open();
    }

    BoardPage(const BoardPage&) = delete;
    BoardPage& operator=(const BoardPage&) = delete;
    ~BoardPage() override { m_board->close(); }

    void handle(Keystroke stroke, engine::Millis now) override try {
        const std::optional<BoardOrder> order =
            learn::orderOf(stroke.key, stroke.key, m_board->isEditing(), m_shell.settings);
        if (stroke.types(stroke.key)) {
            m_shell.notice.clear();
        }
        if (stroke.change == Keystroke::Change::FocusLost) {
            m_board->hand().letGo();
        } else if (order && stroke.types(stroke.key)) {
            obey(*order, now);
        } else if (m_board->isEditing() && stroke.types(stroke.key)) {
            m_board->moveCursorTo(m_board->cursor() +
                                  rules::Cell{directionOf(stroke.key), riseOf(stroke.key)});
            m_board->chooseBrush(engine::characterOn(stroke.key));
        } else if (const std::optional<profile::Command> command =
                       m_shell.settings.commandOf(stroke.key)) {
            move(stroke, actionOf(*command), now);
        } else if (stroke.presses(engine::Key::Q)) {
            m_shell.quit();
        }
    } catch (const std::logic_error& refusal) {
        m_shell.notice = refusal.what();
    }

    engine::Millis update(engine::Millis now) override {
        return std::max(m_board->update(now), shortestDelay);
    }

    void draw() override {
        drawWell();
        TextColumn column(m_shell.terminal, 2 * m_board->analysis().spec().rules.width + 4, 0);
        column.addLine(m_board->title(), ink::accent);
        column.addLine(piecesInView(), ink::strong);
        addMoves(column);
        if (m_board->isEditing()) {
            addEditing(column);
        } else {
            addEngine(column);
        }
        const std::size_t longestNotes = 4 * static_cast<std::size_t>(column.width() - 8);
        column.addParagraph(engine::printable(notesOn(m_board->analysis().here()), longestNotes));
        drawHints();
    }

    [[nodiscard]] bool hasPlayedOn() const { return m_hasPlayedOn; }

private:
    void move(Keystroke stroke, std::optional<rules::Action> action, engine::Millis now) {
        using enum Keystroke::Change;
        if (action && stroke.change == Tap) {
            m_board->place(m_board->hand().tap(*action, now));
        } else if (action && stroke.change == Press) {
            m_board->place(m_board->hand().press(*action, now));
        } else if (action && stroke.change == Release) {
            m_board->hand().release(*action, now);
        }
    }

    void obey(BoardOrder order, engine::Millis now) {
        if (m_board->obey(order)) {
            return;
        }
        m_board->hand().letGo();
        switch (order) {
        case BoardOrder::TypeQueue:
        case BoardOrder::Comment:
        case BoardOrder::PasteFumen: takeText(order); break;
        case BoardOrder::CopyFumen: showCode(); break;
        case BoardOrder::PlayOn: playOn(now); break;
        case BoardOrder::Practise:
            showExercises(m_shell, learn::courseFrom(m_board->exercise()));
            break;
        case BoardOrder::SaveOpener: addOpener(m_shell, m_board->fumen()); break;
        case BoardOrder::SaveLesson: m_shell.notice = m_board->saveLesson(); break;
        case BoardOrder::More: showMenu(); break;
        case BoardOrder::DeleteStudy:
            if (choose(labelOf(order), {BoardOrder::Back, order}) == order) {
                m_board->deleteStudy();
                close();
            }
            break;
        default: close();
        }
    }

    void takeText(BoardOrder order) {
        const std::optional<std::string> text =
            askForText(m_shell, labelOf(order),
                       order == BoardOrder::Comment ? m_board->analysis().here().comment : "");
        if (text && order == BoardOrder::TypeQueue) {
            m_board->typeQueue(*text);
        } else if (text && order == BoardOrder::Comment) {
            m_board->setComment(*text);
        } else if (text) {
            m_board->paste(notation::fumenIn(*text));
        }
    }

    /// A terminal has a clipboard of its own, and a code may be longer than its screen.
    void showCode() {
        m_shell.tellAtExit(notation::fumenOfPages(m_board->fumen().pages));
        m_shell.notice = tr("The fumen code is printed when you quit.");
    }

    void playOn(engine::Millis now) {
        m_board->playOn(m_shell.launcher, now);
        m_board->close();
        m_hasPlayedOn = true;
        if (m_shell.launcher.room() != nullptr) {
            playBegunMatch(m_shell);
            m_shell.launcher.leave();
        } else {
            play(m_shell);
        }
        m_board->open();
    }

    std::optional<BoardOrder> choose(const std::string& title,
                                     const std::vector<BoardOrder>& orders) {
        std::optional<BoardOrder> chosen;
        List list{.title = title, .closesOnChoice = true};
        for (const BoardOrder order : orders) {
            list.items.push_back(
                {m_board->captionOf(order), "", "", [&chosen, order] { chosen = order; }});
        }
        showList(m_shell, [&list] { return list; });
        return chosen;
    }

    void showMenu() {
        if (const auto order = choose(m_board->title(), learn::menuOrders(profile::Device::Keyboard,
                                                                          m_board->isEditing()))) {
            obey(*order, engine::currentTime());
        }
    }

    void drawWell() const {
        const coach::Moment& moment = m_board->analysis().here().moment;
        const WellText well(m_shell.terminal, spotOnPage(m_shell.terminal, 0, 0),
                            moment.well.width());
        well.drawFrame(ink::plain);
        const coach::Engine::Findings* const findings = m_board->findings();
        if (findings != nullptr && findings->candidates && !findings->candidates->empty()) {
            well.drawOutline(findings->candidates->front().line.front().piece);
        }
        if (const std::optional<rules::Game>& game = m_board->hand().game()) {
            well.drawGame(*game, /*withGhost=*/!m_board->isEditing());
        } else {
            well.drawStack(moment.well, /*isDim=*/false);
        }
        well.drawIncoming(moment.waiting + m_board->analysis().here().arriving());
        if (m_board->isEditing()) {
            well.drawCursor(m_board->cursor());
        }
    }

    /// A stroke stands where a bag ends.
    [[nodiscard]] std::string piecesInView() const {
        const std::optional<rules::Game>& game = m_board->hand().game();
        if (!game) {
            return "";
        }
        std::string text = piecesInViewOf(*game);
        const int inBag = m_board->previewsInBag();
        if (const auto inNextBag = std::ssize(game->previews()) - inBag;
            inBag > 0 && inNextBag > 0) {
            text.insert(text.end() - inNextBag, '|');
        }
        return text;
    }

    void addMoves(TextColumn& column) const {
        constexpr int room = 7;
        const std::span rows = m_board->rowsAround(room);
        for (const coach::Analysis::Row& row : rows) {
            const coach::Node& node = m_board->analysis().at(row.node);
            const coach::Caption caption = captionOf(m_board->analysis(), row);
            const std::string move = node.move
                                         ? fmt::format("{} {} ", node.moment.turn,
                                                       notation::letterOf(node.move->piece.kind))
                                         : "";
            column.addLine((row.node == m_board->analysis().place() ? "> " : "  ") +
                               std::string(std::min(row.depth, 4), '|') + move + caption.text,
                           caption.tone == coach::Caption::Tone::Bad ? ink::alarm : ink::plain);
        }
        column.skip(room - static_cast<int>(rows.size()));
    }

    void addEngine(TextColumn& column) const {
        const coach::Engine::Findings* const findings = m_board->findings();
        if (findings == nullptr) {
            column.addLine(m_board->whyNoFindings(), ink::quiet);
            return;
        }
        int number = 0;
        for (const coach::Candidate& candidate :
             findings->candidates.value_or(std::vector<coach::Candidate>())) {
            ++number;
            column.addLine(fmt::format("{} {} · {}", number, verdictOn(candidate, number == 1),
                                       candidate.reason),
                           ink::strong);
            column.addLine("  " + lineTextOf(candidate), ink::quiet);
        }
        column.addLine(tr("Perfect clear"), ink::accent);
        column.addLine(findings->outlook ? textOf(*findings->outlook) : tr("Looking for one…"));
    }

    void addEditing(TextColumn& column) const {
        using enum BoardOrder;
        column.addLine(
            fmt::format("{}: {}", labelOf(NextBrush), notation::letterOf(m_board->brush())),
            ink::accent);
        for (const BoardOrder order : {TypeQueue, NextHold, Chain, Combo, Waiting, Mirror}) {
            const std::optional<engine::Key> key =
                keyOf(order, profile::Device::Keyboard, true, m_shell.settings);
            column.addLine(
                fmt::format("{} {}", key ? nameOf(*key) : "", m_board->captionOf(order)));
        }
    }

    void drawHints() const {
        using enum BoardOrder;
        const std::vector<session::KeyHint> hints = learn::hintsFor(
            m_board->isEditing()
                ? std::vector{Paint, NextBrush, PutInPlay, Undo, More, EndEditing}
                : std::vector{More, Back, StepBack, StepOn, Edit, PlayOn, FirstLine, SecondLine,
                              ThirdLine, NextBranch, ToggleEngine, PerfectClears},
            profile::Device::Keyboard, m_board->isEditing(), m_shell.settings);
        const std::vector<std::string> lines = linesOf(hints, m_shell.footerWidth());
        m_shell.drawFooter(lines[0], lines[1]);
    }

    Shell& m_shell;
    std::shared_ptr<learn::Board> m_board;

    bool m_hasPlayedOn = false;
};

} // namespace

bool showBoard(Shell& shell, const learn::BoardMaker& board) {
    BoardPage page(shell, board(shell.learner));
    shell.run(page);
    return page.hasPlayedOn();
}

} // namespace console
